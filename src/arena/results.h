/* The outcomes of a match's games, and what they add up to. */
#pragma once

#include "arena/match.h"
#include "arena/ratings.h"

typedef struct {
    const Game *game;
    int players, seats;
    char names[PLAYERS_MAX][PLAYER_NAME_MAX];
    GameOutcome *outcomes; /* by number */
    int games;

    /* The test takes whole sets in their order, so its end does not depend on which finish first.
     */
    const Sprt *sprt; /* may be NULL */
    Sample tested;
    SprtState test;
} Results;

typedef struct {
    int wins, draws, losses; /* a draw is a win that is shared */
    Sample score;            /* a game's one point is split among its winners */
    Sample points;
    Thinking thinking;
    int faults[FAULT_KINDS];     /* the first counts those of all kinds */
    Sample against[PLAYERS_MAX]; /* its score in the games with each rival */
} PlayerTotals;

typedef struct {
    int games;
    int reached_limit;
    int repeats; /* games that are the same, ply for ply and seat for seat, as another */
    double plies;
    PlayerTotals players[PLAYERS_MAX];
} Totals;

/* Results start as all zeros, but for the game, the players, the seats and the test. This makes
 * room for at least so many games. */
bool results_reserve(Results *results, int games, Error *error);
void results_destroy(Results *results);

bool results_has(const Results *results, int number);
void results_add(Results *results, int number, const GameOutcome *outcome);

/* False when all win or lose together. */
bool results_are_contested(const Results *results);

/* Adds up the games played; or once the test has ended, those that it took. */
Totals results_totals(const Results *results);

/* Whether there are more players than seats, and so ratings. */
bool results_are_rated(const Results *results);
bool results_rate(const Results *results, Estimate ratings[PLAYERS_MAX], Error *error);

/* A place's part of a game's one point. */
double outcome_share(const GameOutcome *outcome, int place);
