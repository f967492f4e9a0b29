#include "bots/evaluation/forecast.h"

#include <math.h>

static double weigh_stage(const Forecast *forecast, const double weights[STAGE_MEASURES]) {
    double sum = 0;
    for (int i = 0; i < STAGE_MEASURES; i++)
        sum += weights[i] * forecast->stage[i];
    return sum;
}

double forecast_sharpness(const Forecast *forecast, const StageWeights *weights) {
    return exp(weigh_stage(forecast, weights->sharpness));
}

void forecast_chances(const Forecast *forecast, const StageWeights *weights,
                      double chances[SEATS_MAX]) {
    double sharpness = forecast_sharpness(forecast, weights);
    double most = forecast->totals[0];
    for (int seat = 1; seat < forecast->seats; seat++)
        most = fmax(most, forecast->totals[seat]);
    double sum = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        double optimism = seat == forecast->judge ? weigh_stage(forecast, weights->optimism) : 0;
        double strength = (forecast->totals[seat] - most) * sharpness - optimism;
        chances[seat] = seat < forecast->seats ? exp(strength) : 0;
        sum += chances[seat];
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        chances[seat] /= sum;
}
