/* What `waggle solve` is asked to solve. */
#pragma once

#include "games/honeycombs/comb.h"

/* From the command line. A text is NULL, and the seat 0, where none was given. */
typedef struct {
    const char *tile_file, *record_file, *encoding, *hand;
    int seat; /* from 1 */
    bool racing;
} ProblemFlags;

typedef struct {
    TileSet tiles;
    Comb comb; /* tidy */
    Set hand;
    bool racing;
    int tidied; /* how many tiles tidying took from the record's comb */
} Problem;

/* Reads the files and the hand, or complains. */
bool problem_load(Problem *problem, const ProblemFlags *flags);
