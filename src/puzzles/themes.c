#include "puzzles/themes.h"

#include "games/hive/generator.h"
#include "games/hive/rules.h"

const char *const theme_names[THEMES] = {"beetle",   "pillbug",     "ladybug",
                                         "mosquito", "grasshopper", "spider",
                                         "pin",      "placement",   "quiet"};

static bool uses_the_top(const HivePosition *position, HiveMove move) {
    return position->height[hive_move_cell(move)] ||
           position->height[position->cells[hive_move_piece(move)]] > 1;
}

/* How a piece gets there. One that is placed or thrown makes no use of its own kind. */
static Set themes_of_travel(const HivePosition *position, HiveMove move) {
    static const Set by_kind[HIVE_KINDS] = {[HIVE_SPIDER] = 1 << THEME_SPIDER,
                                            [HIVE_GRASSHOPPER] = 1 << THEME_GRASSHOPPER,
                                            [HIVE_MOSQUITO] = 1 << THEME_MOSQUITO,
                                            [HIVE_LADYBUG] = 1 << THEME_LADYBUG};
    int piece = hive_move_piece(move);
    if (!hive_is_placed(position, piece))
        return set_of(THEME_PLACEMENT);
    int thrower = hive_thrower(position, move);
    if (thrower != HIVE_NO_PIECE)
        return set_of(THEME_PILLBUG) | by_kind[hive_kind(thrower)];
    return by_kind[hive_kind(piece)] | (uses_the_top(position, move) ? set_of(THEME_BEETLE) : 0);
}

/* The side's pieces that could move before, and now hold the hive together. */
static Set newly_pinned(const HivePosition *before, const HivePosition *after, int side) {
    HiveSurvey was;
    HiveSurvey is;
    hive_generator()->survey(before, &was);
    hive_generator()->survey(after, &is);
    Set pinned = 0;
    for (Set held = was.unpinned & ~is.unpinned & ~after->covered & hive_pieces_of(side); held;) {
        int piece = set_take(&held);
        pinned |= was.mobility[piece] ? set_of(piece) : 0;
    }
    return pinned;
}

/* A pin is the point of a move that adds no pressure. Otherwise it counts only if it holds the
 * queen, or a piece that could have left her side. */
static bool pins(const HivePosition *before, const HivePosition *after, int side, bool presses) {
    int queen = hive_piece(side, HIVE_QUEEN);
    for (Set pinned = newly_pinned(before, after, side); pinned;) {
        int piece = set_take(&pinned);
        if (!presses || piece == queen ||
            hive_are_neighbours(after->cells[piece], after->cells[queen]))
            return true;
    }
    return false;
}

Set themes_of(HivePosition position, const HiveMove *line, int plies) {
    int loser = !hive_side_to_move(&position);
    Set themes = 0;
    for (int i = 0; i < plies; i++) {
        HivePosition before = position;
        HiveUndo undo;
        hive_generator()->make(&position, line[i], &undo);
        if (i % 2 || line[i] == HIVE_PASS)
            continue;
        bool presses = hive_queen_pressure(&position, loser) > hive_queen_pressure(&before, loser);
        themes |= themes_of_travel(&before, line[i]);
        if (i + 1 < plies && pins(&before, &position, loser, presses))
            themes |= set_of(THEME_PIN);
        if (!i && !presses)
            themes |= set_of(THEME_QUIET);
    }
    return themes;
}
