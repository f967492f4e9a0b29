/* Rates a slate while tiles are hidden, by playing its candidates out over the same deals. */
#pragma once

#include "bots/contest.h"
#include "bots/rating/slate.h"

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
    Set due; /* those that have yet to meet the last deal */
    double squares[CONTEST_MAX];
    double weights[CONTEST_MAX][SEATS_MAX]; /* summed */
} Trial;

/* For a slate of at most CONTEST_MAX. */
void trial_start(Trial *trial, Slate *slate);

/* Goes on until the slate is settled or the sampler is spent. */
void trial_run(Trial *trial, Slate *slate, const Sampler *sampler);
