/* Judges one move, by what its player could know. */
#pragma once

#include "bots/analyst.h"

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_MISSED_WIN,
    VERDICTS
} Verdict;

extern const char *const verdict_names[VERDICTS];

typedef struct {
    Verdict verdict;
    MoveEvaluation played;
    MoveEvaluation best;        /* the move that was played, if none was better */
    double chance, best_chance; /* the mover's, after each */
    double lost; /* what the verdict goes by: their difference, but less beside a long proof */
    bool forced; /* the seat had no choice */
    bool wait;   /* it was out of turn, and waiting was better than any move */
} Judgement;

/* Rounds to a whole percentage. Only a proof gives 0 or 100. */
int chance_percent(double chance);

/* For an opinion that rates a played move. */
Verdict verdict_of(const Opinion *opinion, int seat);

/* Judges a legal ply by a seat, in the state before it, with a search of `nodes`. It resets the
 * analyst, so the judgement depends on nothing else. `view` is scratch of the state's size.
 *
 * `cancel` only cuts the search off. The result is then false, and `judgement` is left alone. */
bool judge_ply(Analyst *analyst, const Game *game, const State *state, State *view, Ply ply,
               uint64_t nodes, Deadline cancel, Judgement *judgement);
