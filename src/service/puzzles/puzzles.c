/* Hive puzzles: choosing one, and trying a move in it. Nothing is kept of who solves. */
#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "games/hive/notation.h"
#include "puzzles/attempt.h"
#include "puzzles/collection.h"
#include "puzzles/themes.h"
#include "service/handlers.h"
#include "service/service.h"

#include <stdlib.h>
#include <string.h>

enum { DAY_MILLISECONDS = 24 * 60 * 60 * 1000, ATTEMPT_SLICE = 100 };

/* A minute. Nothing says that a puzzle of the asker's own can be proved at all. */
enum { OWN_ATTEMPT_SLICES = 600 };

static bool check_found(int index, Error *error) {
    return index >= 0 || FAIL(error, "no-such-puzzle", "there is no such puzzle");
}

static bool choose_puzzle(Call *call, int *index) {
    const PuzzleRequest *request = &call->request.puzzle;
    const Secrets *secrets = &call->service->ports.secrets;
    if (request->level == ABSENT)
        return bad_field("level", &call->error);
    bool *seen = calloc((size_t)shipped_puzzle_count, sizeof *seen);
    if (!seen)
        return FAIL_NO_MEMORY(&call->error);
    /* An id that is not ours may be of another release, and is passed over. */
    for (int i = 0; i < request->seen.count; i++) {
        int place = collection_find(request->seen.items[i]);
        if (place >= 0)
            seen[place] = true;
    }
    PuzzleWish wish = {request->level, .seen = seen};
    for (int theme = 0; request->theme && theme < THEMES; theme++)
        wish.themes |= same_text(request->theme, theme_names[theme]) ? set_of(theme) : 0;
    char secret[SECRET_SIZE];
    secrets->make(secret);
    Random random = secrets->random(secret, 0);
    *index = collection_choose(wish, &random);
    free(seen);
    return true;
}

/* As the `position` request takes it. */
static void write_start(const Puzzle *puzzle, Json *json) {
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

static bool answer_puzzle(Call *call, const Puzzle *puzzle) {
    Json *json = call_json(call);
    json_open(json, "puzzle");
    puzzle_write_facts(puzzle, json);
    puzzle_write_moves(puzzle->solution, "solution", json);
    write_start(puzzle, json);
    json_close(json);
    return call_answer(call);
}

static bool fail_solution(Error *error) {
    return FAIL(error, "bad-solution", "the solution is not a win in 1 to %d moves",
                PUZZLE_LENGTH_MAX);
}

/* The solution is given back in our own spelling, which is that of the legal moves. */
static bool answer_own_puzzle(Call *call) {
    TextList solution = call->request.puzzle.solution;
    Puzzle puzzle = {.length = (solution.count + 1) / 2, .game = call->request.puzzle.position};
    HiveState state;
    if (!puzzle_set_up(&puzzle, &state, &call->error))
        return false;
    if (solution.count % 2 == 0 || solution.count > PUZZLE_PLIES_MAX)
        return fail_solution(&call->error);
    int winner = hive_side_to_move(&state.position);
    char *end = puzzle.solution;
    for (int i = 0; i < solution.count; i++) {
        HiveState before = state;
        HiveMove move;
        if (!puzzle_play(&state, solution.items[i], &move, &call->error))
            return false;
        if (i)
            *end++ = ';';
        hive_game.format_move(&before, (Ply){hive_side_to_move(&before.position), move}, end);
        end += strlen(end);
    }
    puzzle_name(&puzzle);
    return hive_winners(&state) == set_of(winner) ? answer_puzzle(call, &puzzle)
                                                  : fail_solution(&call->error);
}

bool handle_puzzle(Call *call) {
    const char *id = call->request.puzzle.puzzle;
    if (!id && call->request.puzzle.position)
        return answer_own_puzzle(call);
    int index = id ? collection_find(id) : -1;
    if ((!id && !choose_puzzle(call, &index)) || !check_found(index, &call->error))
        return false;
    Puzzle puzzle = collection_get(index);
    return answer_puzzle(call, &puzzle);
}

bool handle_daily(Call *call) {
    int day = (int)(service_now(call->service) / DAY_MILLISECONDS);
    json_put_int(call_json(call), "day", day);
    json_put_text(call_json(call), "puzzle", collection_get(collection_daily(day)).id);
    return call_answer(call);
}

typedef struct {
    Task task;
    bool done;
    int slices_left; /* with 0, there is no limit */
    Attempt attempt;
} AttemptTask;

static void prove(Task *task, Deadline deadline) {
    AttemptTask *work = (AttemptTask *)task;
    work->done = attempt_go_on(&work->attempt, deadline);
    if (!work->done && work->slices_left && !--work->slices_left)
        (void)FAIL(&task->error, "too-hard", "this move cannot be judged within a minute");
}

static bool answer_if_done(Task *task) {
    const AttemptTask *work = (AttemptTask *)task;
    if (!work->done)
        return false;
    json_put_text(call_json(task->call), "verdict", attempt_verdict_name(work->attempt.verdict));
    puzzle_write_moves(work->attempt.line.text, "line", call_json(task->call));
    return call_answer(task->call);
}

static void end_attempt(Task *task) {
    free(task);
}

/* Plays the moves and defences so far. */
static bool set_up(const Puzzle *puzzle, TextList plies, HiveState *state, Error *error) {
    if (plies.count % 2 || plies.count >= puzzle_plies(puzzle))
        return bad_field("plies", error);
    bool played = puzzle_set_up(puzzle, state, error);
    for (int i = 0; played && i < plies.count; i++)
        played = puzzle_play(state, plies.items[i], &(HiveMove){0}, error);
    return played;
}

static bool find_attempted(const AttemptRequest *request, Puzzle *puzzle, Error *error) {
    if (!request->puzzle) {
        *puzzle = (Puzzle){.length = request->length, .game = request->position};
        return (request->position || bad_field("puzzle", error)) &&
               (request->length != ABSENT || bad_field("length", error));
    }
    int index = collection_find(request->puzzle);
    if (index >= 0)
        *puzzle = collection_get(index);
    return check_found(index, error);
}

bool handle_attempt(Call *call) {
    static const TaskKind kind = {.priority = TASK_EVALUATE,
                                  .slice = ATTEMPT_SLICE,
                                  .step = prove,
                                  .report = answer_if_done,
                                  .destroy = end_attempt};
    const AttemptRequest *request = &call->request.attempt;
    Error *error = &call->error;
    Puzzle puzzle;
    HiveState state;
    Ply ply;
    if (!find_attempted(request, &puzzle, error) ||
        !set_up(&puzzle, request->plies, &state, error) ||
        !game_read_ply(&hive_game, &state, NO_SEAT, request->move, &ply, error))
        return false;
    AttemptTask *work = calloc(1, sizeof *work);
    if (!work)
        return FAIL_NO_MEMORY(error);
    if (!request->puzzle && !call->service->config.personal)
        work->slices_left = OWN_ATTEMPT_SLICES;
    attempt_start(&work->attempt, &state, (HiveMove)ply.move,
                  puzzle_plies(&puzzle) - request->plies.count);
    return task_submit(&work->task, &kind, call);
}
