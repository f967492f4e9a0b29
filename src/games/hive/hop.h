/* HOP, the Hive Open Position: a position on one line, as `base,A+a1-Q,w`. docs/positions.md has
 * the notation. */
#pragma once

#include "games/hive/layout.h"

/* Whether a GameString has HOP, even if faulty, in place of its type: a comma in the first field.
 */
bool hive_is_hop(const char *text);

/* A stricter test, for a line of a file, which may be prose. */
bool hive_resembles_hop(const char *line);

/* Reads a layout that passes `hive_layout_check`. Spaces are ignored, and so are the digit and the
 * `m` after the side. */
bool hive_read_hop(const char *text, HiveLayout *layout, Error *error);

/* Adds the canonical HOP. It has `!` only where the rest takes a move away. POSITION_AS_IT_LIES
 * puts turns before the first bug, so that it reads back facing the same way. */
void hive_write_hop(const HiveState *state, PositionStyle style, Text *out);
