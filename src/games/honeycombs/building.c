#include "games/honeycombs/building.h"

void building_list_moves(const TileSet *tiles, const Comb *comb, Set hand, MoveList *list) {
    Hex cells[COMB_OPEN_MAX];
    int count = comb_open_cells(comb, cells);
    while (hand) {
        int tile = set_take(&hand);
        int ways = face_distinct_turns(tiles->faces[tile]);
        for (int i = 0; i < count; i++)
            for (int turns = 0; turns < ways && building_in_reach(cells[i]); turns++)
                move_list_add(list,
                              honey_pack((HoneyMove){HONEY_LAY, tile, turns, .cell = cells[i]}));
    }
    for (int index = 0; index < comb->count; index++)
        move_list_add(list, honey_pack((HoneyMove){HONEY_LIFT, .cell = comb_cell(comb, index)}));
}

bool building_mismatches(const TileSet *tiles, const Comb *comb, HoneyMove move) {
    return move.action == HONEY_LAY &&
           !face_fits(honey_laid_face(tiles, move), comb_needs(comb, move.cell));
}

bool building_check(const TileSet *tiles, const Comb *comb, Set hand, HoneyMove move,
                    Error *error) {
    if (move.action == HONEY_LIFT)
        return comb_at(comb, move.cell) >= 0 ||
               FAIL(error, "nothing-to-lift", "there is no tile there to lift");
    for (int index = 0; index < comb->count; index++)
        if (comb->laid[index].tile == move.tile)
            return FAIL(error, "already-laid", "that tile is at %d,%d; lift it first",
                        comb->laid[index].q, comb->laid[index].r);
    if (!honey_check_held(tiles, hand, move.tile, error))
        return false;
    if (move.wild_side)
        return FAIL(error, "no-powers", "powers work only in One Big Honeycomb");
    if (!building_in_reach(move.cell))
        return FAIL(error, "too-far", "a tile must lie within %d steps of 0,0", HONEY_REACH);
    return honey_check_empty(comb, move.cell, error);
}

int building_apply(const TileSet *tiles, Comb *comb, HoneyMove move) {
    if (move.action == HONEY_LAY) {
        comb_lay(comb, move.cell, move.tile, move.turns, honey_laid_face(tiles, move));
        return move.tile;
    }
    int index = comb_at(comb, move.cell);
    int tile = comb->laid[index].tile;
    comb_lift(comb, index);
    return tile;
}
