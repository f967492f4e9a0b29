/* A game's chances with no search: those after the move that looks best. */
#pragma once

#include "bots/radioactive_bees/judge.h"

/* Both are for a game that is not over. The grid starts as all zeros. */
void bees_glance_chances(BeesGrid *grid, const Bees *game, double chances[SEATS_MAX]);
Forecast bees_glance_forecast(BeesGrid *grid, const Bees *game);
