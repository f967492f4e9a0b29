#include "bots/evaluation/candidates.h"

#include <math.h>
#include <stdlib.h>

/* The least chance, short of a proof. */
static const double doubt = 0.001;

bool candidates_open(Candidates *candidates, const Choice *choice, const Question *question) {
    if (question->again && candidates->count)
        return false;
    candidates->seat = choice->seat;
    candidates->seats = game_standings(choice->game, choice->view).seats;
    candidates->wanted = clamp_int(question->moves, 1, OPINION_MOVES);
    candidates->depth = 1;
    candidates->settled = false;
    candidates->has_played = question->played != NULL;
    candidates->played = question->played ? *question->played : 0;
    candidates->count = 0;
    return true;
}

Candidate *candidates_add(Candidates *candidates, Move move, uint64_t kin, Finding found) {
    bool played = candidates->has_played && move == candidates->played;
    candidates->at[candidates->count] =
        (Candidate){move, .played = played, .kin = kin, .found = found};
    return &candidates->at[candidates->count++];
}

void candidates_add_waiting(Candidates *candidates, Finding found) {
    candidates->at[candidates->count++] =
        (Candidate){.waits = true, .kin = UINT64_MAX, .found = found};
}

static double chance_of(const Finding *finding) {
    return finding->decided ? finding->decided > 0 : fmin(fmax(finding->chance, doubt), 1 - doubt);
}

/* Negative if the first is better. Of equals, the move that was played is. */
static int compare(const void *first, const void *second) {
    const Candidate *one = first;
    const Candidate *other = second;
    const Finding *a = &one->found;
    const Finding *b = &other->found;
    if (a->outranked != b->outranked)
        return a->outranked ? 1 : -1;
    if (chance_of(a) != chance_of(b))
        return chance_of(a) > chance_of(b) ? -1 : 1;
    if (a->decided > 0 && a->decided != b->decided)
        return a->decided - b->decided;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    if (one->played != other->played)
        return one->played ? -1 : 1;
    return (one->move > other->move) - (one->move < other->move);
}

void candidates_sort(Candidates *candidates) {
    qsort(candidates->at, (size_t)candidates->count, sizeof *candidates->at, compare);
}

static int count_kin(const Candidate *candidates, int count, uint64_t kin) {
    int twins = 0;
    for (int i = 0; i < count; i++)
        twins += candidates[i].kin == kin;
    return twins;
}

void candidates_shorten(Candidates *candidates, int width, int twins) {
    candidates_sort(candidates);
    int kept = 0;
    for (int i = 0; i < candidates->count; i++)
        if (candidate_is_pinned(&candidates->at[i]) ||
            (kept < width && count_kin(candidates->at, kept, candidates->at[i].kin) < twins))
            candidates->at[kept++] = candidates->at[i];
    candidates->count = kept;
}

/* The best move that is no twin of those already listed; or -1. */
static int next_best(const Candidates *candidates, const int listed[], int count) {
    int best = -1;
    for (int i = 0; i < candidates->count; i++) {
        const Candidate *candidate = &candidates->at[i];
        bool is_new = !candidate->waits && !candidate->found.outranked;
        for (int j = 0; j < count; j++)
            is_new &= candidates->at[listed[j]].kin != candidate->kin;
        if (is_new && (best < 0 || compare(candidate, &candidates->at[best]) < 0))
            best = i;
    }
    return best;
}

int candidates_best(const Candidates *candidates, int best[OPINION_MOVES]) {
    int count = 0;
    while (count < candidates->wanted && (best[count] = next_best(candidates, best, count)) >= 0)
        count++;
    return count;
}

bool candidates_is_solved(const Candidates *candidates) {
    int best[OPINION_MOVES];
    bool all_win = true;
    for (int count = candidates_best(candidates, best); count--;)
        all_win &= candidates->at[best[count]].found.decided > 0;
    for (int i = 0; i < candidates->count; i++)
        if (!candidates->at[i].found.exact && (!all_win || candidate_is_pinned(&candidates->at[i])))
            return false;
    return true;
}

static MoveEvaluation evaluation_of(const Candidates *candidates, const Candidate *candidate) {
    MoveEvaluation evaluation = {candidate->move, .decided = candidate->found.decided};
    finding_chances(&candidate->found, candidates->seat, candidates->seats, evaluation.chances);
    return evaluation;
}

void candidates_opinion(const Candidates *candidates, Opinion *opinion) {
    int best[OPINION_MOVES];
    opinion->depth = candidates->depth;
    opinion->doubt = doubt;
    opinion->settled = candidates->settled;
    opinion->count = candidates_best(candidates, best);
    for (int i = 0; i < opinion->count; i++)
        opinion->best[i] = evaluation_of(candidates, &candidates->at[best[i]]);
    for (const Candidate *candidate = candidates->at;
         candidate < candidates->at + candidates->count; candidate++) {
        if (candidate->played)
            opinion->played = evaluation_of(candidates, candidate);
        if (candidate->waits) {
            opinion->waiting = chance_of(&candidate->found);
            opinion->better_to_wait = opinion->waiting > opinion->best[0].chances[candidates->seat];
        }
    }
}

Finding finding_from_chances(int seat, int worth, const double chances[SEATS_MAX]) {
    Finding finding = {.worth = worth, .chance = chances[seat]};
    for (int other = 0; other < SEATS_MAX; other++)
        finding.weights[other] = chances[other];
    return finding;
}

Finding finding_from_winners(int seat, int worth, Set winners, int plies) {
    double shares[SEATS_MAX];
    for (int other = 0; other < SEATS_MAX; other++)
        shares[other] = set_has(winners, other) ? 1.0 / set_size(winners) : 0;
    Finding finding = finding_from_chances(seat, worth, shares);
    finding.decided = winners == set_of(seat) ? plies : set_has(winners, seat) ? 0 : -plies;
    finding.exact = true;
    return finding;
}

void finding_chances(const Finding *finding, int seat, int seats, double chances[SEATS_MAX]) {
    double chance = chance_of(finding);
    double total = 0;
    for (int other = 0; other < seats; other++)
        total += other == seat ? 0 : finding->weights[other];
    for (int other = 0; other < SEATS_MAX; other++) {
        double share = total > 0 ? finding->weights[other] / total : 1.0 / (seats - 1);
        chances[other] = other < seats ? (1 - chance) * share : 0;
    }
    chances[seat] = chance;
}
