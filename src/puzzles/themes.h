/* What the solver's moves do in a solution. docs/puzzles.md defines each theme. */
#pragma once

#include "games/hive/position.h"

typedef enum {
    THEME_BEETLE,
    THEME_PILLBUG,
    THEME_LADYBUG,
    THEME_MOSQUITO,
    THEME_GRASSHOPPER,
    THEME_SPIDER,
    THEME_PIN,
    THEME_PLACEMENT,
    THEME_QUIET,
    THEMES
} Theme;

extern const char *const theme_names[THEMES];

/* The themes of a line that the side to move wins. */
Set themes_of(HivePosition position, const HiveMove *line, int plies);
