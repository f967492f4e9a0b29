/* Judges a move that someone tries in a puzzle, in as many slices of time as that takes. */
#pragma once

#include "puzzles/line.h"

typedef enum {
    ATTEMPT_RIGHT,
    ATTEMPT_SLOWER,   /* it is proved to win, but later */
    ATTEMPT_UNPROVED, /* it does not win in time, but keeps such a lead that it may win later */
    ATTEMPT_WRONG,
    ATTEMPT_VERDICTS
} AttemptVerdict;

enum { ATTEMPT_MEGABYTES = 8 };

typedef struct {
    /* The answer. The line begins with the move. It goes on to the win if there is one; and else
     * with a defence that leaves none in time, unless the move has ended the game. */
    AttemptVerdict verdict;
    WinningLine line;

    int allowed; /* the plies that may follow the move */
    int claimed; /* the plies that the proof in hand is of; 0 once the verdict is known */
    HiveMove defence;
    HiveEngine *engine;
    char memory[HIVE_ENGINE_SIZE(ATTEMPT_MEGABYTES, 1)];
} Attempt;

/* Begins an attempt that is all zeros, of a legal move that should win within `plies`, itself
 * included. They are PUZZLE_PLIES_MAX at most. */
void attempt_start(Attempt *attempt, const HiveState *state, HiveMove move, int plies);

/* Works until the deadline, or a quarter of a second past it in looking for a slower win. True once
 * there is an answer. */
bool attempt_go_on(Attempt *attempt, Deadline deadline);

const char *attempt_verdict_name(AttemptVerdict verdict);
