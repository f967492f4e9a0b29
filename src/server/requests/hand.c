/* The daily hand of Honeycombs: a comb that someone builds of it, and the solver's. */
#include "puzzles/hand.h"
#include "bots/solution.h"
#include "server/background.h"
#include "server/messages.h"
#include "server/requests/requests.h"

#include <stdlib.h>

/* Everyone must be told the same score, so the solver's work is counted and not timed. Each try is
 * well within a slice. */
enum { DAY_MAX = 1000000, TRY_NODES = 2000000, TRIES = 16 };

static bool need_hand(const json_t *fields, Table *table, Error *error) {
    int day;
    return need_int(fields, "day", 0, DAY_MAX, &day, error) && hand_deal(day, table, error);
}

bool handle_hand(Request *request) {
    Table table;
    if (!need_hand(request->fields, &table, &request->error))
        return false;
    bool played = optional_plies(request->fields, &table, &request->error);
    if (played) {
        Text text = {0};
        Json json = reply_begin(request->reply, &text);
        write_position(&table, 0, &request->client->server->moves, &json);
        write_table_log(&table, 0, &json);
        reply_end(request->reply, &json);
    }
    table_destroy(&table);
    return played;
}

typedef struct {
    Task task;
    Table table;
    Random random;
    int tries;
    Solution solution;
} Combing;

static void work(Task *task, Deadline deadline) {
    (void)deadline;
    Combing *combing = (Combing *)task;
    combing->tries++;
    if (!solver_improve(combing->table.game, combing->table.state, 0, TRY_NODES, (Deadline){0},
                        &combing->random, &combing->solution))
        (void)FAIL_NO_MEMORY(&task->error);
}

static bool report(Task *task) {
    const Combing *combing = (Combing *)task;
    const Solution *solution = &combing->solution;
    if (!solution->proved && combing->tries < TRIES)
        return false;
    Text text = {0};
    Json json = reply_begin(task->reply, &text);
    json_put_int(&json, "score", solution->score);
    json_put_bool(&json, "proved", solution->proved);
    json_open_list(&json, "plies");
    for (int i = 0; i < solution->count; i++) {
        char ply[PLY_TEXT_MAX];
        game_format_ply(combing->table.game, combing->table.state, solution->plies[i], ply);
        json_put_text(&json, NULL, ply);
    }
    json_close_list(&json);
    reply_end(task->reply, &json);
    return true;
}

static void destroy(Task *task) {
    table_destroy(&((Combing *)task)->table);
    free(task);
}

bool handle_comb(Request *request) {
    static const TaskKind kind = {work, report, destroy};
    Combing *combing = calloc(1, sizeof *combing);
    if (!combing)
        return FAIL_NO_MEMORY(&request->error);
    if (need_hand(request->fields, &combing->table, &request->error))
        return background_submit(&combing->task, &kind, request->reply, &request->error);
    free(combing);
    return false;
}
