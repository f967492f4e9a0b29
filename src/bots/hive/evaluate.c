#include "bots/hive/evaluate.h"

/* By kind: queen, spider, beetle, grasshopper, ant, mosquito, ladybug, pillbug. */
static const int free_worth[HIVE_KINDS] = {70, 25, 55, 35, 100, 105, 60, 45};
static const int hand_worth[HIVE_KINDS] = {0, 12, 25, 18, 45, 48, 28, 15};

/* By how many of a queen's neighbours are occupied. */
static const int pressure_cost[HEX_SIDES + 1] = {0, 0, 30, 85, 175, 330, 330};

enum { QUEEN_COVERED = 110, CLIMBER = 35, OWN_GUARD = 25, PILLBUG_GUARD = 70 };

static int piece_worth(const HivePosition *position, Set unpinned, int colour) {
    int worth = 0;
    for (Set hand = position->in_hand & hive_pieces_of(colour); hand;)
        worth += hand_worth[hive_kind(set_take(&hand))];
    for (Set pieces = unpinned & hive_pieces_of(colour); pieces;) {
        int piece = set_take(&pieces);
        worth += free_worth[hive_kind(piece)] + (position->under[piece] != HIVE_NO_PIECE) * CLIMBER;
    }
    return worth;
}

/* A queen's own free pieces can step away from her, and her pillbug can throw her out. */
static int queen_danger(const HivePosition *position, Set unpinned, int colour) {
    int queen = hive_piece(colour, HIVE_QUEEN);
    if (!hive_is_placed(position, queen))
        return 0;
    int cell = position->cells[queen];
    int danger = pressure_cost[hive_neighbour_count(position, cell)];
    if (hive_colour(position->top[cell]) != colour)
        danger += QUEEN_COVERED;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int guard = position->top[hive_neighbour(cell, direction)];
        danger -= set_has(unpinned & hive_pieces_of(colour), guard) * OWN_GUARD;
        danger -= (guard == hive_piece(colour, HIVE_PILLBUG)) * PILLBUG_GUARD;
    }
    return danger;
}

int hive_evaluate(const HivePosition *position, const HiveMoveSets *sets) {
    int side = hive_side_to_move(position);
    return piece_worth(position, sets->unpinned, side) -
           piece_worth(position, sets->unpinned, !side) -
           queen_danger(position, sets->unpinned, side) +
           queen_danger(position, sets->unpinned, !side);
}
