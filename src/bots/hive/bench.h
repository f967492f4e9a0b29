/* A fixed search, whose node count is the same on every processor, and changes only when the search
 * or its network does. */
#pragma once

#include "bots/hive/search.h"

enum { HIVE_BENCH_DEPTH = 12, HIVE_BENCH_MEGABYTES = 16 };

/* Has a new engine, with a table of that size, play four openings against itself at a fixed depth.
 * Returns the nodes that it searched. */
uint64_t hive_bench(HiveEngine *engine, int depth);
