/* The daily hand of Honeycombs: a comb that someone builds of it, and the solver's. */
#include "puzzles/hand.h"
#include "bots/solution.h"
#include "protocol/position.h"
#include "service/handlers.h"
#include "service/service.h"
#include "service/study/checks.h"

#include <stdlib.h>

/* Everyone must be told the same score, so the solver's work is counted and not timed. */
enum { TRY_NODES = 2000000, TRIES = 16 };

bool handle_hand(Call *call) {
    Table table;
    if (!hand_deal(call->request.hand.day, &table, &call->error))
        return false;
    bool played = play_plies(call->request.hand.plies, &table, &call->error);
    if (played) {
        write_position(&table, 0, &call->service->moves, call_json(call));
        write_table_log(&table, 0, call_json(call));
    }
    table_destroy(&table);
    return played && call_answer(call);
}

typedef struct {
    Task task;
    Table table;
    Random random;
    int tries;
    Solution solution;
} CombTask;

static void try_again(Task *task, Deadline cancel) {
    CombTask *work = (CombTask *)task;
    work->tries++;
    if (!solver_improve(work->table.game, work->table.state, 0, TRY_NODES, cancel, &work->random,
                        &work->solution))
        (void)FAIL_NO_MEMORY(&task->error);
}

static bool answer_if_done(Task *task) {
    const CombTask *work = (CombTask *)task;
    const Solution *solution = &work->solution;
    if (!solution->proved && work->tries < TRIES)
        return false;
    Json *json = call_json(task->call);
    json_put_int(json, "score", solution->score);
    json_put_bool(json, "proved", solution->proved);
    json_open_list(json, "plies");
    for (int i = 0; i < solution->count; i++) {
        char ply[PLY_TEXT_MAX];
        game_format_ply(work->table.game, work->table.state, solution->plies[i], ply);
        json_put_text(json, NULL, ply);
    }
    json_close_list(json);
    return call_answer(task->call);
}

static void end_comb(Task *task) {
    table_destroy(&((CombTask *)task)->table);
    free(task);
}

bool handle_comb(Call *call) {
    static const TaskKind kind = {.priority = TASK_EVALUATE,
                                  .step = try_again,
                                  .report = answer_if_done,
                                  .destroy = end_comb};
    CombTask *work = calloc(1, sizeof *work);
    if (!work)
        return FAIL_NO_MEMORY(&call->error);
    if (hand_deal(call->request.comb.day, &work->table, &call->error))
        return task_submit(&work->task, &kind, call);
    free(work);
    return false;
}
