/* What both colours could do, counted for the evaluation. Include a bits_*.h first. */
#pragma once

#include "games/hive/generator/marks.h"

#include <string.h>

/* One colour's view of the other queen. */
typedef struct {
    Bits ring;    /* the cells beside her */
    Bits room;    /* the empty ones */
    Bits reached; /* where the colour's moves lead, but for those that open a cell of the ring */
    Bits moves;   /* where its pieces could go by themselves */
    Set holders;  /* the pieces that would open one by leaving */
} Siege;

INLINE void survey_movers(const Board *board, Set movers, HiveKind kind, Siege *siege,
                          HiveSurvey *survey) {
    for (Set pieces = movers & hive_pieces_like(kind); pieces;) {
        int piece = set_take(&pieces);
        int cell = board->position->cells[piece];
        Bits targets =
            kind == HIVE_MOSQUITO ? mosquito_targets(board, cell) : targets_as(board, kind, cell);
        survey->mobility[piece] = (uint8_t)bits_count(targets);
        survey->attacks[piece] = (uint8_t)bits_count(targets & siege->room);
        siege->moves |= targets;
        if (!set_has(siege->holders, piece))
            siege->reached |= targets;
    }
}

INLINE void survey_throws(const Board *board, Set throwers, Set loose, Siege *siege,
                          HiveReach *reach) {
    const HivePosition *position = board->position;
    while (throwers) {
        int thrower = set_take(&throwers);
        if (!can_throw(position, thrower))
            continue;
        Bits round =
            high_steps(position, board->gated, cell_bits(position, position->cells[thrower]), -1);
        Bits landings = round & ~board->occupied;
        Set thrown = bits_any(landings) ? bits_pieces(round, position) & loose : 0;
        reach->throwable |= (uint32_t)thrown;
        reach->landings = (uint8_t)max_int(reach->landings, bits_count(landings));
        if (thrown & ~siege->holders)
            siege->reached |= landings;
    }
}

/* Returns the cells that the colour's pieces could move to. */
INLINE Bits survey_colour(const Board *board, int colour, Bits entries, Bits stacks, Set grounded,
                          HiveSurvey *survey) {
    const HivePosition *position = board->position;
    Siege siege = {.ring = ring_of(position, hive_piece(!colour, HIVE_QUEEN))};
    siege.room = siege.ring & ~board->occupied;
    siege.holders = bits_pieces(siege.ring & ~stacks, position);
    if (position->in_hand & hive_pieces_of(colour))
        siege.reached = entries;

    HiveReach *reach = &survey->reach[colour];
    reach->entries = (uint8_t)bits_count(siege.reached);
    reach->room_entered = (uint8_t)bits_count(siege.reached & siege.room);
    reach->room_open = (uint8_t)bits_count(siege.room & in_any(board->slides));
    Bits near = beside(siege.ring);
    reach->entries_near = (uint8_t)bits_count(siege.reached & near & ~siege.ring);
    reach->entries_far = (uint8_t)bits_count(siege.reached & beside(near) & ~near);
    if (hive_is_placed(position, hive_piece(colour, HIVE_QUEEN))) {
        /* The piece that last moved is free again by the other colour's turn. */
        Set rested = position->on_board & ~position->covered &
                     ~(colour == hive_side_to_move(position) ? set_of(position->last_moved) : 0);
        Set awake = rested & hive_pieces_of(colour);
        _Pragma("GCC unroll 8") for (HiveKind kind = 0; kind < HIVE_KINDS; kind++)
            survey_movers(board, awake & survey->unpinned, kind, &siege, survey);
        Set throwers = awake & (hive_pieces_like(HIVE_PILLBUG) | hive_pieces_like(HIVE_MOSQUITO));
        survey_throws(board, throwers, rested & grounded & survey->unpinned, &siege, reach);
    }
    reach->room_reached = (uint8_t)bits_count(siege.reached & siege.room);
    return siege.moves;
}

INLINE void survey_defence(const Board *board, int colour, Bits entries, const Bits moves[2],
                           HiveReach *reach) {
    Bits ring = ring_of(board->position, hive_piece(colour, HIVE_QUEEN));
    Bits refuges =
        ring_of(board->position, hive_piece(colour, HIVE_PILLBUG)) & ~ring & ~board->occupied;
    reach->home_reached = (uint8_t)bits_count(ring & ~board->occupied & moves[colour]);
    reach->home_entered = (uint8_t)bits_count(ring & entries);
    reach->refuges = (uint8_t)bits_count(refuges);
    reach->refuges_reached = (uint8_t)bits_count(refuges & moves[!colour]);
}

INLINE void survey_both(const HivePosition *position, Bits white, Bits black, Bits stacks,
                        HiveSurvey *survey) {
    memset(survey, 0, sizeof *survey);
    Bits occupied = white | black;
    Sixfold solid = looking_at(occupied);
    Bits liftable = (occupied & ~find_pins(occupied, solid)) | stacks;
    Set grounded = bits_pieces(~stacks, position);
    survey->unpinned = (uint32_t)bits_pieces(liftable, position) & ~position->covered;
    bits_mark(solid.in, HEX_SIDES, position->cells, position->origin, survey->rings);
    Board board = read_board(position, occupied, solid, stacks);
    Bits entries[2] = {entry_cells(white, black), entry_cells(black, white)};
    Bits moves[2];
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        moves[colour] = survey_colour(&board, colour, entries[colour], stacks, grounded, survey);
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        survey_defence(&board, colour, entries[colour], moves, &survey->reach[colour]);
    mark_pieces(position, (Bits[]){white, black}, stacks, moves, survey);
}
