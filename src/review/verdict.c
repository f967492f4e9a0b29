#include "review/verdict.h"

#include <math.h>

const char *const verdict_names[VERDICTS] = {"best",    "good",    "inaccuracy",
                                             "mistake", "blunder", "missed-win"};

/* A move without a choice needs only a glance, for the graph. */
enum { FORCED_NODES = 5000 };

static Verdict verdict_for_loss(double lost) {
    return lost >= 0.2    ? VERDICT_BLUNDER
           : lost >= 0.1  ? VERDICT_MISTAKE
           : lost >= 0.05 ? VERDICT_INACCURACY
                          : VERDICT_GOOD;
}

static bool end_alike(const Rating *a, const Rating *b) {
    return a->decided && b->decided && (a->decided > 0) == (b->decided > 0);
}

Verdict verdict_of(const Opinion *opinion, int seat) {
    const Rating *best = &opinion->best[0];
    const Rating *played = &opinion->played;
    double chance = played->chances[seat];
    if (opinion->better_to_wait)
        return verdict_for_loss(opinion->waiting - chance);
    if (played->move == best->move)
        return VERDICT_BEST;
    /* The faster win is better, and the slower loss. */
    if (end_alike(played, best))
        return played->decided <= best->decided ? VERDICT_BEST : VERDICT_GOOD;
    double lost = best->chances[seat] - chance;
    /* After a long win, a move that keeps nearly all the chance may win too, beyond our sight. */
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

Judgement judge_ply(Analyst *analyst, const Game *game, const State *state, State *view, Ply ply,
                    Deadline deadline) {
    int seat = ply.actor;
    bool forced = is_forced(game, state, seat);
    Question question = {1, &ply.move, .nodes = forced ? FORCED_NODES : 0, .deadline = deadline};
    Opinion opinion;
    game_view(game, state, seat, view);
    analyst_rate(analyst, view, seat, &question, &opinion);
    Judgement judgement = {.verdict = verdict_of(&opinion, seat),
                           .played = opinion.played,
                           .chance = opinion.played.chances[seat],
                           .forced = forced,
                           .wait = opinion.better_to_wait};
    judgement.best = judgement.verdict == VERDICT_BEST ? opinion.played : opinion.best[0];
    judgement.best_chance = judgement.wait ? opinion.waiting : judgement.best.chances[seat];
    /* A proved result that comes sooner or later is the same result. */
    if (!judgement.wait && end_alike(&judgement.played, &judgement.best))
        judgement.best_chance = judgement.chance;
    return judgement;
}
