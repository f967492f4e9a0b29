/* The organiser's acts that reach a table. They are commands, so they show nobody a hidden tile. */
#include "community/tournaments/tournament.h"
#include "service/tables/table.h"

#include <stdlib.h>
#include <string.h>

Ruling *ruling_begin(Call *call) {
    if (!call->state && !(call->state = calloc(1, sizeof(Ruling))))
        (void)FAIL_NO_MEMORY(&call->error);
    Ruling *ruling = call->state;
    if (ruling)
        ruling->count = 0;
    return ruling;
}

void ruling_add_table(Ruling *ruling, const char *table) {
    if (*table)
        memcpy(ruling->tables[ruling->count++], table, SECRET_SIZE);
}

static bool go_to_next_table(Call *call) {
    ((Ruling *)call->state)->count--;
    return end_ruled_tables(call);
}

/* The board has its result, or its new table, whether or not this one can still be ended. */
static bool end_table(Call *call) {
    LiveTable *table = (LiveTable *)call->entry;
    Command command = {.kind = COMMAND_RULE, .seat = NO_SEAT};
    memcpy(command.ranks, ((const Ruling *)call->state)->ranks, sizeof command.ranks);
    Change *change = change_decide(table, &command, NULL);
    return change ? change_commit(table, change, call, go_to_next_table) : go_to_next_table(call);
}

bool end_ruled_tables(Call *call) {
    const Ruling *ruling = call->state;
    return ruling->count ? cache_serve(&call->service->tables, ruling->tables[ruling->count - 1],
                                       call, end_table)
                         : call_answer(call);
}

typedef struct {
    Command command;
    Act act;
    Board board;
} Order;

static bool carry_out(Call *call) {
    LiveTable *table = (LiveTable *)call->entry;
    const Order *order = call->state;
    Change *change = change_decide(table, &order->command, &call->error);
    if (!change)
        return false;
    log_from_table(call->service, change->query, table->play.settings.tournament, &order->board,
                   order->act);
    return change_commit(table, change, call, call_answer);
}

bool command_board(Call *call, Command command, Act act) {
    Order *order = call->state = malloc(sizeof *order);
    if (!order)
        return FAIL_NO_MEMORY(&call->error);
    *order = (Order){command, act, tournament_of(call)->contest.boards.items[act.board - 1]};
    return cache_serve(&call->service->tables, order->board.table, call, carry_out);
}
