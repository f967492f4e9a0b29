/* The generator for a hive more than 14 cells across. That is rare, so its bitboards are drawn when
 * they are needed, and not kept up. */
#define WINDOW_SIDE HIVE_WIDE
#include "games/hive/generator/bits_portable.h"

#include "games/hive/generator/moves.h"
#include "games/hive/generator/variants.h"

void hive_generate_wide(const HivePosition *position, HiveMoveSets *sets) {
    uint64_t tops[2][HIVE_WIDE_WORDS] = {{0}};
    uint64_t stacks[HIVE_WIDE_WORDS] = {0};
    hive_draw_window(position, HIVE_WIDE, tops[HIVE_WHITE], tops[HIVE_BLACK], stacks);
    int side = hive_side_to_move(position);
    find_moves(position, bits_load(tops[side]), bits_load(tops[!side]), bits_load(stacks), sets);
}

int hive_list_wide(const HiveMoveSets *sets, HiveMove *moves) {
    return list_moves(sets, moves);
}
