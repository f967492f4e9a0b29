#include "bots/evaluation/trial.h"

#include <string.h>

enum { FIRST_WEIGHT = 24, DEALS_PER_WEIGHT = 8 };
enum { DEALS_PER_CULL = 16, DEALS_MIN = 64, DEALS_MAX = 1 << 14, SWING = TRIAL_CERTAIN / 16 };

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
                                 .deals_per_weight = DEALS_PER_WEIGHT}};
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
    found->worth = (int)(contest_total(&trial->contest, index) / contest_weight(&trial->contest));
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
        if (candidate_is_pinned(candidate) || !contest_trails(contest, index, best[place], SWING))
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
    return fine || contest->deals >= DEALS_MAX;
}

static void finish_deal(Trial *trial, Candidates *candidates) {
    Contest *contest = &trial->contest;
    int64_t worths[CONTEST_MAX] = {0};
    for (int i = 0; i < candidates->count; i++)
        worths[i] = candidates->at[i].fresh.worth;
    contest_record(contest, worths);
    for (Set rest = contest->running; rest;)
        absorb(trial, candidates, set_take(&rest));
    /* Each step of depth is twice the deals. */
    candidates->depth = 2 + set_last((Set)contest->deals);
    if (contest->deals % DEALS_PER_CULL == 0) {
        cull(contest, candidates);
        candidates->settled = is_settled(trial);
    }
}

void trial_run(Trial *trial, Candidates *candidates, const Sampler *sampler) {
    while (!candidates->settled && !sampler->is_spent(sampler->context)) {
        if (!trial->due) {
            sampler->deal(sampler->context);
            trial->due = trial->contest.running;
        }
        Candidate *candidate = &candidates->at[set_take(&trial->due)];
        candidate->fresh = candidate->found.exact ? candidate->found
                                                  : sampler->play_out(sampler->context, candidate);
        if (!trial->due)
            finish_deal(trial, candidates);
    }
}
