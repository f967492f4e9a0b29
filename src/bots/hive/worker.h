/* One thread's search, as the files of the engine share it. */
#pragma once

#include "bots/hive/claims.h"
#include "bots/hive/corrections.h"
#include "bots/hive/picker.h"
#include "bots/hive/search.h"
#include "bots/hive/transpositions.h"

/* How far back in the game the search looks for a repetition. */
enum { PAST_PLIES = 100 };

/* What the search keeps at each height above the root. */
typedef struct {
    HiveMove move; /* the one being tried */
    HiveMove killers[2];
    bool surveyed; /* whether the next two are of this position */
    HiveSurvey survey;
    HiveFeatures features;
    HiveLine line; /* the best from here */
    Picker picker;
} Frame;

/* How far the depth in hand has come, for a search that is resumed. */
typedef struct {
    HiveResult result;
    int line;               /* the one being searched */
    int alpha, beta, width; /* its window; the width is 0 between lines */
} Iteration;

typedef struct Worker {
    HiveEngine *engine;
    HivePosition position;
    bool leads; /* the first thread watches the limits, and gives the answer */
    bool may_stop, stopped;
    uint64_t nodes;
    _Atomic uint64_t nodes_told; /* for the first thread to read */
    Iteration iteration;
    HiveResult found; /* by a thread other than the first */
    int root_depth;
    int root_side;
    HiveMove root_hint;
    int taken_count;
    HiveMove taken[HIVE_LINES_MAX]; /* root moves that have a line already */
    const HiveMove *only;           /* the one root move to search, or NULL */
    int past;                       /* how many of `keys` come from the game itself */
    uint64_t keys[PAST_PLIES + HIVE_HEIGHT_MAX + 1];
    uint16_t rests[PAST_PLIES + HIVE_HEIGHT_MAX + 1]; /* the resting cell of each */
    HiveAccumulator accumulators[2]; /* by the side to move, so that siblings follow each other */
    int16_t history[HIVE_PIECES * HIVE_CELLS]; /* by move */
    Corrections corrections;
    Frame frames[HIVE_HEIGHT_MAX + 2];
} Worker;

struct HiveEngine {
    const HiveNetwork *network;
    const HiveGenerator *generator;
    const HiveInference *inference;
    Transpositions table;
    int threads;
    Worker *workers;

    /* Of the search in hand. */
    const HiveState *state;
    const HiveLimits *limits;
    uint64_t salt; /* keeps apart the table's findings under other rules or limits */
    bool shared;   /* between threads */
    atomic_bool finished;
    HiveResult result;
    Claims claims;
};

/* Sets the first thread at the root of a proof, which the limits may stop at any time. */
Worker *engine_begin_proof(HiveEngine *engine, const HiveState *state, const HiveLimits *limits);

/* Whether its nodes or its time have run out. */
bool worker_is_spent(const Worker *worker);

/* Counts a node, and says whether the search must end. */
bool worker_must_stop(Worker *worker);

/* Whether the position is a repetition of the one at an index of `keys`. */
static inline bool worker_is_back_at(const Worker *worker, int index) {
    return worker->keys[index] == worker->position.key &&
           hive_rests_alike(&worker->position, worker->rests[index]);
}

/* How often the position at a height has come before, in the game or on the way there. */
int worker_repeats(Worker *worker, int height);

/* The mover's score once a queen is surrounded, if only one is. */
int worker_final_score(const Worker *worker, int height);

/* Fills in the survey and the features of a height's frame, unless they are there. */
Frame *worker_survey(Worker *worker, int height);
int worker_evaluate(Worker *worker, int height);

/* Principal variation search. It leaves its best line in the height's frame. */
int worker_search(Worker *worker, int height, int depth, int alpha, int beta);

/* Whether the mover can surround the other queen, and not its own, at once. */
bool worker_wins_at_once(Worker *worker, const HiveMoveSets *sets, HiveMove *move);

/* Searches every line of up to `plies` with no pruning that could be wrong, for a win by the root's
 * side or, without `for_mover`, by the other. If it finds one, the root's frame has a line of it.
 */
bool worker_prove(Worker *worker, bool for_mover, int plies);

static inline void line_join(HiveLine *line, HiveMove move, const HiveLine *rest) {
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof move);
    line->length = rest->length + 1;
}
