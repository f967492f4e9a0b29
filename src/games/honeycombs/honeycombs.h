/* The three ways to play Honeycombs. Each state begins with its TileSet. */
#pragma once

#include "games/honeycombs/moves.h"

/* One Big Honeycomb. */
typedef struct {
    TileSet tiles;
    Pool pool;
    Set passed; /* since the last tile was laid */
    Set drawn;  /* the tile that each seat drew after its last lay */
    int seats;
    int on_turn;
    int owed;      /* who gets the next tile from the bag: a seat, HONEY_TO_TABLE or NO_SEAT */
    int may_extra; /* the seat that has just laid on its own turn, or NO_SEAT */
    int scores[SEATS_MAX];
    Comb comb;
} HoneyTurns;

typedef enum { RACE_DEALING, RACE_RUNNING, RACE_OVER } RacePhase;

/* Worker Bee. */
typedef struct {
    TileSet tiles;
    Pool pool;
    int seats;
    int rounds, minutes;
    int round; /* from 1 */
    RacePhase phase;
    int scores[SEATS_MAX];
    Comb combs[SEATS_MAX]; /* a finished round stays until the next deal begins */
} HoneyRace;

typedef struct {
    TileSet tiles;
    Set loose; /* the tiles that are not in the comb */
    Set done;  /* since the last lay or lift */
    int seats;
    Comb comb;
} HoneyPuzzle;

/* No comb of 52 tiles can score more. */
enum { HONEY_PERFECT_SCORE = 281 };

extern const Game honeycombs_turns_game;
extern const Game honeycombs_race_game;
extern const Game honeycombs_puzzle_game;
