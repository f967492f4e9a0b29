/* A Hive puzzle: a position with a forced win that only one first move keeps as fast. */
#pragma once

#include "games/hive/hive.h"

enum {
    PUZZLE_ID_SIZE = 9,
    PUZZLE_LENGTH_MAX = 4,
    PUZZLE_PLIES_MAX = 2 * PUZZLE_LENGTH_MAX - 1,
    PUZZLE_SOLUTION_TEXT_MAX = PUZZLE_PLIES_MAX * MOVE_TEXT_MAX
};

typedef struct {
    char id[PUZZLE_ID_SIZE];
    int length; /* in the solver's own moves */
    int difficulty;
    Set themes;
    char solution[PUZZLE_SOLUTION_TEXT_MAX]; /* with semicolons between the moves */
    const char *game;                        /* a GameString, which is someone else's */
} Puzzle;

static inline int puzzle_plies(const Puzzle *puzzle) {
    return 2 * puzzle->length - 1;
}

/* An id follows from the GameString alone. */
void puzzle_name(Puzzle *puzzle);

/* A line of id, length, difficulty, themes, solution and game, with tabs between them. Reading
 * checks no move, and leaves the puzzle pointing into the line. */
void puzzle_format(const Puzzle *puzzle, Text *out);
bool puzzle_parse(const char *line, Puzzle *puzzle);

/* Adds `id`, `length`, `difficulty` and `themes` to the open object. */
void puzzle_write_facts(const Puzzle *puzzle, Json *json);

/* Adds moves with semicolons between them as a list. */
void puzzle_write_moves(const char *moves, const char *key, Json *json);

/* Reads a move, checks it and plays it. */
bool puzzle_play(HiveState *state, const char *text, HiveMove *move, Error *error);

/* Sets a state up, and plays the game so far on it. */
bool puzzle_set_up(const Puzzle *puzzle, HiveState *state, Error *error);

/* Reads the solution, which must be legal from that state. */
bool puzzle_read_solution(const Puzzle *puzzle, const HiveState *state,
                          HiveMove solution[PUZZLE_PLIES_MAX], Error *error);
