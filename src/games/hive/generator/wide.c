/* The generator for a hive more than 14 cells across. That is rare, so its bitboards are drawn when
 * they are needed, and not kept up. */
#include "games/hive/generator/bits_wide.h"

#include "games/hive/generator/survey.h"
#include "games/hive/generator/variants.h"

typedef struct {
    uint64_t tops[2][HIVE_WIDE_WORDS];
    uint64_t stacks[HIVE_WIDE_WORDS];
} Window;

static Window draw_window(const HivePosition *position) {
    Window window = {0};
    hive_draw_window(position, HIVE_WIDE, window.tops[HIVE_WHITE], window.tops[HIVE_BLACK],
                     window.stacks);
    return window;
}

void hive_generate_wide(const HivePosition *position, HiveMoveSets *sets) {
    Window window = draw_window(position);
    int side = hive_side_to_move(position);
    find_moves(position, bits_load(window.tops[side]), bits_load(window.tops[!side]),
               bits_load(window.stacks), sets);
}

void hive_survey_wide(const HivePosition *position, HiveSurvey *survey) {
    Window window = draw_window(position);
    survey_both(position, bits_load(window.tops[HIVE_WHITE]), bits_load(window.tops[HIVE_BLACK]),
                bits_load(window.stacks), survey);
}

void hive_mark_cells_wide(const HivePosition *position, const uint16_t *cells, int count,
                          uint8_t *marks) {
    Window window = draw_window(position);
    int side = hive_side_to_move(position);
    find_cell_marks(position, bits_load(window.tops[side]), bits_load(window.tops[!side]), cells,
                    count, marks);
}

int hive_list_wide(const HiveMoveSets *sets, HiveMove *moves) {
    return list_moves(sets, moves);
}
