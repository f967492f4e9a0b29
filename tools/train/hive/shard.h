/* A file of self-play games. Games are appended whole, so a cut leaves at most one in part. */
#pragma once

#include "games/hive/hive.h"

#include <stdio.h>

enum { SHARD_PLIES_MAX = 200, UNSEARCHED = INT16_MIN };

typedef struct {
    HiveMove played, best;
    int16_t score;  /* the mover's, or UNSEARCHED */
    uint16_t whole; /* 1 if the search weighed every move, and not only the likeliest */
} ShardPly;

typedef struct {
    uint8_t type;
    uint8_t tournament;
    int8_t result; /* for White: 1, 0 or -1 */
    uint8_t length;
    ShardPly plies[SHARD_PLIES_MAX];
} ShardGame;

/* False at the end of the file, or of its whole games. */
bool shard_read(FILE *file, ShardGame *game);

/* How many of its positions were searched; -1 if it has a move that is not legal. */
int game_check_moves(const ShardGame *game);

bool shard_write(FILE *file, const ShardGame *game);

typedef struct {
    ShardGame *games;
    int count;
    long positions; /* that were searched */
} Corpus;

/* Reads the shards, and checks every move. */
bool corpus_load(Corpus *corpus, char **paths, int count, Error *error);

float win_chance_of(int score);

/* A position of a game, and what the searches said of it. */
typedef struct {
    const HivePosition *position;
    HiveMove best;
    bool whole;
    float win_chance; /* the mover's */
} Example;

/* A position's win chance is its own score's, mixed with `hindsight` parts of the next position's,
 * or at the end of the result. A move that strays tells nothing of the position before it. A small
 * part of every chance is the result itself, discounted by its distance. */
void game_visit(const ShardGame *game, float hindsight,
                void (*visit)(void *context, const Example *example), void *context);
