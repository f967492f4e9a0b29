/* From the points that a network foretells to chances of winning. */
#pragma once

#include "core/game.h"

enum { STAGE_MEASURES = 10 };

/* A seat's chance goes as exp(total × sharpness), and the logarithm of the sharpness is a weighted
 * sum of measures of the game's stage. tools/fit_chances.c fits the weights to self-play. */
typedef struct {
    int seats;
    double totals[SEATS_MAX];
    double stage[STAGE_MEASURES];
} Forecast;

double forecast_sharpness(const Forecast *forecast, const double weights[STAGE_MEASURES]);
void forecast_chances(const Forecast *forecast, const double weights[STAGE_MEASURES],
                      double chances[SEATS_MAX]);
