#include "study/verdict.h"

#include <math.h>
#include <stdlib.h>

const char *const verdict_names[VERDICTS] = {"best",    "good",    "inaccuracy",
                                             "mistake", "blunder", "missed-win"};

/* A move without a choice needs only a glance, for the graph. */
enum { FORCED_NODES = 5000 };

int chance_percent(double chance) {
    return chance <= 0 || chance >= 1 ? 100 * (chance > 0)
                                      : clamp_int((int)lround(100 * chance), 1, 99);
}

static Verdict verdict_for_loss(double lost) {
    return lost >= 0.2    ? VERDICT_BLUNDER
           : lost >= 0.1  ? VERDICT_MISTAKE
           : lost >= 0.05 ? VERDICT_INACCURACY
                          : VERDICT_GOOD;
}

static bool end_alike(const MoveEvaluation *a, const MoveEvaluation *b) {
    return a->decided && b->decided && (a->decided > 0) == (b->decided > 0);
}

/* The other move may well end as a long proof does, beyond the search's sight. So such a proof
 * counts for no more than the best that could be said without one. */
static double comparable_chance(const Opinion *opinion, const MoveEvaluation *move, int seat) {
    return abs(move->decided) > PLAIN_END_PLIES
               ? fmin(fmax(move->chances[seat], opinion->doubt), 1 - opinion->doubt)
               : move->chances[seat];
}

static double chance_lost(const Opinion *opinion, int seat) {
    if (opinion->better_to_wait)
        return opinion->waiting - opinion->played.chances[seat];
    if (end_alike(&opinion->played, &opinion->best[0]))
        return 0;
    return fmax(comparable_chance(opinion, &opinion->best[0], seat) -
                    comparable_chance(opinion, &opinion->played, seat),
                0);
}

Verdict verdict_of(const Opinion *opinion, int seat) {
    const MoveEvaluation *best = &opinion->best[0];
    const MoveEvaluation *played = &opinion->played;
    double lost = chance_lost(opinion, seat);
    if (opinion->better_to_wait)
        return verdict_for_loss(lost);
    if (played->move == best->move)
        return VERDICT_BEST;
    if (best->decided == 1 && played->decided != 1)
        return VERDICT_MISSED_WIN;
    /* The faster win is better, and the slower loss. */
    if (end_alike(played, best))
        return played->decided <= best->decided ? VERDICT_BEST : VERDICT_GOOD;
    if (best->decided > 0)
        return best->decided <= PLAIN_END_PLIES || verdict_for_loss(lost) != VERDICT_GOOD
                   ? VERDICT_MISSED_WIN
                   : VERDICT_GOOD;
    /* To walk into a plain loss is worse than the little chance that there was to lose. */
    if (played->decided < 0 && played->decided >= -PLAIN_END_PLIES)
        return verdict_for_loss(fmax(lost, 0.05));
    return lost > 0 || played->decided < 0 ? verdict_for_loss(lost) : VERDICT_BEST;
}

static bool is_forced(const Game *game, const State *state, int seat) {
    MoveList moves;
    game_list_moves(game, state, seat, &moves);
    return moves.count == 1 && set_has(game->turn(state).must, seat);
}

static Judgement judgement_of(const Opinion *opinion, int seat, bool forced) {
    Judgement judgement = {.verdict = verdict_of(opinion, seat),
                           .played = opinion->played,
                           .chance = opinion->played.chances[seat],
                           .lost = chance_lost(opinion, seat),
                           .forced = forced,
                           .wait = opinion->better_to_wait};
    judgement.best = judgement.verdict == VERDICT_BEST ? opinion->played : opinion->best[0];
    judgement.best_chance = judgement.wait ? opinion->waiting : judgement.best.chances[seat];
    return judgement;
}

/* Remembers whether the search was ever told to stop. */
typedef struct {
    Deadline deadline;
    bool seen;
} Cancellation;

static bool is_cancelled(void *context) {
    Cancellation *cancellation = context;
    cancellation->seen = cancellation->seen || deadline_is_due(cancellation->deadline);
    return cancellation->seen;
}

bool judge_ply(Analyst *analyst, const Game *game, const State *state, State *view, Ply ply,
               uint64_t nodes, Deadline cancel, Judgement *judgement) {
    bool forced = is_forced(game, state, ply.actor);
    Cancellation cancellation = {cancel, false};
    Question question = {.moves = 1,
                         .played = &ply.move,
                         .nodes = forced && nodes > FORCED_NODES ? FORCED_NODES : nodes,
                         .deadline = {is_cancelled, &cancellation}};
    Opinion opinion;
    game_view(game, state, ply.actor, view);
    analyst_reset(analyst);
    analyst_rate(analyst, view, ply.actor, &question, &opinion);
    if (!cancellation.seen)
        *judgement = judgement_of(&opinion, ply.actor, forced);
    return !cancellation.seen;
}
