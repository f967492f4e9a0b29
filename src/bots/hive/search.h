/* The Hive search: alpha-beta with iterative deepening and a transposition table. */
#pragma once

#include "bots/bot.h"
#include "games/hive/hive.h"

enum { HIVE_DEPTH_MAX = 60, HIVE_WIN = 30000, HIVE_TABLE_SIZE = 1 << 20 };

/* The best play found. A win in n plies scores HIVE_WIN - n. */
typedef struct {
    int depth, score;
    int length;
    HiveMove moves[HIVE_DEPTH_MAX + 1];
} HiveLine;

typedef struct {
    int depth;
    int noise;      /* up to this much error in each evaluation, for the weaker levels */
    uint64_t nodes; /* 0 for no limit */
    Deadline deadline;
    uint64_t seed; /* orders equal moves, and makes the noise */
    void (*on_depth)(void *context, const HiveLine *line); /* may be NULL */
    void *context;
} HiveLimits;

typedef struct {
    uint64_t key;
    HiveMove move;
    int16_t score;
    uint8_t depth, bound;
} HiveEntry;

/* What a search remembers. It starts as all zeros, and may be kept from move to move. */
typedef struct {
    HiveEntry entries[HIVE_TABLE_SIZE];
    int history[HIVE_PIECES * HIVE_CELLS]; /* by move: how often it has refuted a line */
} HiveMemory;

/* Searches a game that is not over. The first depth is always finished, whatever the limits. */
HiveLine hive_search(const HiveState *state, HiveMemory *memory, const HiveLimits *limits);
