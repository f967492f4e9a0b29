#include "bots/evaluation/contest.h"

#include <math.h>

enum { DEALS_PER_WEIGHT = 32, DEALS_PER_CULL = 4 };

/* In tenths of a standard error. */
enum { MARGIN = 25 };

static void record_deal(Contest *contest) {
    contest->deals++;
    for (Set ones = contest->running; ones;) {
        int one = set_take(&ones);
        contest->sums[one] += contest->lasts[one];
        for (Set others = contest->running; others;) {
            int other = set_take(&others);
            int64_t apart = contest->lasts[one] - contest->lasts[other];
            contest->squares[one][other] += apart * apart;
        }
    }
}

bool contest_play_deal(Contest *contest, const Playouts *playouts) {
    do {
        if (playouts->is_spent(playouts->context))
            return false;
        if (!contest->due) {
            playouts->deal(playouts->context);
            contest->due = contest->running;
        }
        int entrant = set_take(&contest->due);
        contest->lasts[entrant] = playouts->play_out(playouts->context, entrant);
    } while (contest->due);
    record_deal(contest);
    return true;
}

static int first_weight(const Contest *contest) {
    return contest->first_weight + contest->deals / DEALS_PER_WEIGHT;
}

static int64_t total(const Contest *contest, int entrant) {
    return contest->sums[entrant] + (int64_t)contest->firsts[entrant] * first_weight(contest);
}

int contest_worth(const Contest *contest, int entrant) {
    return (int)(total(contest, entrant) / (contest->deals + first_weight(contest)));
}

bool contest_trails(const Contest *contest, int one, int other) {
    int64_t apart = contest->sums[other] - contest->sums[one];
    int64_t spread = contest->squares[other][one] - apart / contest->deals * apart +
                     (int64_t)contest->swing * contest->swing;
    /* The first sight is taken to be as noisy as the deals that it counts as. */
    spread += spread / contest->deals * first_weight(contest);
    int64_t error = (int64_t)sqrt((double)spread);
    return (total(contest, other) - total(contest, one)) * 10 > error * MARGIN;
}

static int leader(const Contest *contest) {
    int best = set_first(contest->running);
    for (Set rest = contest->running; rest;) {
        int entrant = set_take(&rest);
        best = total(contest, entrant) > total(contest, best) ? entrant : best;
    }
    return best;
}

static void cull(Contest *contest) {
    int best = leader(contest);
    for (Set rest = contest->running & ~set_of(best); rest;) {
        int other = set_take(&rest);
        if (contest_trails(contest, other, best))
            contest->running &= ~set_of(other);
    }
}

int contest_race(Contest *contest, const Playouts *playouts) {
    while (set_size(contest->running) > 1 && contest->deals < CONTEST_DEALS_MAX &&
           contest_play_deal(contest, playouts))
        if (contest->deals % DEALS_PER_CULL == 0)
            cull(contest);
    return leader(contest);
}
