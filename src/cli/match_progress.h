/* Shows on standard error how far a match has come: a bar in a terminal, or else a line now and
 * then. */
#pragma once

#include "arena/results.h"

typedef struct {
    const Results *results;
    int done, total;
    int done_before; /* by an earlier run, so they say nothing of the pace */
    double score;    /* the first player's sum */
    double started, shown_at;
    bool in_terminal, on_screen;
} Progress;

Progress progress_start(const Results *results, int games_left);
void progress_add(Progress *progress, const GameOutcome *outcome);

/* Takes the bar off the screen, to make way for other text. */
void progress_clear(Progress *progress);
