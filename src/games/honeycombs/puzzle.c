/* The Honeycombs puzzle: all 52 tiles face up, and one comb that everyone builds. */
#include "games/honeycombs/building.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/json.h"
#include "games/honeycombs/tidy.h"
#include "games/honeycombs/view.h"

enum { OPTION_TILES };

static bool start(State *state, const Setup *setup, Error *error) {
    HoneyPuzzle *game = state;
    game->seats = setup->seats;
    game->loose = set_below(HONEY_TILES);
    return tile_set_parse(&game->tiles, setup_value(setup, OPTION_TILES), error);
}

static Turn turn(const State *state) {
    const HoneyPuzzle *game = state;
    Set working = set_below(game->seats) & ~game->done;
    return (Turn){working, working ? game->done : 0};
}

static void list_moves(const State *state, int actor, MoveList *list) {
    const HoneyPuzzle *game = state;
    building_list_moves(&game->tiles, &game->comb, game->loose, list);
    if (!set_has(game->done, actor))
        move_list_add(list, HONEY_DONE);
}

static bool check(const State *state, Ply ply, Error *error) {
    const HoneyPuzzle *game = state;
    HoneyMove move = honey_unpack(ply.move);
    Set actions = set_of(HONEY_LAY) | set_of(HONEY_LIFT) | set_of(HONEY_DONE);
    if (!honey_check_form(&game->tiles, ply, actions, error))
        return false;
    if (move.action == HONEY_DONE)
        return !set_has(game->done, ply.actor) ||
               FAIL(error, "already-done",
                    "you have said done already; the game ends when everyone has");
    return building_check(&game->tiles, &game->comb, game->loose, move, error);
}

static void report_change(int seat, Tidied before, Tidied after, Report *report) {
    int matches = after.matches - before.matches;
    int cores = after.cores - before.cores;
    if (matches)
        report_add(report, seat, matches, "matches", "%d %s", abs(matches),
                   plural(abs(matches), "match", "matches"));
    if (cores)
        report_add(report, seat, COMB_CORE_POINTS * cores, "cores", "%d %s", abs(cores),
                   plural(abs(cores), "core", "cores"));
}

static void apply(State *state, Ply ply, Report *report) {
    HoneyPuzzle *game = state;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_DONE) {
        game->done |= set_of(ply.actor);
        return;
    }
    Tidied before = report ? comb_tidy(&game->comb, false) : (Tidied){0};
    game->loose ^= set_of(building_apply(&game->tiles, &game->comb, move));
    game->done = 0;
    if (report)
        report_change(ply.actor, before, comb_tidy(&game->comb, false), report);
}

static void standings(const State *state, Standings *standings) {
    const HoneyPuzzle *game = state;
    int points = tidied_points(comb_tidy(&game->comb, false));
    standings->seats = game->seats;
    for (int seat = 0; seat < game->seats; seat++)
        standings->scores[seat] = points;
    if (!turn(game).must)
        standings_rank(standings, 0);
}

static bool is_futile(const State *state, Ply ply) {
    const HoneyPuzzle *game = state;
    return building_mismatches(&game->tiles, &game->comb, honey_unpack(ply.move));
}

static bool parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    const HoneyPuzzle *game = state;
    return honey_parse_move(&game->tiles, &game->comb, actor, text, move, error);
}

static const OptionSpec options[] = {[OPTION_TILES] = HONEY_TILES_OPTION};

const Game honeycombs_puzzle_game = {
    .name = "honeycombs-puzzle",
    .title = "Honeycombs Puzzle",
    .summary = "build the best comb of all 52 tiles, alone or together",
    .move_help =
        HONEY_LAY_HELP HONEY_LIFT_HELP "done          ends the game, once every seat has said it\n",
    .min_seats = 1,
    .max_seats = SEATS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(HoneyPuzzle),
    .keeps_score = true,
    .allows_teams = true,
    .cooperative = true,
    .absent_move = HONEY_DONE,
    .simultaneous = true,
    .start = start,
    .turn = turn,
    .list_moves = list_moves,
    .check = check,
    .apply = apply,
    .standings = standings,
    .parse_move = parse_move,
    .format_move = honey_format_move,
    .describe = honey_describe_puzzle,
    .write_view = honey_write_puzzle,
    .write_move = honey_write_move,
    .is_futile = is_futile,
};
