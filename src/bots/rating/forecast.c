#include "bots/rating/forecast.h"

#include <math.h>

double forecast_sharpness(const Forecast *forecast, const double weights[STAGE_MEASURES]) {
    double sum = 0;
    for (int i = 0; i < STAGE_MEASURES; i++)
        sum += weights[i] * forecast->stage[i];
    return exp(sum);
}

void forecast_chances(const Forecast *forecast, const double weights[STAGE_MEASURES],
                      double chances[SEATS_MAX]) {
    double sharpness = forecast_sharpness(forecast, weights);
    double most = forecast->totals[0];
    for (int seat = 1; seat < forecast->seats; seat++)
        most = fmax(most, forecast->totals[seat]);
    double sum = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        chances[seat] =
            seat < forecast->seats ? exp((forecast->totals[seat] - most) * sharpness) : 0;
        sum += chances[seat];
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        chances[seat] /= sum;
}
