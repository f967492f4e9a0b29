/* One position of the search. */
#pragma once

#include "bots/hive/worker.h"

enum { FAILED_MAX = 24, DEFERRED_MAX = 16 };

/* A move, how many came before it, and how far its rating is below the best. */
typedef struct {
    HiveMove move;
    int rank, shortfall;
} Candidate;

typedef struct {
    int height, depth;
    int alpha, beta;
    bool principal; /* its window is open, so its line matters */
    uint64_t key;
    bool known;
    Finding finding; /* the table's, if `known`; then its own */
    Correction correction;
    int evaluation; /* the finding's, corrected */
    int outlook;    /* that, or a better guess from the table */
    int best_score;
    HiveMove best_move;
    int failed_count, deferred_count;
    HiveMove failed[FAILED_MAX];
    Candidate deferred[DEFERRED_MAX]; /* which another thread had claimed */
} Node;

static inline void worker_play(Worker *worker, int height, HiveMove move, HiveUndo *undo) {
    worker->frames[height].move = move;
    worker->engine->generator->make(&worker->position, move, undo);
}

/* Finds the best score and move, unless the worker stops first. */
void node_search_moves(Worker *worker, Node *node);
