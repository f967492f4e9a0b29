/* The best that a seat's tiles allowed, in a game without turns. */
#include "bots/solution.h"
#include "protocol/position.h"
#include "service/study/checks.h"
#include "service/study/replay.h"

#include <stdlib.h>

/* Each is a fresh try. */
enum { SOLVE_SLICE = 200, SOLVE_SLICES = 15 };

typedef struct {
    Task task;
    Visit visit;
    int seat;
    Random random;
    int slices;
    Solution solution;
} SolveTask;

static bool is_under_way(const Table *table) {
    return !table_is_over(table) && !set_has(table_turn(table).must, ACTOR_BAG);
}

/* The hands go back in the bag when a round ends, so that is taken as it stood a ply before. */
static bool find_round(Table *table, Error *error) {
    if (!solver_knows(table->game))
        return FAIL(error, "no-solver", "%s has turns, so there is nothing to solve",
                    table->game->name);
    if (!is_under_way(table) && table->plies)
        table_rewind(table, table->plies - 1);
    return is_under_way(table) || FAIL(error, "draw-due", "a tile must come from the bag first");
}

static void try_again(Task *task, Deadline deadline) {
    SolveTask *work = (SolveTask *)task;
    const Table *table = &work->visit.table;
    if (!solver_improve(table->game, table->state, work->seat, 0, deadline, &work->random,
                        &work->solution))
        (void)FAIL_NO_MEMORY(&task->error);
}

/* Plays the solution in place of the round, whose first ply's place it gives. */
static bool play_solution(Table *table, const Solution *solution, int *first, Error *error) {
    *first = table->plies;
    while (*first && table->log[*first - 1].actor != ACTOR_BAG)
        --*first;
    table_rewind(table, *first);
    for (int i = 0; i < solution->count; i++)
        if (!table_play(table, solution->plies[i], NULL, error))
            return false;
    return true;
}

static bool answer_if_done(Task *task) {
    SolveTask *work = (SolveTask *)task;
    const Solution *solution = &work->solution;
    Table *table = &work->visit.table;
    int first;
    if ((!solution->proved && ++work->slices < SOLVE_SLICES) ||
        !play_solution(table, solution, &first, &task->error))
        return false;
    Json *json = call_json(task->call);
    json_put_int(json, "score", solution->score);
    json_put_int(json, "played", solution->played);
    json_put_bool(json, "proved", solution->proved);
    json_open(json, "position");
    write_position(table, work->seat, &task->service->moves, json);
    json_close(json);
    write_table_log(table, first, json);
    return call_answer(task->call);
}

static void end_solve(Task *task) {
    visit_destroy(&((SolveTask *)task)->visit);
    free(task);
}

static bool begin_solve(Call *call, Visit *visit) {
    static const TaskKind kind = {.priority = TASK_EVALUATE,
                                  .slice = SOLVE_SLICE,
                                  .step = try_again,
                                  .report = answer_if_done,
                                  .destroy = end_solve};
    int seat = call->request.solve.seat;
    Error *error = &call->error;
    if (!find_round(&visit->table, error) || !check_seat(&visit->table, seat, "seat", error))
        return false;
    SolveTask *work = calloc(1, sizeof *work);
    if (!work)
        return FAIL_NO_MEMORY(error);
    work->seat = seat;
    work->visit = *visit;
    *visit = (Visit){0};
    return task_submit(&work->task, &kind, call);
}

static bool serve_solve(Call *call) {
    return replay_to_node(call, call->request.solve.node, begin_solve);
}

bool handle_solve(Call *call) {
    return serve_analysis(call, call->request.solve.analysis, serve_solve);
}
