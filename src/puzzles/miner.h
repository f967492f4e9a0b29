/* Finds the puzzles in a game of Hive. */
#pragma once

#include "bots/hive/search.h"
#include "puzzles/puzzle.h"
#include "records/record.h"

typedef struct {
    uint64_t nodes; /* the most that one proof may take */

    /* The puzzle is good until this returns. */
    void (*on_puzzle)(void *context, const Puzzle *puzzle);
    void *context;

    int64_t unproved; /* counts the wins that were left for want of nodes */
} Mining;

/* Goes through a Hive record's main line. What it finds depends on that game alone. False when
 * memory runs out. */
bool puzzles_mine(const Record *record, Mining *mining);
