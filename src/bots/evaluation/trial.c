#include "bots/evaluation/trial.h"

#include <string.h>

enum { FIRST_WEIGHT = 24, DEALS_PER_CULL = 16, DEALS_MIN = 64, SWING = TRIAL_CERTAIN / 16 };

/* The standard errors at which a trial ends. A move with no rival left needs less care. */
static const double fine_error = 0.001;
static const double lone_error = 0.005;

static void add_weights(double sums[SEATS_MAX], const Candidates *candidates,
                        const Finding *finding, int deals) {
    double chances[SEATS_MAX];
    finding_chances(finding, candidates->seat, candidates->seats, chances);
    for (int seat = 0; seat < candidates->seats; seat++)
        sums[seat] += chances[seat] * deals;
}

void trial_start(Trial *trial, Candidates *candidates) {
    *trial = (Trial){.contest = {.running = set_below(candidates->count),
                                 .first_weight = FIRST_WEIGHT,
                                 .swing = SWING}};
    for (int i = 0; i < candidates->count; i++) {
        trial->contest.firsts[i] = candidates->at[i].found.worth;
        add_weights(trial->weights[i], candidates, &candidates->at[i].found, FIRST_WEIGHT);
    }
    candidates->settled = candidates_is_solved(candidates);
}

/* Takes a candidate's last playout into its finding. */
static void absorb(Trial *trial, Candidates *candidates, int index) {
    Candidate *candidate = &candidates->at[index];
    Finding *found = &candidate->found;
    trial->squares[index] += (double)candidate->fresh.worth * candidate->fresh.worth;
    if (found->exact)
        return;
    found->worth = contest_worth(&trial->contest, index);
    found->chance = (double)found->worth / TRIAL_CERTAIN;
    add_weights(trial->weights[index], candidates, &candidate->fresh, 1);
    memcpy(found->weights, trial->weights[index], sizeof found->weights);
}

/* To be listed, a move must beat its twin if that is listed, or else the last that is. */
static void cull(Contest *contest, Candidates *candidates) {
    int best[OPINION_MOVES];
    int count = candidates_best(candidates, best);
    for (Set rest = contest->running; rest;) {
        int index = set_take(&rest);
        Candidate *candidate = &candidates->at[index];
        int place = 0;
        while (place < count - 1 && candidates->at[best[place]].kin != candidate->kin)
            place++;
        if (candidate_is_pinned(candidate) || !contest_trails(contest, index, best[place]))
            continue;
        contest->running &= ~set_of(index);
        candidate->found.outranked = true;
    }
}

static bool is_settled(const Trial *trial) {
    const Contest *contest = &trial->contest;
    double most = (set_size(contest->running) == 1 ? lone_error : fine_error) * TRIAL_CERTAIN;
    bool fine = contest->deals >= DEALS_MIN;
    for (Set rest = contest->running; rest;) {
        int index = set_take(&rest);
        double mean = (double)contest->sums[index] / contest->deals;
        fine &= trial->squares[index] / contest->deals - mean * mean < most * most * contest->deals;
    }
    return fine || contest->deals >= CONTEST_DEALS_MAX;
}

static void finish_deal(Trial *trial, Candidates *candidates) {
    Contest *contest = &trial->contest;
    for (Set rest = contest->running; rest;)
        absorb(trial, candidates, set_take(&rest));
    /* Each step of depth is twice the deals. */
    candidates->depth = 2 + set_last((Set)contest->deals);
    if (contest->deals % DEALS_PER_CULL == 0) {
        cull(contest, candidates);
        candidates->settled = is_settled(trial);
    }
}

/* A sampler's findings, as the worths that a contest takes. */
typedef struct {
    Candidates *candidates;
    const Sampler *sampler;
} Run;

static void deal(void *context) {
    const Sampler *sampler = ((Run *)context)->sampler;
    sampler->deal(sampler->context);
}

static int play_out(void *context, int entrant) {
    Run *run = context;
    Candidate *candidate = &run->candidates->at[entrant];
    candidate->fresh = candidate->found.exact
                           ? candidate->found
                           : run->sampler->play_out(run->sampler->context, candidate);
    return candidate->fresh.worth;
}

static bool is_spent(void *context) {
    const Sampler *sampler = ((Run *)context)->sampler;
    return sampler->is_spent(sampler->context);
}

void trial_run(Trial *trial, Candidates *candidates, const Sampler *sampler) {
    Playouts playouts = {deal, play_out, is_spent, &(Run){candidates, sampler}};
    while (!candidates->settled && contest_play_deal(&trial->contest, &playouts))
        finish_deal(trial, candidates);
}
