#include "arena/statistics.h"

#include <math.h>

/* A few sets that happen to agree do not prove that all would, so the spread is reckoned as if this
 * many more had gone wholly one way or the other. */
static const double doubtful_sets = 2;

void sample_add(Sample *sample, int games, double total) {
    sample->sets++;
    sample->games += games;
    sample->total += total;
    sample->games_squared += (double)games * games;
    sample->total_squared += total * total;
    sample->product += games * total;
}

/* The sum of squares of the sets' means about the whole mean, with a short set weighing less. */
static double scatter(const Sample *sample) {
    double mean = sample->total / sample->games;
    double size = sample->games / sample->sets;
    double squares =
        sample->total_squared - 2 * mean * sample->product + mean * mean * sample->games_squared;
    return fmax(squares, 0) / (size * size);
}

/* The variance of a set's mean score, given the most that it could be. */
static double set_variance(const Sample *sample, double widest) {
    return (scatter(sample) + doubtful_sets * widest) / (sample->sets - 1 + doubtful_sets);
}

/* Wilson's interval, for as many independent wins and losses as would be worth these sets. */
Estimate estimate_score(const Sample *sample) {
    if (sample->sets < 1)
        return (Estimate){0.5, 0, 1};
    double mean = fmin(sample->total / sample->games, 1);
    double widest = mean * (1 - mean);
    double trials = sample->sets * (widest > 0 ? widest / set_variance(sample, widest) : 1);
    double pull = Z95 * Z95 / trials;
    double centre = (mean + pull / 2) / (1 + pull);
    double reach = sqrt(pull * widest + pull * pull / 4) / (1 + pull);
    return (Estimate){mean, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

/* Student's t at 97.5%: the first few exactly, and the rest by a series good to 0.3%. */
static double student95(double freedom) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776};
    if (freedom <= 4)
        return first[(int)freedom - 1];
    return Z95 + 2.372 / freedom + 2.823 / pow(freedom, 2) + 2.556 / pow(freedom, 3);
}

Estimate estimate_mean(const Sample *sample) {
    double mean = sample->sets > 0 ? sample->total / sample->games : 0;
    double freedom = sample->sets - 1;
    double reach =
        freedom > 0 ? student95(freedom) * sqrt(scatter(sample) / freedom / sample->sets) : 0;
    return (Estimate){mean, mean - reach, mean + reach};
}

double elo_of_score(double score, int players) {
    if (score <= 0 || score >= 1)
        return score <= 0 ? -ELO_MAX : ELO_MAX;
    return fmax(-ELO_MAX, fmin(400 * log10((players - 1) * score / (1 - score)), ELO_MAX));
}

double score_of_elo(double elo, int players) {
    return 1 / (1 + (players - 1) * pow(10, -elo / 400));
}

/* The generalised test, with the sets' mean scores taken as normal. */
SprtState sprt_state(const Sprt *test, const Sample *sample, int players) {
    SprtState state = {.lower = log(test->beta / (1 - test->alpha)),
                       .upper = log((1 - test->beta) / test->alpha)};
    if (sample->sets < 1)
        return state;
    double score0 = score_of_elo(test->elo0, players);
    double score1 = score_of_elo(test->elo1, players);
    double middle = (score0 + score1) / 2;
    state.llr = sample->sets * (score1 - score0) * (sample->total / sample->games - middle) /
                set_variance(sample, middle * (1 - middle));
    state.verdict = state.llr >= state.upper   ? SPRT_H1
                    : state.llr <= state.lower ? SPRT_H0
                                               : SPRT_UNDECIDED;
    return state;
}
