#include "community/ratings/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; /* rating points to a unit of Glicko-2's own scale */
static const double PI = 3.14159265358979323846;
static const double TOLERANCE = 0.000001;
static const double TAU = 0.75;
static const double LEAST_DEVIATION = 45;
static const double PERIODS_A_MILLISECOND = 0.21436 / 86400000;

static double square(double x) {
    return x * x;
}

/* The names are the paper's. `a` is the logarithm of the old volatility's square. */
typedef struct {
    double phi, v, delta, a, tau;
} Period;

static double f(const Period *period, double x) {
    double spread = square(period->phi) + period->v + exp(x);
    return exp(x) * (square(period->delta) - spread) / (2 * square(spread)) -
           (x - period->a) / square(period->tau);
}

/* Finds the root of `f` by the Illinois algorithm. */
static double next_volatility(const Period *period) {
    double surprise = square(period->delta) - square(period->phi) - period->v;
    double kept = period->a;
    double latest = surprise > 0 ? log(surprise) : kept - period->tau;
    while (surprise <= 0 && f(period, latest) < 0)
        latest -= period->tau;
    double at_kept = f(period, kept);
    double at_latest = f(period, latest);
    while (fabs(latest - kept) > TOLERANCE) {
        double next = kept + (kept - latest) * at_kept / (at_latest - at_kept);
        double at_next = f(period, next);
        bool crossed = at_next * at_latest <= 0;
        kept = crossed ? latest : kept;
        at_kept = crossed ? at_latest : at_kept / 2;
        latest = next;
        at_latest = at_next;
    }
    return exp(kept / 2);
}

Rating glicko_update(Rating rating, const Encounter *encounters, int count, double tau) {
    double information = 0;
    double gain = 0;
    for (const Encounter *each = encounters; each < encounters + count; each++) {
        double g = 1 / sqrt(1 + 3 * square(each->rival.deviation / SCALE / PI));
        double expected = 1 / (1 + exp(-g * (rating.value - each->rival.value) / SCALE));
        information += square(g) * expected * (1 - expected);
        gain += g * (each->score - expected);
    }
    Period period = {rating.deviation / SCALE, 1 / information, gain / information,
                     log(square(rating.volatility)), tau};
    double volatility = next_volatility(&period);
    double variance = 1 / (1 / (square(period.phi) + square(volatility)) + information);
    return (Rating){rating.value + SCALE * variance * gain, SCALE * sqrt(variance), volatility};
}

static Rating bounded(Rating rating) {
    rating.deviation = fmin(fmax(rating.deviation, LEAST_DEVIATION), FIRST_RATING.deviation);
    return rating;
}

void rate_game(const Rating *before, const int *ranks, int seats, Rating *after) {
    for (int seat = 0; seat < seats; seat++) {
        Encounter encounters[SEATS_MAX];
        int count = 0;
        for (int rival = 0; rival < seats; rival++)
            if (rival != seat)
                encounters[count++] = (Encounter){
                    before[rival], ranks[seat] == ranks[rival] ? 0.5 : ranks[seat] < ranks[rival]};
        after[seat] = bounded(glicko_update(before[seat], encounters, count, TAU));
    }
}

static double variance_a_millisecond(Rating rating) {
    return square(rating.volatility * SCALE) * PERIODS_A_MILLISECOND;
}

Rating rating_after_rest(Rating rating, int64_t milliseconds) {
    rating.deviation = sqrt(square(rating.deviation) +
                            variance_a_millisecond(rating) * fmax((double)milliseconds, 0));
    return bounded(rating);
}

int64_t rating_firm_for(Rating rating) {
    double room = square(PROVISIONAL_DEVIATION) - square(rating.deviation);
    return room > 0 ? (int64_t)ceil(fmin(room / variance_a_millisecond(rating), 1e15)) : 0;
}
