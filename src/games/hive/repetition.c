#include "games/hive/repetition.h"

#include "games/hive/generator.h"

static int count_moves(HivePosition *position, int resting) {
    HiveMoveSets sets;
    position->last_moved = resting;
    hive_generator()->generate(position, &sets);
    return sets.count;
}

static bool rest_takes_a_move(const HivePosition *position, int cell) {
    if (cell == HIVE_NO_REST || !hive_rest_may_matter(position, position->top[cell]))
        return false;
    HivePosition copy = *position;
    return count_moves(&copy, copy.top[cell]) != count_moves(&copy, HIVE_NO_PIECE);
}

bool hive_rest_takes_a_move(const HivePosition *position) {
    return !hive_is_decided(position) && rest_takes_a_move(position, hive_resting_cell(position));
}

/* The boards are the same, so the earlier rest can be tried on this one. That spares every position
 * that never comes again the cost of finding its moves twice. */
bool hive_rests_alike(const HivePosition *position, int earlier_cell) {
    int cell = hive_resting_cell(position);
    return cell == earlier_cell ||
           (!rest_takes_a_move(position, cell) && !rest_takes_a_move(position, earlier_cell));
}
