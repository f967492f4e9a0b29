/* What the parts of the optimiser share. */
#pragma once

#include "bots/honeycombs/bench.h"
#include "bots/honeycombs/solver.h"

typedef struct {
    Layout layout;
    int worth;
} Draft;

typedef struct {
    const CombTask *task;
    const CombEffort *effort;
    Random *random;
    Bench bench;
    Draft best;
    Draft current; /* the one being reworked, which may be a little worse */
    uint64_t nodes;
    uint64_t next_poll;
    bool stopped;
} Search;

/* Asks the deadline and the budget whether to stop. */
void search_poll(Search *search);

/* Counts work. False once the search must stop. */
static inline bool search_spend(Search *search, int nodes) {
    search->nodes += (uint64_t)nodes;
    if (search->nodes >= search->next_poll)
        search_poll(search);
    return !search->stopped;
}

/* The worth of the bench's outline. */
static inline int search_worth(const Search *search) {
    const Outline *outline = &search->bench.outline;
    return outline->points + search->task->tile_worth * outline->count;
}

static inline bool search_allows_singles(const Search *search, int singles) {
    return singles <= 1 || !search->task->limit_singles;
}

/* Makes a layout the current one, and the best if it is. */
void search_adopt(Search *search, const Layout *layout, int worth);

/* Empty spots, in the order in which they are to be filled. */
typedef struct {
    int count;
    Spot spots[HONEY_TILES];
} Shape;

/* Lays the hand one tile at a time, each for the most points among `glance` tiles (0 for all). */
void sketch_comb(Search *search, int glance);

/* The best of so many compact shapes of `wanted` spots, round the tiles on the bench. */
void draw_shape(Search *search, int wanted, int tries, Shape *shape);

typedef struct {
    Layout layout;
    bool found;
    bool finished; /* it did not run out of nodes */
    int reached;   /* the most spots that it got past */
} Filling;

/* Looks for tiles for a shape that has been added to the bench's outline, and lays none. It may
 * leave spots empty that cost up to `slack` points in all, and finds the least such cost that it
 * can. */
Filling fill_shape(Search *search, const Shape *shape, int slack, uint64_t nodes);

/* Goes through every way to add to the bench that is worth more than `floor`, and adopts each that
 * is better than the last. True if it came to the end within its nodes. */
bool exhaust_shapes(Search *search, int floor, uint64_t nodes);

/* No way to add to the bench is worth more. */
int bound_worth(Search *search);
