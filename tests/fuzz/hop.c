/* One line of HOP. What is read must write back to the same text, and go on doing so in play. */
#include "support/fuzz.h"

#include "games/hive/generator.h"
#include "games/hive/hop.h"
#include "games/hive/rules.h"

#include <stdlib.h>

enum { RANDOM_PLIES = 4 };

static void require_reads_back(const HiveState *state, PositionStyle style) {
    static HiveState again;
    HiveLayout layout;
    Error error;
    Text texts[3] = {0};
    hive_write_hop(state, style, &texts[0]);
    REQUIRE(hive_resembles_hop(texts[0].chars), texts[0].chars);
    REQUIRE(hive_read_hop(texts[0].chars, &layout, &error), error.text);
    hive_state_lay_out(&again, &layout, false, true);
    hive_write_hop(state, POSITION_CANONICAL, &texts[1]);
    hive_write_hop(&again, POSITION_CANONICAL, &texts[2]);
    require_same(texts[1].chars, texts[2].chars);
    for (int i = 0; i < COUNT_OF(texts); i++)
        text_destroy(&texts[i]);
}

/* The generator meets shapes here that no game would give it. */
static void require_rules_agree(const HivePosition *position) {
    HiveMoveSets sets;
    hive_generator()->generate(position, &sets);
    for (int cell = 0; cell < HIVE_CELLS; cell++) {
        if (!position->height[cell] && !hive_neighbour_count(position, cell))
            continue;
        for (Set pieces = position->in_hand | position->on_board; pieces;) {
            HiveMove move = hive_move(set_take(&pieces), cell);
            REQUIRE(hive_check(position, move, NULL) == hive_sets_have(&sets, move), "");
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static HiveState state;
    char *text = fuzz_string(data, size);
    HiveLayout layout;
    Error error;
    if (hive_read_hop(text, &layout, &error)) {
        Random random = {size};
        hive_state_lay_out(&state, &layout, false, true);
        require_reads_back(&state, POSITION_CANONICAL);
        require_rules_agree(&state.position);
        for (int ply = 0; ply < RANDOM_PLIES; ply++)
            fuzz_play_at_random(&hive_game, &state, &random);
        require_reads_back(&state, POSITION_AS_IT_LIES);
    } else {
        hive_resembles_hop(text);
        require_clear(&error);
    }
    free(text);
    return 0;
}
