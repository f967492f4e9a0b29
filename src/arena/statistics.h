/* Means, intervals, Elo and the sequential test. The games of a set share their luck, so the set is
 * the unit of chance here, and not the game. */
#pragma once

#include <stdbool.h>

/* 95% of a normal distribution lies within so many deviations. */
#define Z95 1.959964

/* Sums over sets. Starts as all zeros. */
typedef struct {
    double sets, games, total;
    double games_squared, total_squared, product;
} Sample;

/* A mean for each game, with its 95% interval. */
typedef struct {
    double mean, low, high;
} Estimate;

/* Adds a set, or as much of one as was played: its games, and the sum of their values. */
void sample_add(Sample *sample, int games, double total);

/* For values from 0 to 1. The interval stays between those, and never has no width. */
Estimate estimate_score(const Sample *sample);

/* For any values, such as points. With one set the interval has no width. */
Estimate estimate_mean(const Sample *sample);

/* The lead over each rival that gives such a share of the wins. It stops at ELO_MAX either way. */
enum { ELO_MAX = 1200 };
double elo_of_score(double score, int players);
double score_of_elo(double elo, int players);

/* A test of "the lead is elo0" against "it is elo1". Alpha is the chance of accepting the second
 * when the first is true, and beta that of the reverse. */
typedef struct {
    double elo0, elo1, alpha, beta;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

typedef struct {
    double llr, lower, upper; /* the log-likelihood ratio, and its bounds */
    SprtVerdict verdict;
} SprtState;

SprtState sprt_state(const Sprt *test, const Sample *sample, int players);
