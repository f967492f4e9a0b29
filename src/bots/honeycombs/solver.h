/* Finds the best way to add tiles to a Honeycombs comb. docs/solver.md tells how. */
#pragma once

#include "bots/bot.h"
#include "games/honeycombs/comb.h"

/* A comb's worth is its points, and `tile_worth` for each of its tiles. */
typedef struct {
    const TileSet *tiles;
    const Comb *comb; /* these tiles stay where they are */
    Set hand;
    bool limit_singles; /* keep to one single match, as the race asks */
    int tile_worth;
} CombTask;

typedef struct {
    /* A first comb is built a tile at a time, with a look at this many for each; 0 for all. */
    int glance;

    /* The search for a better one. A node is about the work of trying one tile, and the depth is a
     * number of attempts, or 0 for any number. */
    BotLimits limits;
    Deadline deadline;

    /* Hears of each better comb; may be NULL. */
    void (*on_better)(void *context, int worth, int tiles);
    void *context;
} CombEffort;

typedef enum { PROOF_NONE, PROOF_BOUND, PROOF_EXHAUSTED } Proof;

/* Worth, bound and proof hold if the task's comb is in one piece, and all its sides match. */
typedef struct {
    Comb comb; /* the task's tiles, and then the new ones in a good order for laying */
    int worth; /* -1 if the task's comb has too many single matches, and no cure was found */
    int bound; /* no answer is worth more */
    Proof proof;
    uint64_t nodes;
} CombAnswer;

/* False when memory runs out. */
bool comb_solve(const CombTask *task, const CombEffort *effort, Random *random, CombAnswer *answer);
