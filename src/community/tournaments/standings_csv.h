/* The standings for a spreadsheet. */
#pragma once

#include "community/tournaments/standings.h"

/* UTF-8 with a byte order mark. A name that a spreadsheet would take for a formula, a number or a
 * date has an apostrophe before it. */
void standings_write_csv(const Contest *contest, const Ranking *ranking, Text *out);
