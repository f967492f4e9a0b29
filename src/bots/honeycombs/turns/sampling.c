/* Level 5's contest between the best few options. */
#include "bots/contest.h"
#include "bots/honeycombs/turns/search.h"

#include <math.h>

enum {
    PRIOR_DEALS = 16, /* the network's own verdict counts as this many */
    FIRST_DEALS = 16, /* before any option is dropped */
    DEALS_MAX = 1 << 15,
};

/* An option is dropped when it trails by this many standard errors, squared. */
static const double doubt = 5;

/* The lead over the others, among whom one counts the more, the nearer it is to the best of them.
 */
static int weighed_lead(const TurnsPosition *position, int seat, int spread) {
    int best = position->scores[seat] - turns_lead(position, seat);
    int total = 0;
    int weights = 0;
    for (int other = 0; other < position->seats; other++) {
        int weight = other == seat ? 0 : max_int(2 * spread - (best - position->scores[other]), 0);
        total += weight * (position->scores[seat] - position->scores[other]);
        weights += weight;
    }
    return total * TURNS_POINT / max_int(weights, 1);
}

/* About how many points luck can still give or take. */
static int spread_of(const TurnsPosition *position) {
    return 4 + (int)(2 * sqrt(set_size(position->unlaid)));
}

/* Bends a lead towards the chance of winning, so that the bot takes risks when it is behind and
 * none when it is ahead. A part stays straight, as points are still worth having in a settled game.
 */
static int bend(int lead, int spread) {
    int64_t scale = spread * TURNS_POINT;
    double length = sqrt((double)(scale * scale + (int64_t)lead * lead));
    return lead / 8 + (int)((double)(lead * scale) / length);
}

static int worth_of(const TurnsSearch *search, const TurnsPosition *position, int promise) {
    int spread = spread_of(&search->root);
    return bend(weighed_lead(position, search->seat, spread) + promise, spread);
}

/* Plays one deal for every option that is still running, unless the search must stop. */
static bool run_deal(TurnsSearch *search, TurnsDealer *dealer, const Option *options,
                     Contest *contest) {
    TurnsDeal deal = turns_next_deal(dealer, search);
    int64_t worths[CONTEST_MAX] = {0};
    for (Set running = contest->running; running;) {
        int i = set_take(&running);
        if (turns_search_is_spent(search))
            return false;
        TurnsDeal played = deal;
        int promise = turns_play_out(search, &played, options[i]);
        worths[i] = worth_of(search, &played.position, promise);
    }
    contest_record(contest, worths);
    return true;
}

static void drop_laggards(Contest *contest) {
    int best = contest_leader(contest);
    for (Set others = contest->running & ~set_of(best); others;) {
        int i = set_take(&others);
        double gap = (double)(contest_total(contest, best) - contest_total(contest, i));
        if (gap * gap >= doubt * (double)contest->squares[best][i])
            contest->running &= ~set_of(i);
    }
}

Option turns_sample(TurnsSearch *search, const TurnsShortlist *shortlist) {
    TurnsDealer dealer = turns_dealer(search);
    Contest contest = {.running = set_below(shortlist->count), .first_weight = PRIOR_DEALS};
    for (int i = 0; i < shortlist->count; i++)
        contest.firsts[i] = worth_of(search, &search->root, shortlist->options[i].worth);
    while (set_size(contest.running) > 1 && contest.deals < DEALS_MAX &&
           run_deal(search, &dealer, shortlist->options, &contest))
        if (contest.deals % FIRST_DEALS == 0)
            drop_laggards(&contest);
    return shortlist->options[contest_leader(&contest)];
}
