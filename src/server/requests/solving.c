/* The best that a seat's tiles allowed, in a game without turns. */
#include "bots/solution.h"
#include "server/background.h"
#include "server/messages.h"
#include "server/requests/errand.h"

#include <stdlib.h>

/* Each is a fresh try. */
enum { SOLVING_SLICES = 15 };

typedef struct {
    Task task;
    Table table;
    int seat;
    Random random;
    int slices;
    Solution solution;
    MoveList moves; /* scratch */
} Solving;

static bool is_under_way(const Table *table) {
    return !table_is_over(table) && !set_has(table_turn(table).must, ACTOR_BAG);
}

/* The hands go back in the bag when a round ends, so that is taken as it stood a ply before. */
static bool find_round(Errand *errand) {
    Table *table = &errand->table;
    if (!errand_visit(errand, errand->fields))
        return false;
    if (!solver_knows(table->game))
        return FAIL(&errand->error, "no-solver", "%s has turns, so there is nothing to solve",
                    table->game->name);
    if (!is_under_way(table) && table->plies)
        table_rewind(table, table->plies - 1);
    return is_under_way(table) ||
           FAIL(&errand->error, "draw-due", "a tile must come from the bag first");
}

static void try_again(Task *task, Deadline deadline) {
    Solving *solving = (Solving *)task;
    if (!solver_improve(solving->table.game, solving->table.state, solving->seat, 0, deadline,
                        &solving->random, &solving->solution))
        (void)FAIL_NO_MEMORY(&task->error);
}

/* Plays the solution in place of the round, whose first ply's place it gives. */
static bool play_solution(Solving *solving, int *first, Error *error) {
    Table *table = &solving->table;
    *first = table->plies;
    while (*first && table->log[*first - 1].actor != ACTOR_BAG)
        --*first;
    table_rewind(table, *first);
    for (int i = 0; i < solving->solution.count; i++)
        if (!table_play(table, solving->solution.plies[i], NULL, error))
            return false;
    return true;
}

static bool answer_if_done(Task *task) {
    Solving *solving = (Solving *)task;
    const Solution *solution = &solving->solution;
    int first;
    if ((!solution->proved && ++solving->slices < SOLVING_SLICES) ||
        !play_solution(solving, &first, &task->error))
        return false;
    Text text = {0};
    Json json = reply_begin(task->reply, &text);
    json_put_int(&json, "score", solution->score);
    json_put_int(&json, "played", solution->played);
    json_put_bool(&json, "proved", solution->proved);
    json_open(&json, "position");
    write_position(&solving->table, solving->seat, &solving->moves, &json);
    json_close(&json);
    write_table_log(&solving->table, first, &json);
    reply_end(task->reply, &json);
    return true;
}

static void end_solving(Task *task) {
    table_destroy(&((Solving *)task)->table);
    free(task);
}

static bool begin_solving(Errand *errand) {
    static const TaskKind kind = {try_again, answer_if_done, end_solving};
    int seat;
    if (!need_int(errand->fields, "seat", 0, errand->table.setup.seats - 1, &seat, &errand->error))
        return false;
    Solving *solving = calloc(1, sizeof *solving);
    if (!solving)
        return FAIL_NO_MEMORY(&errand->error);
    solving->seat = seat;
    solving->table = errand_take_table(errand);
    return background_submit(&solving->task, &kind, errand->reply, &errand->error);
}

bool handle_solve(Request *request) {
    static const ErrandKind kind = {false, find_round, begin_solving};
    return errand_send(request, &kind);
}
