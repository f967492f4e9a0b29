/* What a game's bots are made of. */
#pragma once

#include "bots/analyst.h"

/* One decision. */
typedef struct {
    const Game *game;
    const State *view;
    int seat;
    int skill;       /* from 0 to TOP_SKILL */
    MoveList *moves; /* the seat's moves, at least one; a strategy may reuse the list */
    Random *random;
    Deadline deadline;
    void *memory; /* the strategy's own, all zeros at first, kept from move to move */
    BotLimits limits;
} Choice;

/* The limits of a search whose skill has `own`. */
static inline BotLimits choice_limits(const Choice *choice, BotLimits own) {
    return (BotLimits){choice->limits.nodes ? choice->limits.nodes : own.nodes,
                       choice->limits.depth ? choice->limits.depth : own.depth};
}

typedef bool Chooser(Choice *choice, Move *move);

/* The move that scores the most at once. */
Chooser choose_most_points;

/* A game's analyst, by the contracts in analyst.h. The opinion starts as all zeros, and `estimate`
 * is never given a finished game. */
typedef struct {
    void (*rate)(Choice *choice, const Question *question, Opinion *opinion);
    void (*estimate)(void *memory, const State *state, double chances[SEATS_MAX]);
    uint64_t (*hash_weights)(void);
    size_t memory_size;
    int version; /* raised by any change to its search, so that stored reviews are redone */
    uint64_t nodes_per_second; /* on the machine of docs/performance.md */
} AnalystKind;

/* Where a chooser is NULL, `random` takes any move, and the other two the most points. */
typedef struct {
    const Game *game;
    Chooser *random, *greedy, *search;
    bool (*is_shunned)(const State *view, Move move); /* legal, but no bot plays it; may be NULL */
    size_t memory_size;
    const Ladder *ladder;       /* NULL for a game without rivals */
    const AnalystKind *analyst; /* NULL for a game that is not analysed */
} Strategy;

/* All zeros for a game without one. */
Strategy strategy_of(const Game *game);

/* Keeps the best of the moves that it is offered, and breaks ties at random. */
typedef struct {
    Move move;
    int worth;
    int ties; /* 0 until a move is offered */
} Best;

static inline void best_offer(Best *best, Move move, int worth, Random *random) {
    if (!best->ties || worth > best->worth)
        *best = (Best){move, worth, 1};
    else if (worth == best->worth && !random_below(random, ++best->ties))
        best->move = move;
}

extern const Strategy hive_strategy;
extern const Strategy triominos_strategy;
extern const Strategy turns_strategy;
extern const Strategy race_strategy;
extern const Strategy puzzle_strategy;
extern const Strategy bees_strategy;

extern const Ladder hive_ladder, triominos_ladder, turns_ladder, race_ladder, bees_ladder;
