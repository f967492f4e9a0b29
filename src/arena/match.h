/* What is agreed before a match, and what each of its games comes to.
 *
 * Games count from 0, and come in sets of one for each seat. A set shares its lineup, opening and
 * shuffle, and the players move up a seat from each of its games to the next. A game depends on its
 * number and the settings alone, so games can be played in any order, anywhere. */
#pragma once

#include "arena/entrant.h"
#include "arena/lineup.h"
#include "arena/stopwatch.h"

enum { GAMES_MAX = 10000000, JOBS_MAX = 1024, SHARDS_MAX = 100000 };

typedef struct {
    Ply *plies;
    int count;
} Opening;

/* One of `count` parts of a match, from 0. */
typedef struct {
    int index, count;
} Shard;

typedef struct {
    Setup setup;
    Entrant players[PLAYERS_MAX];
    int player_count; /* more than the seats, in a round robin */
    int games;
    uint64_t seed;
    Shard shard;
    TimeKind clock;
    int ply_limit;
    double margin;   /* how late an engine's move may be */
    double patience; /* how long an engine may be silent */

    Opening *openings; /* the cycles of sets take these in turn; there may be none */
    int opening_count, opening_capacity;
    int random_plies; /* played after the opening */
} Match;

/* The ways in which an engine forfeits a game. */
typedef enum {
    FAULT_NONE,
    FAULT_HANG,
    FAULT_DEATH,
    FAULT_FLOOD,
    FAULT_ILLEGAL,
    FAULT_REFUSAL,
    FAULT_TIME,
    FAULT_KINDS
} Fault;

/* The time that a player took over its moves. */
typedef struct {
    int64_t moves;
    double total, longest;
} Thinking;

/* This is by place in the game's lineup, and not by seat. */
typedef struct {
    Set winners; /* empty for a game that has not been played */
    int points[SEATS_MAX];
    Thinking thinking[SEATS_MAX];
    Fault fault;
    int culprit; /* the place whose fault it was */
    bool reached_limit;
    int plies;
    uint64_t log_key;
} GameOutcome;

void match_destroy(Match *match);

/* Adds a table's log as an opening, if it suits the match. */
bool match_add_opening(Match *match, const Table *table, Error *error);

static inline Lineup match_lineup(const Match *match, int game) {
    return lineup_of_game(match->player_count, match->setup.seats, game);
}

/* Sets are dealt out to the shards in turn. */
static inline bool shard_has(Shard shard, int seats, int game) {
    return game / seats % shard.count == shard.index;
}

const char *fault_name(Fault fault);

/* A hash of plies, to tell games apart. */
uint64_t plies_key(const Ply *plies, int count);

/* Fills in all that a finished game's table can tell. */
void outcome_settle(GameOutcome *outcome, const Table *table, int number);

/* Reads `2/8`, which counts from 1. */
bool shard_parse(const char *text, Shard *shard);
