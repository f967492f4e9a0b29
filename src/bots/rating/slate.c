#include "bots/rating/slate.h"

#include <math.h>
#include <stdlib.h>

/* The least chance, short of a proof. */
static const double doubt = 0.001;

bool slate_open(Slate *slate, const Choice *choice, const Question *question) {
    if (question->again && slate->count)
        return false;
    slate->seat = choice->seat;
    slate->seats = game_standings(choice->game, choice->view).seats;
    slate->wanted = clamp_int(question->moves, 1, OPINION_MOVES);
    slate->depth = 1;
    slate->settled = false;
    slate->has_played = question->played != NULL;
    slate->played = question->played ? *question->played : 0;
    slate->count = 0;
    return true;
}

Candidate *slate_add(Slate *slate, Move move, uint64_t kin, Finding found) {
    bool played = slate->has_played && move == slate->played;
    slate->at[slate->count] = (Candidate){move, .played = played, .kin = kin, .found = found};
    return &slate->at[slate->count++];
}

void slate_add_waiting(Slate *slate, Finding found) {
    slate->at[slate->count++] = (Candidate){.waits = true, .kin = UINT64_MAX, .found = found};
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

void slate_sort(Slate *slate) {
    qsort(slate->at, (size_t)slate->count, sizeof *slate->at, compare);
}

static int count_kin(const Candidate *candidates, int count, uint64_t kin) {
    int twins = 0;
    for (int i = 0; i < count; i++)
        twins += candidates[i].kin == kin;
    return twins;
}

void slate_shorten(Slate *slate, int width, int twins) {
    slate_sort(slate);
    int kept = 0;
    for (int i = 0; i < slate->count; i++)
        if (candidate_is_pinned(&slate->at[i]) ||
            (kept < width && count_kin(slate->at, kept, slate->at[i].kin) < twins))
            slate->at[kept++] = slate->at[i];
    slate->count = kept;
}

/* The best move that is no twin of those already listed; or -1. */
static int next_best(const Slate *slate, const int listed[], int count) {
    int best = -1;
    for (int i = 0; i < slate->count; i++) {
        const Candidate *candidate = &slate->at[i];
        bool is_new = !candidate->waits && !candidate->found.outranked;
        for (int j = 0; j < count; j++)
            is_new &= slate->at[listed[j]].kin != candidate->kin;
        if (is_new && (best < 0 || compare(candidate, &slate->at[best]) < 0))
            best = i;
    }
    return best;
}

int slate_best(const Slate *slate, int best[OPINION_MOVES]) {
    int count = 0;
    while (count < slate->wanted && (best[count] = next_best(slate, best, count)) >= 0)
        count++;
    return count;
}

bool slate_is_solved(const Slate *slate) {
    int best[OPINION_MOVES];
    bool all_win = true;
    for (int count = slate_best(slate, best); count--;)
        all_win &= slate->at[best[count]].found.decided > 0;
    for (int i = 0; i < slate->count; i++)
        if (!slate->at[i].found.exact && (!all_win || candidate_is_pinned(&slate->at[i])))
            return false;
    return true;
}

static Rating rating_of(const Slate *slate, const Candidate *candidate) {
    Rating rating = {candidate->move, .decided = candidate->found.decided};
    finding_chances(&candidate->found, slate->seat, slate->seats, rating.chances);
    return rating;
}

void slate_opinion(const Slate *slate, Opinion *opinion) {
    int best[OPINION_MOVES];
    opinion->depth = slate->depth;
    opinion->settled = slate->settled;
    opinion->count = slate_best(slate, best);
    for (int i = 0; i < opinion->count; i++)
        opinion->best[i] = rating_of(slate, &slate->at[best[i]]);
    for (const Candidate *candidate = slate->at; candidate < slate->at + slate->count;
         candidate++) {
        if (candidate->played)
            opinion->played = rating_of(slate, candidate);
        if (candidate->waits) {
            opinion->waiting = chance_of(&candidate->found);
            opinion->better_to_wait = opinion->waiting > opinion->best[0].chances[slate->seat];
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
