/* The moves that an analyst is weighing, with what it has found of each; and the opinion that this
 * makes. The first findings come at a glance, and a trial or deepening then improves on them. */
#pragma once

#include "bots/strategy.h"

typedef struct {
    int worth;                 /* in the search's own units; it ranks moves of equal chance */
    double chance;             /* the mover's */
    double weights[SEATS_MAX]; /* the other seats share the rest in this proportion */
    int decided;               /* as in a MoveEvaluation */
    bool exact;                /* no more search can change it */
    bool outranked;            /* it is not among the best, and that is all that is known */
} Finding;

typedef struct {
    Move move;
    bool waits;    /* it is no move, but letting a chance to move out of turn go */
    bool played;   /* the question's */
    uint64_t kin;  /* the same for twins, of which only the best is listed */
    int index;     /* for the game's own use */
    Finding found; /* by the last search that all candidates had */
    Finding fresh; /* by the search that is under way */
} Candidate;

/* Only the candidates in use are ever touched. */
typedef struct {
    int seat, seats;
    int wanted;
    int depth;
    bool settled;
    bool has_played;
    Move played;
    int count;
    Candidate at[MOVES_MAX];
} Candidates;

/* These are always searched in full, however poor they are. */
static inline bool candidate_is_pinned(const Candidate *candidate) {
    return candidate->played || candidate->waits;
}

/* Empties the list for a new question. False, with nothing changed, for one that is asked again.
 */
bool candidates_open(Candidates *candidates, const Choice *choice, const Question *question);
Candidate *candidates_add(Candidates *candidates, Move move, uint64_t kin, Finding found);
void candidates_add_waiting(Candidates *candidates, Finding found);

/* Puts the best first. */
void candidates_sort(Candidates *candidates);

/* Sorts, and keeps the best `width` with at most `twins` of a kin, and any that are pinned. */
void candidates_shorten(Candidates *candidates, int width, int twins);

/* The places of the best moves that are wanted, without twins, best first; and how many. */
int candidates_best(const Candidates *candidates, int best[OPINION_MOVES]);

/* Whether every finding is exact. Nothing betters a proven win, so if the best are such, only the
 * pinned ones need be. */
bool candidates_is_solved(const Candidates *candidates);
void candidates_opinion(const Candidates *candidates, Opinion *opinion);

Finding finding_from_chances(int seat, int worth, const double chances[SEATS_MAX]);

/* For a game that these seats are sure to have won within so many plies. */
Finding finding_from_winners(int seat, int worth, Set winners, int plies);

/* Only a proof gives a chance of 0 or 1. */
void finding_chances(const Finding *finding, int seat, int seats, double chances[SEATS_MAX]);
