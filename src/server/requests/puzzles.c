/* Hive puzzles: choosing one, and trying a move in it. The server keeps nothing of who solves. */
#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "games/hive/notation.h"
#include "puzzles/attempt.h"
#include "puzzles/collection.h"
#include "puzzles/themes.h"
#include "server/background.h"
#include "server/requests/requests.h"

#include <stdlib.h>
#include <time.h>

enum { LEVEL_MAX = 10000, SECONDS_A_DAY = 24 * 60 * 60 };

static bool no_such_puzzle(Error *error) {
    return FAIL(error, "no-such-puzzle", "there is no such puzzle");
}

static bool need_puzzle(const json_t *fields, int *index, Error *error) {
    const char *id;
    if (!need_text(fields, "puzzle", &id, error))
        return false;
    *index = collection_find(id);
    return *index >= 0 || no_such_puzzle(error);
}

static bool optional_theme(const json_t *fields, Set *themes, Error *error) {
    const char *name = json_string_value(json_object_get(fields, "theme"));
    for (int theme = 0; name && theme < THEMES; theme++)
        *themes |= same_text(name, theme_names[theme]) ? set_of(theme) : 0;
    return *themes || is_absent(fields, "theme") || bad_field("theme", error);
}

/* An id that is not ours may be of another release, and is passed over. */
static bool optional_seen(const json_t *fields, bool *seen, Error *error) {
    const json_t *ids = json_object_get(fields, "seen");
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        if (!id)
            return bad_field("seen", error);
        int index = collection_find(id);
        if (index >= 0)
            seen[index] = true;
    }
    return json_is_array(ids) || is_absent(fields, "seen") || bad_field("seen", error);
}

static bool choose_puzzle(const json_t *fields, int *index, Error *error) {
    bool *seen = calloc((size_t)shipped_puzzle_count, sizeof *seen);
    if (!seen)
        return FAIL_NO_MEMORY(error);
    PuzzleWish wish = {.seen = seen};
    bool valid = need_int(fields, "level", 0, LEVEL_MAX, &wish.level, error) &&
                 optional_theme(fields, &wish.themes, error) && optional_seen(fields, seen, error);
    if (valid)
        *index = collection_choose(wish, &(Random){uv_hrtime()});
    free(seen);
    return valid && (*index >= 0 || no_such_puzzle(error));
}

/* As the `position` request takes it. */
static void write_game(const Puzzle *puzzle, Json *json) {
    HiveHeader header;
    char type[HIVE_TYPE_TEXT_MAX];
    hive_parse_header(puzzle->game, &header, NULL);
    hive_format_type(header.type, type);
    json_open(json, "start");
    json_put_text(json, "game", hive_game.name);
    json_put_int(json, "seats", hive_game.max_seats);
    json_open(json, "options");
    json_put_text(json, hive_game.options[HIVE_OPTION_TYPE].key, type);
    json_close(json);
    puzzle_write_moves(header.moves, "plies", json);
    json_close(json);
}

bool handle_puzzle(Request *request) {
    int index = 0;
    if (!(is_absent(request->fields, "puzzle") ? choose_puzzle : need_puzzle)(
            request->fields, &index, &request->error))
        return false;
    Puzzle puzzle = collection_get(index);
    Text text = {0};
    Json json = reply_begin(request->reply, &text);
    json_open(&json, "puzzle");
    puzzle_write_facts(&puzzle, &json);
    puzzle_write_moves(puzzle.solution, "solution", &json);
    write_game(&puzzle, &json);
    json_close(&json);
    reply_end(request->reply, &json);
    return true;
}

bool handle_daily(Request *request) {
    int day = (int)(time(NULL) / SECONDS_A_DAY);
    Text text = {0};
    Json json = reply_begin(request->reply, &text);
    json_put_int(&json, "day", day);
    json_put_text(&json, "puzzle", collection_get(collection_daily(day)).id);
    reply_end(request->reply, &json);
    return true;
}

typedef struct {
    Task task;
    bool done;
    Attempt attempt;
} Trying;

static void work(Task *task, Deadline deadline) {
    Trying *trying = (Trying *)task;
    trying->done = attempt_go_on(&trying->attempt, deadline);
}

static bool report(Task *task) {
    const Trying *trying = (Trying *)task;
    if (!trying->done)
        return false;
    Text text = {0};
    Json json = reply_begin(task->reply, &text);
    json_put_text(&json, "verdict", attempt_verdict_name(trying->attempt.verdict));
    puzzle_write_moves(trying->attempt.line.text, "line", &json);
    reply_end(task->reply, &json);
    return true;
}

static void destroy(Task *task) {
    free(task);
}

/* Plays the moves and defences so far, and gives how many plies are left to win in; or 0. */
static int need_progress(const json_t *fields, const Puzzle *puzzle, HiveState *state,
                         Error *error) {
    const json_t *plies = json_object_get(fields, "plies");
    size_t count = json_array_size(plies);
    if (!(json_is_array(plies) || is_absent(fields, "plies")) || count % 2 ||
        count >= (size_t)puzzle_plies(puzzle))
        return bad_field("plies", error);
    for (size_t i = 0; i < count; i++) {
        const char *text = json_string_value(json_array_get(plies, i));
        HiveMove move;
        if (!(text ? puzzle_play(state, text, &move, error) : bad_field("plies", error)))
            return 0;
    }
    return puzzle_plies(puzzle) - (int)count;
}

bool handle_attempt(Request *request) {
    static const TaskKind kind = {work, report, destroy};
    const json_t *fields = request->fields;
    Error *error = &request->error;
    int index;
    const char *text;
    if (!need_puzzle(fields, &index, error) || !need_text(fields, "move", &text, error))
        return false;
    Puzzle puzzle = collection_get(index);
    HiveState state;
    Ply ply;
    int plies =
        puzzle_set_up(&puzzle, &state, error) ? need_progress(fields, &puzzle, &state, error) : 0;
    if (!plies || !game_read_ply(&hive_game, &state, NO_SEAT, text, &ply, error))
        return false;
    Trying *trying = calloc(1, sizeof *trying);
    if (!trying)
        return FAIL_NO_MEMORY(error);
    attempt_start(&trying->attempt, &state, (HiveMove)ply.move, plies);
    return background_submit(&trying->task, &kind, request->reply, error);
}
