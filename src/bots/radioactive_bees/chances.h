/* Radioactive Bees' chances of winning, from the worths that its judge gives. */
#pragma once

#include "bots/evaluation/forecast.h"
#include "bots/radioactive_bees/judge.h"

extern const StageWeights bees_stage_weights;

/* For worths that were found from this position. */
Forecast bees_forecast(const BeesJudge *judge, const BeesPosition *position,
                       const int worths[SEATS_MAX]);

/* For a game that is not over. The grid starts as all zeros. */
Forecast bees_glance_forecast(BeesGrid *grid, const Bees *game);
