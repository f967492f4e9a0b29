/* Evaluates the candidates while tiles are hidden, by playing them out over the same deals. */
#pragma once

#include "bots/evaluation/candidates.h"
#include "bots/evaluation/contest.h"

/* A worth in a trial is the mover's chance in these units, and may add a trifle for its points. */
enum { TRIAL_CERTAIN = 1 << 20 };

typedef struct {
    void (*deal)(void *context);
    Finding (*play_out)(void *context, const Candidate *candidate); /* over the last deal */
    bool (*is_spent)(void *context);
    void *context;
} Sampler;

typedef struct {
    Contest contest;
    double squares[CONTEST_MAX];
    double weights[CONTEST_MAX][SEATS_MAX]; /* summed */
} Trial;

/* For at most CONTEST_MAX candidates. */
void trial_start(Trial *trial, Candidates *candidates);

/* Goes on until the candidates are settled or the sampler is spent. */
void trial_run(Trial *trial, Candidates *candidates, const Sampler *sampler);
