/* All the moves of a position, as sets. Include a bits_*.h first. */
#pragma once

#include "games/hive/generator.h"
#include "games/hive/generator/climbs.h"
#include "games/hive/generator/pins.h"
#include "games/hive/generator/walks.h"

/* What the pieces of one position share. */
typedef struct {
    Bits occupied;
    Sixfold slides;
    const HivePosition *position;
    bool gated;
} Board;

INLINE Set entering_pieces(const HivePosition *position) {
    int side = hive_side_to_move(position);
    Set queen = set_of(hive_piece(side, HIVE_QUEEN));
    if (hive_queen_is_due(position))
        return queen;
    Set hand = position->in_hand & hive_pieces_of(side);
    Set later_copies = 0;
    _Pragma("GCC unroll 8") for (HiveKind kind = 0; kind < HIVE_KINDS; kind++) later_copies |=
        hive_pieces_like(kind) & hive_pieces_like(kind) << 1;
    Set next_copies = hand & ~(hand << 1 & later_copies);
    return hive_queen_is_barred(position) ? next_copies & ~queen : next_copies;
}

INLINE Bits entry_cells(Bits own, Bits other) {
    return beside(own) & ~(beside(other) | own | other);
}

INLINE void add_entries(const HivePosition *position, Bits own, Bits other, HiveMoveSets *sets) {
    Bits entries = entry_cells(own, other);
    if (!hive_own_placed(position))
        entries =
            ~other & (position->on_board ? beside(other) : cell_bits(position, HIVE_FIRST_CELL));
    sets->entering = (uint32_t)entering_pieces(position);
    sets->count = set_size(sets->entering) * bits_count(entries);
    bits_store(sets->entries, entries);
}

INLINE Bits targets_as(const Board *board, HiveKind kind, int cell) {
    const HivePosition *position = board->position;
    Bits start = cell_bits(position, cell);
    switch (kind) {
    case HIVE_SPIDER:
        return spider_walks(start, board->occupied);
    case HIVE_ANT:
        return ant_walks(start, board->occupied);
    case HIVE_GRASSHOPPER:
        return grasshopper_jumps(position, cell);
    case HIVE_LADYBUG:
        return ladybug_walks(position, board->gated, cell, board->occupied);
    case HIVE_BEETLE:
        if (position->height[cell] > 1)
            return high_steps(position, board->gated, start, cell);
        return (high_steps(position, board->gated, start, cell) & board->occupied) |
               slide(start, board->slides);
    default:
        return slide(start, board->slides);
    }
}

INLINE Bits mosquito_targets(const Board *board, int cell) {
    Set kinds = board->position->height[cell] > 1 ? set_of(HIVE_BEETLE)
                                                  : hive_kinds_beside(board->position, cell);
    /* An ant goes wherever the other walkers do. */
    if (set_has(kinds, HIVE_ANT))
        kinds &= ~(set_of(HIVE_QUEEN) | set_of(HIVE_SPIDER) | set_of(HIVE_PILLBUG));
    Bits targets = bits_none();
    while (kinds)
        targets |= targets_as(board, (HiveKind)set_take(&kinds), cell);
    return targets;
}

INLINE void add_movers(const Board *board, Set movers, HiveKind kind, HiveMoveSets *sets) {
    for (Set pieces = movers & hive_pieces_like(kind); pieces;) {
        int piece = set_take(&pieces);
        int cell = board->position->cells[piece];
        Bits targets =
            kind == HIVE_MOSQUITO ? mosquito_targets(board, cell) : targets_as(board, kind, cell);
        bits_store(sets->targets[piece], targets);
        sets->count += bits_count(targets);
    }
}

/* `loose` holds the cells of the pieces that may be thrown. */
INLINE void add_throws(const Board *board, int thrower, Bits loose, HiveMoveSets *sets) {
    const HivePosition *position = board->position;
    int cell = position->cells[thrower];
    /* With nothing lifted, the thrower's own height is that of a piece passing over it. */
    Bits reach = high_steps(position, board->gated, cell_bits(position, cell), -1);
    Bits landings = reach & ~board->occupied;
    for (Set thrown = bits_pieces(reach & loose, position) & ~set_of(position->last_moved);
         thrown;) {
        int piece = set_take(&thrown);
        Bits known = set_has(sets->moving, piece) ? bits_load(sets->targets[piece]) : bits_none();
        bits_store(sets->targets[piece], known | landings);
        sets->count += bits_count(landings & ~known);
        sets->moving |= (uint32_t)set_of(piece);
    }
}

INLINE bool can_throw(const HivePosition *position, int piece) {
    int cell = position->cells[piece];
    return hive_kind(piece) == HIVE_PILLBUG ||
           (position->height[cell] == 1 &&
            set_has(hive_kinds_beside(position, cell), HIVE_PILLBUG));
}

INLINE Board read_board(const HivePosition *position, Bits occupied, Sixfold solid, Bits stacks) {
    return (Board){occupied, find_slides(solid), position,
                   set_size(position->covered) > 1 && has_high_gate(stacks)};
}

/* `own` and `other` are the cells by the colour on top, from the side to move. */
INLINE void find_moves(const HivePosition *position, Bits own, Bits other, Bits stacks,
                       HiveMoveSets *sets) {
    int side = hive_side_to_move(position);
    sets->origin = position->origin;
    sets->wide = position->wide;
    sets->moving = sets->unpinned = 0;
    add_entries(position, own, other, sets);
    if (!hive_is_placed(position, hive_piece(side, HIVE_QUEEN)))
        return;

    Bits occupied = own | other;
    Sixfold solid = looking_at(occupied);
    Bits liftable = (occupied & ~find_pins(occupied, solid)) | stacks;
    Board board = read_board(position, occupied, solid, stacks);
    Set awake = position->on_board & ~position->covered & hive_pieces_of(side) &
                ~set_of(position->last_moved);
    sets->unpinned = (uint32_t)bits_pieces(liftable, position) & ~position->covered;
    Set movers = awake & sets->unpinned;
    sets->moving = (uint32_t)movers;
    _Pragma("GCC unroll 8") for (HiveKind kind = 0; kind < HIVE_KINDS; kind++)
        add_movers(&board, movers, kind, sets);

    Set throwers = awake & (hive_pieces_like(HIVE_PILLBUG) | hive_pieces_like(HIVE_MOSQUITO));
    while (throwers) {
        int thrower = set_take(&throwers);
        if (can_throw(position, thrower))
            add_throws(&board, thrower, liftable & ~stacks, sets);
    }
}

INLINE HiveMove *list_targets(const uint64_t *words, int origin, int piece, HiveMove *moves) {
    for (int word = 0; word < WINDOW_WORDS; word++)
        for (Set bits = words[word]; bits;)
            *moves++ =
                hive_move(piece, hive_cell_of(word * 64 + set_take(&bits), origin, WINDOW_SIDE));
    return moves;
}

INLINE int list_moves(const HiveMoveSets *sets, HiveMove *moves) {
    HiveMove *next = moves;
    for (Set pieces = sets->moving; pieces;) {
        int piece = set_take(&pieces);
        next = list_targets(sets->targets[piece], sets->origin, piece, next);
    }
    for (Set pieces = sets->entering; pieces;)
        next = list_targets(sets->entries, sets->origin, set_take(&pieces), next);
    if (next == moves)
        *next++ = HIVE_PASS;
    return (int)(next - moves);
}
