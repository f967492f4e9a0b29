/* The functions of a HiveGenerator, on the narrow window. Include a bits_*.h first. */
#pragma once

#include "games/hive/generator/survey.h"
#include "games/hive/generator/variants.h"
#include "games/hive/zobrist.h"

INLINE void toggle(uint64_t *board, Bits cell) {
    bits_store(board, bits_load(board) ^ cell);
}

/* Switches the bitboards between a cell with `piece` on top, at `level`, and the cell without. */
INLINE void toggle_piece(HivePosition *position, int piece, int cell, int level) {
    Bits bits = cell_bits(position, cell);
    toggle(position->tops[hive_colour(piece)], bits);
    position->on_board ^= (uint32_t)set_of(piece);
    if (!level)
        return;
    int below = position->under[piece];
    toggle(position->tops[hive_colour(below)], bits);
    position->covered ^= (uint32_t)set_of(below);
    if (level == 1)
        toggle(position->stacks, bits);
}

/* These two return the level of the piece, from 0 on the ground. */
INLINE int lift(HivePosition *position, int piece) {
    int cell = position->cells[piece];
    int level = --position->height[cell];
    position->top[cell] = position->under[piece];
    toggle_piece(position, piece, cell, level);
    return level;
}

INLINE int drop(HivePosition *position, int piece, int cell) {
    int level = position->height[cell]++;
    position->under[piece] = position->top[cell];
    position->top[cell] = (uint8_t)piece;
    position->cells[piece] = (uint16_t)cell;
    toggle_piece(position, piece, cell, level);

    /* The window's outer cells stay empty, to hold the cells beside the hive. */
    unsigned inset = (unsigned)hive_wrap(cell - position->origin - HIVE_ROW - 1);
    if (position->wide || inset / HIVE_ROW >= HIVE_NARROW - 2 ||
        inset % HIVE_ROW >= HIVE_NARROW - 2)
        hive_reframe(position);
    return level;
}

INLINE void make(HivePosition *position, HiveMove move, HiveUndo *undo) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    *undo = (HiveUndo){position->key, -1, position->last_moved};
    position->plies++;
    position->last_moved = piece;
    position->key ^= HIVE_BLACK_KEY;
    if (move == HIVE_PASS)
        return;
    if (hive_is_placed(position, piece)) {
        undo->from = position->cells[piece];
        position->key ^= hive_piece_key(piece, undo->from, lift(position, piece));
    } else {
        position->in_hand ^= (uint32_t)set_of(piece);
    }
    position->key ^= hive_piece_key(piece, cell, drop(position, piece, cell));
}

INLINE void unmake(HivePosition *position, HiveMove move, const HiveUndo *undo) {
    int piece = hive_move_piece(move);
    position->plies--;
    position->last_moved = undo->last_moved;
    position->key = undo->key;
    if (move == HIVE_PASS)
        return;
    lift(position, piece);
    if (undo->from >= 0)
        drop(position, piece, undo->from);
    else
        position->in_hand ^= (uint32_t)set_of(piece);
}

static void generate(const HivePosition *position, HiveMoveSets *sets) {
    int side = hive_side_to_move(position);
    if (position->wide)
        hive_generate_wide(position, sets);
    else
        find_moves(position, bits_load(position->tops[side]), bits_load(position->tops[!side]),
                   bits_load(position->stacks), sets);
}

static void survey(const HivePosition *position, HiveSurvey *found) {
    if (position->wide)
        hive_survey_wide(position, found);
    else
        survey_both(position, bits_load(position->tops[HIVE_WHITE]),
                    bits_load(position->tops[HIVE_BLACK]), bits_load(position->stacks), found);
}

static void mark_cells(const HivePosition *position, const uint16_t *cells, int count,
                       uint8_t *marks) {
    int side = hive_side_to_move(position);
    if (position->wide)
        hive_mark_cells_wide(position, cells, count, marks);
    else
        find_cell_marks(position, bits_load(position->tops[side]), bits_load(position->tops[!side]),
                        cells, count, marks);
}

static int list(const HiveMoveSets *sets, HiveMove moves[HIVE_MOVES_MAX]) {
    return sets->wide ? hive_list_wide(sets, moves) : list_moves(sets, moves);
}

/* A forced pass is one move, and a game that is already decided has none. */
INLINE int count_moves(const HivePosition *position, HiveMoveSets *sets) {
    if (hive_is_decided(position))
        return 0;
    generate(position, sets);
    return max_int(sets->count, 1);
}

static uint64_t perft(HivePosition *position, int depth) {
    if (depth == 0)
        return 1;
    HiveMoveSets sets;
    int count = count_moves(position, &sets);
    if (depth == 1 || count == 0)
        return (uint64_t)count;
    HiveMove moves[HIVE_MOVES_MAX];
    count = list(&sets, moves);
    uint64_t paths = 0;
    for (int i = 0; i < count; i++) {
        HiveUndo undo;
        make(position, moves[i], &undo);
        paths += depth == 2 ? (uint64_t)count_moves(position, &sets) : perft(position, depth - 1);
        unmake(position, moves[i], &undo);
    }
    return paths;
}
