/* From what a network foretells to chances of winning between equal players. */
#pragma once

#include "core/game.h"

enum { STAGE_MEASURES = 10 };

typedef struct {
    int seats;
    int judge; /* the seat whose judgement it is, or NO_SEAT */
    double totals[SEATS_MAX];
    double stage[STAGE_MEASURES]; /* the game's own measures of how much is still to come */
} Forecast;

/* A seat's chance goes as exp(total × sharpness). The judge's is less by exp(optimism), as a
 * network that learnt against some weak rivals thinks too well of whoever asks it. The optimism and
 * the logarithm of the sharpness are weighted sums of the stage, fitted by tools/fit_chances.c. */
typedef struct {
    double sharpness[STAGE_MEASURES];
    double optimism[STAGE_MEASURES];
} StageWeights;

double forecast_sharpness(const Forecast *forecast, const StageWeights *weights);
void forecast_chances(const Forecast *forecast, const StageWeights *weights,
                      double chances[SEATS_MAX]);
