/* Where a Radioactive Bees tile may lie, and why not elsewhere. */
#include "games/radioactive_bees/bees.h"

/* From the bee, a tile goes one step and then another, turned by so many sixths. A triangle turns
 * one way only, as the other way gives the same cells again. */
static const struct {
    BeesShape shape;
    int bend;
} paths[] = {{BEES_TRIANGLE, 2}, {BEES_ANGLE, 1}, {BEES_ANGLE, -1}, {BEES_LINE, 0}};

const char *bees_shape_name(BeesShape shape) {
    static const char *const names[BEES_SHAPES] = {"triangle", "angle", "line"};
    return names[shape];
}

static bool is_flat(const Bees *game, int a, int b, int c) {
    return game->heights[a] == game->heights[b] && game->heights[a] == game->heights[c];
}

static bool rests_on_one_tile(const Bees *game, int a, int b, int c) {
    return game->heights[a] && game->tops[a] == game->tops[b] && game->tops[a] == game->tops[c];
}

/* For each shape, the ring counts among a seat's tiles. */
static void find_held(const Bees *game, int seat, Set held[BEES_SHAPES]) {
    for (int shape = 0; shape < BEES_SHAPES; shape++) {
        held[shape] = 0;
        for (int rings = 0; rings < game->queen_rings; rings++)
            held[shape] |= game->hands[seat][shape][rings] ? set_of(rings) : 0;
    }
}

/* Adds the lays with the bee on a cell; with no list, stops at the first. Returns whether any fit.
 */
static bool find_lays(const Bees *game, const Set held[BEES_SHAPES], int bee, MoveList *list) {
    bool found = false;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int second = game->neighbours[bee][direction];
        if (second == BEES_NO_CELL || game->heights[second] != game->heights[bee])
            continue;
        for (int path = 0; path < COUNT_OF(paths); path++) {
            Set rings = held[paths[path].shape];
            int third = game->neighbours[second][hex_turn(direction, paths[path].bend)];
            if (!rings || third == BEES_NO_CELL || !is_flat(game, bee, second, third) ||
                rests_on_one_tile(game, bee, second, third))
                continue;
            if (!list)
                return true;
            while (rings)
                move_list_add(list, bees_pack(bee, second, third, set_take(&rings)));
            found = true;
        }
    }
    return found;
}

int bees_lowest_layer(const Bees *game, int seat) {
    Set held[BEES_SHAPES];
    find_held(game, seat, held);
    int lowest = BEES_NO_LAYER;
    for (int cell = 0; cell < game->cells; cell++)
        if (game->heights[cell] < lowest && find_lays(game, held, cell, NULL))
            lowest = game->heights[cell];
    return lowest;
}

void bees_list_moves(const State *state, int actor, MoveList *list) {
    const Bees *game = state;
    Set held[BEES_SHAPES];
    find_held(game, actor, held);
    int layer = bees_lowest_layer(game, actor);
    for (int cell = 0; cell < game->cells; cell++)
        if (game->heights[cell] == layer)
            find_lays(game, held, cell, list);
}

static int direction_between(const Bees *game, int from, int to) {
    for (int direction = 0; direction < HEX_SIDES; direction++)
        if (game->neighbours[from][direction] == to)
            return direction;
    return -1;
}

static bool touches(const Bees *game, int a, int b) {
    return direction_between(game, a, b) >= 0;
}

BeesShape bees_shape(const Bees *game, BeesMove move) {
    int bee = move.cells[0];
    bool second_touches = touches(game, bee, move.cells[1]);
    int middle = move.cells[second_touches ? 1 : 2];
    int end = move.cells[second_touches ? 2 : 1];
    if (touches(game, bee, end))
        return BEES_TRIANGLE;
    return direction_between(game, bee, middle) == direction_between(game, middle, end)
               ? BEES_LINE
               : BEES_ANGLE;
}

static bool check_cells(const Bees *game, int bee, int b, int c, Error *error) {
    if (bee >= game->cells || c >= game->cells || b > c)
        return FAIL(error, "bad-move", "that is not a move of this game");
    int contacts = touches(game, bee, b) + touches(game, bee, c) + touches(game, b, c);
    if (contacts < 2 || bee == b || bee == c || b == c)
        return FAIL(error, "not-a-shape",
                    "a tile covers three cells that join as a triangle, an angle or a line");
    if (!touches(game, b, c))
        return FAIL(error, "bee-in-middle",
                    "the bee is at an end of an angle or a line, so name an end first");
    if (!is_flat(game, bee, b, c))
        return FAIL(error, "not-flat", "a tile lies flat, so its three cells must be equally high");
    if (rests_on_one_tile(game, bee, b, c))
        return FAIL(error, "covers-whole-tile", "a tile must rest on at least two others");
    return true;
}

bool bees_check(const State *state, Ply ply, Error *error) {
    const Bees *game = state;
    BeesMove move = bees_unpack(ply.move);
    if (!check_cells(game, move.cells[0], move.cells[1], move.cells[2], error))
        return false;
    BeesShape shape = bees_shape(game, move);
    if (move.rings >= BEES_VALUES_MAX || !game->hands[ply.actor][shape][move.rings])
        return FAIL(error, "not-in-hand", "you hold no %s whose bee has %d %s",
                    bees_shape_name(shape), move.rings, plural(move.rings, "ring", "rings"));
    int layer = bees_lowest_layer(game, ply.actor);
    if (game->heights[move.cells[0]] > layer)
        return FAIL(error, "lower-layer",
                    "one of your tiles still fits on layer %d, so you must play there", layer + 1);
    return true;
}
