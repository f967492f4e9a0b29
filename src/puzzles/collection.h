/* The puzzles that ship in the program, from puzzles.tsv. */
#pragma once

#include "puzzles/puzzle.h"

extern const char *const shipped_puzzles[];
extern const int shipped_puzzle_count;

Puzzle collection_get(int index);

/* A puzzle's place, or -1. */
int collection_find(const char *id);

typedef struct {
    int level;
    Set themes;       /* it must have them all */
    const bool *seen; /* by place; these are chosen only when no other is left */
} PuzzleWish;

/* The place of a puzzle whose difficulty is near the level, or -1 if none has the themes. */
int collection_choose(PuzzleWish wish, Random *random);

/* The place of a day's puzzle: a win in 2 or 3, of which none comes twice before all have come.
 * Days count from 1970. */
int collection_daily(int day);
