/* Glicko-2, as Glickman describes it, with the figures of docs/ratings.md. */
#pragma once

#include "core/game.h"

typedef struct {
    double value, deviation, volatility;
} Rating;

#define FIRST_RATING ((Rating){1500, 500, 0.09})

enum { PROVISIONAL_DEVIATION = 110 };

typedef struct {
    Rating rival;
    double score; /* 1, 0.5 or 0 */
} Encounter;

/* A rating after one period with at least one encounter. `tau` holds the volatility back. */
Rating glicko_update(Rating rating, const Encounter *encounters, int count, double tau);

/* Rates one game as a period in which each seat met each other. A lower rank is a win. */
void rate_game(const Rating *before, const int *ranks, int seats, Rating *after);

/* The same rating, less sure after so many milliseconds without a game. */
Rating rating_after_rest(Rating rating, int64_t milliseconds);

/* The milliseconds of rest after which it is provisional; 0 if it is so now. */
int64_t rating_firm_for(Rating rating);
