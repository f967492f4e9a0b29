#include "community/tournaments/contest.h"

int board_seat(const Board *board, int player) {
    for (int seat = 0; seat < board->seats; seat++)
        if (board->players[seat] == player)
            return seat;
    return NO_SEAT;
}

bool boards_add(Boards *boards, const Board *board) {
    Board *items = array_grow(boards->items, boards->count, &boards->capacity, sizeof *items);
    if (!items)
        return false;
    boards->items = items;
    items[boards->count++] = *board;
    return true;
}

int contest_count(const Contest *contest, EntrantStatus status) {
    int count = 0;
    for (int player = 1; player <= contest->entrant_count; player++)
        count += contest->entrants[player].status == status;
    return count;
}
