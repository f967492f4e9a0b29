/* The contest between the best few options. */
#include "bots/honeycombs/turns/search.h"

#include <math.h>

/* The playouts that the network's own verdict counts as, and a rare swing in one. */
enum { FIRST_WEIGHT = 24, SWING = 4 * TURNS_POINT };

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

typedef struct {
    TurnsSearch *search;
    const Shortlist *list;
    TurnsDealer dealer;
    TurnsDeal deal;
} Race;

static void deal(void *context) {
    Race *race = context;
    race->deal = turns_next_deal(&race->dealer, race->search);
}

static int play_out(void *context, int entrant) {
    Race *race = context;
    TurnsDeal played = race->deal;
    Option option = turns_root_option(race->search, race->list->at[entrant].index);
    int promise = turns_play_out(race->search, &played, option);
    return worth_of(race->search, &played.position, promise);
}

static bool is_spent(void *context) {
    return turns_search_is_spent(((Race *)context)->search);
}

Option turns_sample(TurnsSearch *search, Shortlist list) {
    for (int i = 0; i < list.count; i++)
        list.at[i].worth = worth_of(search, &search->root, list.at[i].worth);
    Race race = {search, &list, .dealer = turns_dealer(search)};
    Playouts playouts = {deal, play_out, is_spent, &race};
    return turns_root_option(search, shortlist_race(&list, FIRST_WEIGHT, SWING, &playouts));
}
