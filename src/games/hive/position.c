#include "games/hive/position.h"

#include <string.h>

void hive_position_init(HivePosition *position, HiveType type, bool tournament) {
    memset(position, 0, sizeof *position);
    memset(position->top, HIVE_NO_PIECE, sizeof position->top);
    for (HiveKind kind = 0; kind < HIVE_KINDS; kind++)
        if (kind < HIVE_MOSQUITO || set_has(type, (int)kind))
            position->in_hand |= (uint32_t)hive_pieces_like(kind);
    position->origin = HIVE_FIRST_CELL - HIVE_NARROW / 2 * (HIVE_ROW + 1);
    position->last_moved = HIVE_NO_PIECE;
    position->tournament = tournament;
}

void hive_draw_window(const HivePosition *position, int side, uint64_t *white, uint64_t *black,
                      uint64_t *stacks) {
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        int bit = hive_bit_of(position->cells[piece], position->origin, side);
        uint64_t *board = set_has(position->covered, piece) ? stacks
                          : hive_colour(piece)              ? black
                                                            : white;
        board[bit / 64] |= set_of(bit % 64);
    }
}

static int span(Set lines) {
    return set_last(lines) - set_first(lines) + 1;
}

/* How far to move a window of `side` lines so that the occupied ones are in its middle. */
static int centring_shift(Set lines, int side) {
    return set_first(lines) - (side - span(lines)) / 2;
}

void hive_reframe(HivePosition *position) {
    /* A piece lands beside the hive, so every piece is still inside the old window. */
    Set rows = 0;
    Set columns = 0;
    for (Set pieces = position->on_board; pieces;) {
        int offset = hive_wrap(position->cells[set_take(&pieces)] - position->origin);
        rows |= set_of(offset / HIVE_ROW);
        columns |= set_of(offset % HIVE_ROW);
    }
    position->wide = max_int(span(rows), span(columns)) > HIVE_NARROW - 2;
    int side = position->wide ? HIVE_WIDE : HIVE_NARROW;
    position->origin = hive_wrap(position->origin + centring_shift(rows, side) * HIVE_ROW +
                                 centring_shift(columns, side));
    if (position->wide)
        return;
    memset(position->tops, 0, sizeof position->tops);
    memset(position->stacks, 0, sizeof position->stacks);
    hive_draw_window(position, side, position->tops[HIVE_WHITE], position->tops[HIVE_BLACK],
                     position->stacks);
}
