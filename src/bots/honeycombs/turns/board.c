#include "bots/honeycombs/turns/board.h"

#include <string.h>

enum { DIGITS = HONEY_SYMBOLS + 2 };

static const uint8_t facing[HEX_SIDES] = {3, 4, 5, 0, 1, 2};

static uint32_t pattern_part(unsigned symbol, int side) {
    static const uint8_t digits[HONEY_WILD + 1] = {
        [1] = 1, [2] = 2, [4] = 3, [8] = 4, [16] = 5, [HONEY_WILD] = 6};
    return digits[symbol] * board_place_value(side);
}

static int count_reach(Face face) {
    int reach = 0;
    for (int run = 0; run < HONEY_SYMBOLS * HONEY_SYMBOLS * HONEY_SYMBOLS; run++) {
        Face needs = 0;
        for (int side = 0, rest = run; side < 3; side++, rest /= HONEY_SYMBOLS)
            needs |= side_as_face(1U << rest % HONEY_SYMBOLS, side);
        bool fits = false;
        for (int turns = 0; turns < HEX_SIDES; turns++)
            fits |= face_fits(face_turned(face, turns), needs);
        reach += fits;
    }
    return reach;
}

static void learn_tile(Board *board, int tile) {
    Face face = board->tiles.faces[tile];
    board->powered[board->tiles.powers[tile]] |= set_of(tile);
    board->ways[tile] = face_distinct_turns(face);
    board->reach[tile] = count_reach(face);
    for (int side = 0; side < HEX_SIDES; side++) {
        board->faces[tile][side] = face_turned(face, side);
        for (Set symbols = face_side(face, side); symbols;)
            board->showing[side][set_take(&symbols)] |= set_of(tile);
        board->showing[side][HONEY_SYMBOLS] |= set_of(tile);
    }
}

void board_reset(Board *board, const TileSet *tiles) {
    while (board->count)
        board_lift(board);
    if (!memcmp(&board->tiles, tiles, sizeof *tiles))
        return;
    /* A new board is left alone, so that most of its pages are never touched. */
    if (board->tiles.count)
        memset(board, 0, sizeof *board);
    board->tiles = *tiles;
    for (int tile = 0; tile < HONEY_TILES; tile++)
        learn_tile(board, tile);
}

Set board_learn_fits(Board *board, uint32_t pattern) {
    Set fits = set_of(HONEY_TILES); /* so that a known answer is never 0 */
    for (int turns = 0; turns < HEX_SIDES; turns++) {
        Set exact = set_below(HONEY_TILES);
        Set but_one = exact;
        for (uint32_t side = 0, rest = pattern; rest; side++, rest /= DIGITS) {
            if (rest % DIGITS == 0)
                continue;
            Set matching = board->showing[hex_turn((int)side, turns)][rest % DIGITS - 1];
            but_one = exact | (but_one & matching);
            exact &= matching;
        }
        fits |= exact | (but_one & board->powered[POWER_WILD]);
    }
    return board->fits[pattern] = fits;
}

static Face laid_face(const Board *board, Lay lay) {
    Face face = board->faces[lay.tile][lay.turns];
    return lay.wild_side ? face | side_as_face(HONEY_WILD, lay.wild_side - 1) : face;
}

uint32_t board_pattern_after(const Board *board, Lay lay, int side) {
    return board->cells[board_step(lay.cell, side)].pattern +
           pattern_part(face_side(laid_face(board, lay), side), facing[side]);
}

/* Adds to the worth of the last empty cell round a tile. */
static void price_core(Board *board, int cell, int points) {
    BoardCell *gap = &board->cells[board_step(cell, set_first(board_gaps(&board->cells[cell])))];
    gap->points = (uint8_t)(gap->points + points);
}

static void put_nook(Board *board, int slot, int cell) {
    board->nooks[slot] = (uint16_t)cell;
    board->cells[cell].slot = (uint8_t)slot;
}

static void note_filled(Board *board, int at) {
    const BoardCell *cell = &board->cells[at];
    Set place = set_of(cell->filled - 1);
    board->ripe = cell->touching == HEX_SIDES - 2 ? board->ripe | place : board->ripe & ~place;
    board->buds = cell->touching == HEX_SIDES - 3 ? board->buds | place : board->buds & ~place;
    if (cell->touching == HEX_SIDES - 1)
        price_core(board, at, COMB_CORE_POINTS);
}

/* The sixth neighbour makes the cell a core itself. */
static uint8_t last_touch_points(const BoardCell *cell) {
    return cell->touching == HEX_SIDES ? 1 + COMB_CORE_POINTS : 1;
}

static void touch(Board *board, int at, unsigned symbol, int side) {
    BoardCell *cell = &board->cells[at];
    cell->around ^= (uint8_t)(1 << side);
    cell->touching++;
    if (cell->filled) {
        note_filled(board, at);
        return;
    }
    cell->needs ^= side_as_face(symbol, side);
    cell->pattern += pattern_part(symbol, side);
    cell->points += last_touch_points(cell);
    if (cell->touching == 1)
        board->rim[board->rim_count++] = (uint16_t)at;
    else if (cell->touching == 2)
        put_nook(board, board->nook_count++, at);
}

static void untouch(Board *board, int at, unsigned symbol, int side) {
    BoardCell *cell = &board->cells[at];
    if (!cell->filled) {
        cell->needs ^= side_as_face(symbol, side);
        cell->pattern -= pattern_part(symbol, side);
        cell->points -= last_touch_points(cell);
    } else if (cell->touching == HEX_SIDES - 1) {
        price_core(board, at, -COMB_CORE_POINTS);
    }
    cell->around ^= (uint8_t)(1 << side);
    cell->touching--;
}

void board_lay(Board *board, Lay lay) {
    BoardCell *cell = &board->cells[lay.cell];
    board->laid[board->count++] =
        (BoardStep){lay, board->rim_count, board->nook_count, board->ripe, board->buds};
    cell->filled = (uint8_t)board->count;
    if (cell->touching >= 2)
        put_nook(board, cell->slot, board->nooks[--board->nook_count]);
    note_filled(board, lay.cell);
    Face face = laid_face(board, lay);
    for (int side = 0; side < HEX_SIDES; side++)
        touch(board, board_step(lay.cell, side), face_side(face, side), facing[side]);
}

void board_lift(Board *board) {
    const BoardStep *step = &board->laid[--board->count];
    int at = step->lay.cell;
    BoardCell *cell = &board->cells[at];
    Face face = laid_face(board, step->lay);
    for (int side = 0; side < HEX_SIDES; side++)
        untouch(board, board_step(at, side), face_side(face, side), facing[side]);
    if (cell->touching == HEX_SIDES - 1)
        price_core(board, at, -COMB_CORE_POINTS);
    cell->filled = 0;
    board->rim_count = step->rim_count;
    board->nook_count = step->nook_count;
    board->ripe = step->ripe;
    board->buds = step->buds;
    /* The nooks go back in their old order, as callers lay and lift while they walk the list. */
    if (cell->touching >= 2) {
        put_nook(board, board->nook_count - 1, board->nooks[cell->slot]);
        put_nook(board, cell->slot, at);
    }
}

Set board_core_tiles(Board *board) {
    Set tiles = 0;
    for (int i = 0; i < board->nook_count; i++) {
        const BoardCell *cell = &board->cells[board->nooks[i]];
        if (board_makes_core(cell))
            tiles |= board_fits(board, cell->pattern);
    }
    return tiles;
}

/* The wild side must mend a mismatch if there is one, and is free if there is none. */
static int list_wild_sides(Lay lay, Face mismatches, Lay *lays) {
    if (mismatches) {
        lay.wild_side = (uint8_t)(1 + set_first(mismatches) / HONEY_SYMBOLS);
        lays[0] = lay;
        return !(mismatches & (mismatches - 1));
    }
    for (lay.wild_side = 1; lay.wild_side <= HEX_SIDES; lay.wild_side++)
        *lays++ = lay;
    return HEX_SIDES;
}

int board_list_cell(Board *board, int at, Set tiles, Lay *lays) {
    const BoardCell *cell = &board->cells[at];
    Face present = face_sides_present(cell->needs);
    int count = 0;
    for (tiles &= board_fits(board, cell->pattern); tiles;) {
        int tile = set_take(&tiles);
        bool wild = set_has(board->powered[POWER_WILD], tile);
        Lay lay = {(uint16_t)at, (uint8_t)tile, .points = (uint8_t)board_points(board, cell, tile)};
        for (; lay.turns < board->ways[tile]; lay.turns++) {
            Face mismatches =
                present ^ face_sides_present(board->faces[tile][lay.turns] & cell->needs);
            lays[count] = lay;
            count += wild ? list_wild_sides(lay, mismatches, lays + count) : !mismatches;
        }
    }
    return count;
}

int board_list_nooks(Board *board, Set tiles, Lay *lays) {
    int count = 0;
    for (int i = 0; i < board->nook_count; i++)
        count += board_list_cell(board, board->nooks[i], tiles, lays + count);
    return count;
}

int board_list_edges(Board *board, Set tiles, Lay *lays) {
    int count = 0;
    for (int i = 0; i < board->rim_count; i++)
        if (board_is_edge(&board->cells[board->rim[i]]))
            count += board_list_cell(board, board->rim[i], tiles, lays + count);
    return count;
}

Lay board_read_move(const Board *board, Move move) {
    HoneyMove read = honey_unpack(move);
    int at = board_cell(read.cell);
    return (Lay){(uint16_t)at, (uint8_t)read.tile, (uint8_t)read.turns, (uint8_t)read.wild_side,
                 (uint8_t)board_points(board, &board->cells[at], read.tile)};
}
