/* Best play to the end of a forced win: the fastest attack, against the longest defence. */
#pragma once

#include "bots/hive/proof.h"
#include "puzzles/puzzle.h"

enum { WINNING_LINE_MAX = HIVE_HEIGHT_MAX };

typedef struct {
    HiveState state; /* after the moves */
    int winner;
    int left; /* the plies to the win, which must be exact */
    int count;
    HiveMove moves[WINNING_LINE_MAX];
    char text[WINNING_LINE_MAX * MOVE_TEXT_MAX]; /* with semicolons between the moves */
} WinningLine;

/* Starts with a legal move of the side that is to win. */
void winning_line_start(WinningLine *line, const HiveState *state, HiveMove move);
void winning_line_add(WinningLine *line, HiveMove move);

/* Adds the plies that are left. False if a limit came first; it can then be asked again. */
bool winning_line_finish(WinningLine *line, HiveEngine *engine, const HiveLimits *limits);
