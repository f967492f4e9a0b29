#include "bots/contest.h"

#include <math.h>

/* In tenths of a standard error. */
enum { MARGIN = 25 };

void contest_record(Contest *contest, const int64_t worths[CONTEST_MAX]) {
    contest->deals++;
    for (Set ones = contest->running; ones;) {
        int one = set_take(&ones);
        contest->sums[one] += worths[one];
        for (Set others = contest->running; others;) {
            int other = set_take(&others);
            int64_t apart = worths[one] - worths[other];
            contest->squares[one][other] += apart * apart;
        }
    }
}

static int first_weight(const Contest *contest) {
    return contest->first_weight +
           (contest->deals_per_weight ? contest->deals / contest->deals_per_weight : 0);
}

int64_t contest_total(const Contest *contest, int entrant) {
    return contest->sums[entrant] + contest->firsts[entrant] * first_weight(contest);
}

int contest_weight(const Contest *contest) {
    return contest->deals + first_weight(contest);
}

int contest_leader(const Contest *contest) {
    int best = set_first(contest->running);
    for (Set rest = contest->running; rest;) {
        int entrant = set_take(&rest);
        best = contest_total(contest, entrant) > contest_total(contest, best) ? entrant : best;
    }
    return best;
}

bool contest_trails(const Contest *contest, int one, int other, int64_t swing) {
    int64_t apart = contest->sums[other] - contest->sums[one];
    int64_t spread = contest->squares[other][one] - apart / contest->deals * apart + swing * swing;
    int64_t error = (int64_t)sqrt((double)spread);
    return (contest_total(contest, other) - contest_total(contest, one)) * 10 > error * MARGIN;
}
