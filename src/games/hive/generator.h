/* The Hive move generator. The files in generator/ hold its one source, which is compiled for AVX2,
 * for any processor, and for hives too long for the narrow window. Nothing here allocates. */
#pragma once

#include "games/hive/position.h"

/* The legal moves as sets of cells, which can be counted or staged without being listed. */
typedef struct {
    int count; /* of all the moves; with none, the side must pass */
    int origin;
    bool wide;
    uint32_t entering; /* the pieces that may enter, on any of `entries` */
    uint32_t moving;   /* the pieces that may move or be thrown, to any of their `targets` */
    uint32_t unpinned; /* the pieces of both colours that could be lifted, once the queen is down */
    uint64_t entries[HIVE_WIDE_WORDS];
    uint64_t targets[HIVE_PIECES][HIVE_WIDE_WORDS];
} HiveMoveSets;

typedef struct {
    const char *name;

    /* Finds the moves of a position that is not decided. */
    void (*generate)(const HivePosition *position, HiveMoveSets *sets);

    /* Lists those moves, or the pass, and returns how many. */
    int (*list)(const HiveMoveSets *sets, HiveMove moves[HIVE_MOVES_MAX]);
    void (*make)(HivePosition *position, HiveMove move, HiveUndo *undo);
    void (*unmake)(HivePosition *position, HiveMove move, const HiveUndo *undo);

    /* Counts the move paths of a depth. The last ply is counted, not played. */
    uint64_t (*perft)(HivePosition *position, int depth);
} HiveGenerator;

extern const HiveGenerator hive_portable_generator;

/* The fastest generator that this processor runs. */
const HiveGenerator *hive_generator(void);

/* Generates and lists. */
int hive_legal_moves(const HivePosition *position, HiveMove moves[HIVE_MOVES_MAX]);

/* How many places a piece on the board can go to. */
int hive_mobility(const HiveMoveSets *sets, int piece);
