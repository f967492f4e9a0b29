/* Turns the engine's score into the share of the points that people go on to win with it. */
#pragma once

#include "bots/hive/search.h"

#include <math.h>

/* The odds grow by `slope` for each unit of score at first, and more slowly past `bend`. */
typedef struct {
    double slope, bend;
} HiveChanceCurve;

/* As tools/fit_hive_chance.c found it. */
#define HIVE_CHANCE_CURVE ((HiveChanceCurve){1.43, 0.25})

/* Only a proof gives 0 or 1. */
static inline double hive_win_chance(HiveChanceCurve curve, int score) {
    if (abs(score) > HIVE_DECIDED)
        return score > 0;
    score = clamp_int(score, -HIVE_EVALUATION_MAX, HIVE_EVALUATION_MAX);
    double log_odds = curve.slope * curve.bend * asinh(score / (curve.bend * HIVE_LOGIT));
    return 1 / (1 + exp(-log_odds));
}
