#include "games/honeycombs/comb.h"

static uint8_t *grid_slot(Comb *comb, Hex cell) {
    return &comb->grid[cell.r & (COMB_GRID - 1)][cell.q & (COMB_GRID - 1)];
}

Face comb_needs(const Comb *comb, Hex cell) {
    Face needs = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        int index = comb_at(comb, hex_step(cell, side));
        if (index >= 0)
            needs |= side_as_face(face_side(comb->laid[index].face, hex_opposite(side)), side);
    }
    return needs;
}

int comb_open_cells(const Comb *comb, Hex cells[COMB_OPEN_MAX]) {
    Set seen[COMB_GRID] = {0};
    int count = 0;
    if (!comb->count)
        cells[count++] = (Hex){0, 0};
    for (int index = 0; index < comb->count; index++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            Hex cell = hex_step(comb_cell(comb, index), side);
            Set *row = &seen[cell.r & (COMB_GRID - 1)];
            int column = cell.q & (COMB_GRID - 1);
            if (comb_at(comb, cell) >= 0 || set_has(*row, column))
                continue;
            *row |= set_of(column);
            cells[count++] = cell;
        }
    }
    return count;
}

static int neighbour_count(const Comb *comb, Hex cell) {
    int count = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        count += comb_at(comb, hex_step(cell, side)) >= 0;
    return count;
}

int comb_rings_closed(const Comb *comb, Hex cell) {
    int closed = neighbour_count(comb, cell) == HEX_SIDES;
    for (int side = 0; side < HEX_SIDES; side++) {
        Hex next = hex_step(cell, side);
        closed += comb_at(comb, next) >= 0 && neighbour_count(comb, next) == HEX_SIDES - 1;
    }
    return closed;
}

void comb_lay(Comb *comb, Hex cell, int tile, int turns, Face face) {
    comb->laid[comb->count++] =
        (LaidTile){face, (int8_t)cell.q, (int8_t)cell.r, (uint8_t)tile, (uint8_t)turns};
    *grid_slot(comb, cell) = (uint8_t)comb->count;
}

void comb_lift(Comb *comb, int index) {
    *grid_slot(comb, comb_cell(comb, index)) = 0;
    for (comb->count--; index < comb->count; index++) {
        comb->laid[index] = comb->laid[index + 1];
        *grid_slot(comb, comb_cell(comb, index)) = (uint8_t)(index + 1);
    }
    comb->laid[comb->count] = (LaidTile){0};
}
