#include "bots/radioactive_bees/position.h"

#include <string.h>

/* For each pose, the middle cells at which a tile of one of these shapes lies wholly on `cells`,
 * and not on just one tile of this height. */
static inline void find_middles(const BeesPosition *position, Cells cells, int height, Set shapes,
                                Cells middles[BEES_POSES]) {
    Cells arms[HEX_SIDES];
#pragma GCC unroll 6
    for (int direction = 0; direction < HEX_SIDES; direction++)
        arms[direction] = cells & position->grid->inner[direction] &
                          cells_rotate(cells, BEES_BITS - bees_steps[direction]);
#pragma GCC unroll 11
    for (int i = 0; i < BEES_POSES; i++) {
        BeesPose pose = bees_poses[i];
        Cells whole = position->tops[i] & position->level[height];
        Cells held = -(Cells)set_has(shapes, pose.shape);
        middles[i] = arms[pose.arms[0]] & arms[pose.arms[1]] & ~whole & held;
    }
}

static bool fits(const BeesPosition *position, int height, Set shapes) {
    Cells middles[BEES_POSES];
    find_middles(position, position->level[height], height, shapes, middles);
    Cells any = 0;
    for (int pose = 0; pose < BEES_POSES; pose++)
        any |= middles[pose];
    return any;
}

Cells bees_coverable(const BeesPosition *position, Cells cells, int height, Set shapes) {
    Cells middles[BEES_POSES];
    find_middles(position, cells, height, shapes, middles);
    Cells arms[HEX_SIDES] = {0};
#pragma GCC unroll 11
    for (int pose = 0; pose < BEES_POSES; pose++) {
        arms[bees_poses[pose].arms[0]] |= middles[pose];
        arms[bees_poses[pose].arms[1]] |= middles[pose];
    }
    Cells covered = 0;
#pragma GCC unroll 6
    for (int direction = 0; direction < HEX_SIDES; direction++)
        covered |= arms[direction] | cells_rotate(arms[direction], bees_steps[direction]);
    return covered & cells;
}

int bees_list_places(const BeesPosition *position, BeesPlace places[BEES_PLACES_MAX]) {
    Cells middles[BEES_POSES];
    find_middles(position, position->level[position->layer], position->layer,
                 position->shapes[position->mover], middles);
    int count = 0;
    for (int pose = 0; pose < BEES_POSES; pose++)
        while (middles[pose])
            places[count++] = (BeesPlace){(uint8_t)pose, (uint8_t)set_take(&middles[pose])};
    return count;
}

/* From the floor up; or BEES_NO_LAYER. */
static int lowest_layer(const BeesPosition *position, Set shapes) {
    for (int height = position->floor; height < BEES_HEIGHTS; height++)
        if (position->level[height] && fits(position, height, shapes))
            return height;
    return BEES_NO_LAYER;
}

/* Gives the turn to the first seat, from this one on, that can lay. */
static void find_mover(BeesPosition *position, int seat) {
    Set shapes = bees_others_shapes(position, NO_SEAT);
    int floor = lowest_layer(position, shapes);
    position->mover = NO_SEAT;
    if (floor == BEES_NO_LAYER)
        return;
    position->floor = floor;
    for (;; seat++) {
        position->mover = seat < position->game->seats ? seat : seat - position->game->seats;
        Set own = position->shapes[position->mover];
        position->layer = own == shapes ? floor : lowest_layer(position, own);
        if (position->layer != BEES_NO_LAYER)
            return;
    }
}

static void put_on_top(BeesPosition *position, BeesPlace place, Cells cells) {
    for (int pose = 0; pose < BEES_POSES; pose++)
        position->tops[pose] &= ~cells;
    position->tops[place.pose] |= set_of(place.middle);
    position->exposed &= ~cells;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        position->owned[seat] &= ~cells;
    position->newest = 0;
}

static void put_bee(BeesPosition *position, int seat, BeesLay lay) {
    position->newest = set_of(lay.perch);
    position->exposed |= position->newest;
    position->owned[seat] |= position->newest;
    position->bees[lay.perch] = (BeesBee){lay.place, (uint8_t)seat, lay.rings};
}

static void read_tile(BeesPosition *position, const BeesTile *tile) {
    Move move = bees_pack(tile->bee_cell, tile->other_cells[0], tile->other_cells[1], tile->rings);
    BeesLay lay = bees_move_lay(position->grid, move);
    put_on_top(position, lay.place, bees_place_cells(lay.place));
    put_bee(position, tile->seat, lay);
}

static void count_hand(BeesPosition *position, int seat) {
    for (int shape = 0; shape < BEES_SHAPES; shape++) {
        for (int rings = 0; rings < BEES_VALUES_MAX; rings++)
            position->counts[seat][shape] += position->hands[seat][shape][rings];
        position->tiles_left += position->counts[seat][shape];
        if (position->counts[seat][shape])
            position->shapes[seat] |= (uint8_t)set_of(shape);
    }
}

void bees_position_read(BeesPosition *position, const BeesGrid *grid, const Bees *game) {
    *position = (BeesPosition){.grid = grid, .game = game};
    memcpy(position->scores, game->scores, sizeof game->scores);
    memcpy(position->hands, game->hands, sizeof game->hands);
    for (int seat = 0; seat < game->seats; seat++)
        count_hand(position, seat);
    for (int cell = 0; cell < game->cells; cell++)
        position->level[game->heights[cell]] |= set_of(grid->bit_of[cell]);
    for (int i = 0; i < game->laid_count; i++)
        read_tile(position, &game->laid[i]);
    find_mover(position, game->on_turn);
}

Move bees_lay_move(const BeesGrid *grid, BeesLay lay) {
    Cells others = bees_place_cells(lay.place) & ~set_of(lay.perch);
    int second = set_take(&others);
    int third = set_take(&others);
    return bees_pack(grid->cell_of[lay.perch], grid->cell_of[second], grid->cell_of[third],
                     lay.rings);
}

BeesLay bees_move_lay(const BeesGrid *grid, Move move) {
    BeesMove parts = bees_unpack(move);
    Cells cells = 0;
    for (int i = 0; i < BEES_TILE_CELLS; i++)
        cells |= set_of(grid->bit_of[parts.cells[i]]);
    return (BeesLay){bees_place_over(cells), grid->bit_of[parts.cells[0]], (uint8_t)parts.rings};
}

void bees_position_cover(BeesPosition *position, BeesPlace place) {
    int seat = position->mover;
    Cells cells = bees_place_cells(place);
    for (Cells covered = cells & position->exposed; covered;) {
        BeesBee bee = position->bees[set_take(&covered)];
        position->scores[bee.seat] += bee.seat == seat ? 0 : position->game->values[bee.rings];
    }
    position->level[position->layer] ^= cells;
    position->level[position->layer + 1] |= cells;
    put_on_top(position, place, cells);
    position->tiles_left--;
    if (!--position->counts[seat][bees_place_shape(place)])
        position->shapes[seat] ^= (uint8_t)set_of(bees_place_shape(place));
    find_mover(position, seat + 1);
}

void bees_position_perch(BeesPosition *position, int seat, BeesLay lay) {
    position->hands[seat][bees_place_shape(lay.place)][lay.rings]--;
    put_bee(position, seat, lay);
}

void bees_position_play(BeesPosition *position, BeesLay lay) {
    const int parts[] = {position->mover,  position->layer, lay.place.pose,
                         lay.place.middle, lay.perch,       lay.rings};
    uint64_t tile = 1;
    for (int i = 0; i < COUNT_OF(parts); i++)
        tile = tile << 8 | (uint64_t)parts[i];
    position->key ^= mix64(tile);
    bees_position_cover(position, lay.place);
    bees_position_perch(position, parts[0], lay);
}
