#include "cli/solve_problem.h"

#include "cli/cli.h"
#include "cli/files.h"
#include "core/scan.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

typedef struct {
    Problem *problem;
    const ProblemFlags *flags;
    int games;
} Loading;

/* The hands go back in the bag when a round ends, so this looks at the last round while it ran. */
static bool take_race(Problem *problem, Table *table, int seat, Error *error) {
    while (table->plies && ((const HoneyRace *)table->state)->phase != RACE_RUNNING)
        table_rewind(table, table->plies - 1);
    const HoneyRace *race = table->state;
    if (race->phase != RACE_RUNNING)
        return FAIL(error, "not-dealt", "the race's tiles have not all been dealt");
    *problem = (Problem){race->tiles, race->combs[seat], race->pool.hands[seat], .racing = true};
    return true;
}

static bool take_table(Problem *problem, Table *table, int seat, Error *error) {
    if (table->game != &honeycombs_race_game && table->game != &honeycombs_puzzle_game)
        return FAIL(error, "wrong-game",
                    "this is a game of %s; solve takes honeycombs-puzzle or honeycombs-race",
                    table->game->name);
    if (seat > table->setup.seats)
        return FAIL(error, "no-such-seat", "there is no seat %d, as this game has %d", seat,
                    table->setup.seats);
    if (table->game == &honeycombs_race_game)
        return take_race(problem, table, max_int(seat - 1, 0), error);
    const HoneyPuzzle *puzzle = table->state;
    *problem = (Problem){puzzle->tiles, puzzle->comb, .hand = puzzle->loose};
    return true;
}

static bool take_record(void *context, const char *path, Record *record, RecordFormat format,
                        Error *error) {
    (void)path;
    (void)format;
    Loading *loading = context;
    Table table;
    loading->games++;
    if (!record_to_table(record, 0, &table, error))
        return false;
    bool taken = take_table(loading->problem, &table, loading->flags->seat, error);
    table_destroy(&table);
    return taken;
}

static bool load_record(Problem *problem, const ProblemFlags *flags) {
    Loading loading = {problem, flags, 0};
    if (!visit_records(flags->record_file, flags->encoding,
                       &(RecordVisitor){take_record, NULL, &loading}))
        return false;
    if (loading.games > 1)
        complain("%s has %d games; taking the last", flags->record_file, loading.games);
    return true;
}

static bool load_tiles(Problem *problem, const ProblemFlags *flags) {
    const char *path = flags->tile_file;
    Text text = {0};
    Error error;
    bool read = !path || read_tile_file(path, flags->encoding, &text);
    if (read &&
        !tile_set_parse(&problem->tiles, path ? text_string(&text) : honey_default_tiles, &error)) {
        complain("%s", error.text);
        read = false;
    }
    text_destroy(&text);
    problem->hand = set_below(HONEY_TILES);
    return read;
}

/* Puts the tiles that tidying drops back in the hand. */
static void tidy(Problem *problem) {
    Comb *comb = &problem->comb;
    Set dropped = set_below(comb->count) & ~comb_tidy(comb, problem->racing).kept;
    problem->tidied = set_size(dropped);
    for (int index = comb->count; index--;) {
        if (!set_has(dropped, index))
            continue;
        problem->hand |= set_of(comb->laid[index].tile);
        comb_lift(comb, index);
    }
}

static bool add_to_hand(const Problem *problem, Face face, Set *hand, Error *error) {
    char name[HONEY_FACE_TEXT_MAX];
    int tile;
    int turns;
    face_format(face, name);
    if (!tile_set_find(&problem->tiles, face, &tile, &turns))
        return FAIL(error, "no-such-tile",
                    "no tile of this set reads %s clockwise; for a set of your own, give --tiles",
                    name);
    if (!set_has(problem->hand, tile))
        return FAIL(error, "not-in-hand", "%s is laid already, or is not this seat's", name);
    *hand |= set_of(tile);
    return true;
}

/* Narrows the hand to the tiles that a text names. */
static bool choose_hand(Problem *problem, const char *text, Error *error) {
    TileSet named = {0};
    for (; !is_blank(text); scan_char(&text, ','))
        if (!tile_set_add(&named, &text, error))
            return false;
    if (!named.count)
        return FAIL(error, "empty-hand", "name some tiles, as in bbdbfw,bbdbhh,bbhfhd");
    Set hand = 0;
    for (int index = 0; index < named.count; index++)
        if (!add_to_hand(problem, named.faces[index], &hand, error))
            return false;
    problem->hand = hand;
    return true;
}

bool problem_load(Problem *problem, const ProblemFlags *flags) {
    Error error;
    *problem = (Problem){0};
    if (!(flags->record_file ? load_record(problem, flags) : load_tiles(problem, flags)))
        return false;
    problem->racing |= flags->racing;
    tidy(problem);
    if (!flags->hand || choose_hand(problem, flags->hand, &error))
        return true;
    complain("--hand: %s", error.text);
    return false;
}
