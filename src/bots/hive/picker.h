/* Hands out a position's moves in stages, as the first few often spare it rating the rest. */
#pragma once

#include "games/hive/generator.h"

enum { PICKER_HINTS = 3 };

typedef struct {
    HiveMove hints[PICKER_HINTS]; /* moves that were good elsewhere; HIVE_PASS for none */
    int next_hint;
    bool listed;
    int count, left;
    int top_rating;
    int best;      /* of the `ratings` that are left */
    int shortfall; /* how far the last move's rating was below the top; 0 for a hint */
    HiveMoveSets sets;
    HiveMove moves[HIVE_MOVES_MAX];
    int ratings[HIVE_MOVES_MAX];
} Picker;

struct Worker;

/* `best` is the move from the table. */
void picker_start(struct Worker *worker, int height, HiveMove best);
bool picker_next(struct Worker *worker, int height, HiveMove *move);

/* Credits a move that refuted a line, and debits those tried before it. */
void picker_learn(struct Worker *worker, int height, int depth, HiveMove move,
                  const HiveMove *failed, int failed_count);
