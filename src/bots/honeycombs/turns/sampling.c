/* A race between the best few options. Every seat in a playout sees only its own hand, so no option
 * gains by a plan that needs to know the deal. */
#include "bots/honeycombs/turns/search.h"

#include <math.h>

enum {
    /* One in so many: a kept tile is one that its seat seemed to lack; or is what it hoped for. */
    BLUFF_ODDS = 8,
    HOPE_ODDS = 3,
    PRIOR_DEALS = 16, /* the network's own verdict counts as this many */
    FIRST_DEALS = 16, /* before any option is dropped */
    DEALS_MAX = 1 << 15,
};

/* An option is dropped when it trails by this many standard errors, squared. */
static const double doubt = 5;

typedef struct {
    TurnsPosition position;
    uint8_t bag[HONEY_TILES]; /* drawn from the end */
    Random salts;
} Deal;

typedef struct {
    TurnsSearch *search;
    const Option *options;
    Set running;
    int deals;
    int unseen_count;
    uint8_t unseen[HONEY_TILES];
    int64_t totals[SHORTLIST_MAX];
    int64_t products[SHORTLIST_MAX][SHORTLIST_MAX];
} Race;

/* The unseen tiles stand in a ring, and each deal starts one further round it. So every tile comes
 * to every place equally often, which is steadier than a new shuffle each time. */
static int ring_start(Race *race) {
    int start = race->deals % max_int(race->unseen_count, 1);
    for (int left = race->unseen_count; !start && left > 1; left--) {
        int other = random_below(race->search->random, left);
        uint8_t tile = race->unseen[other];
        race->unseen[other] = race->unseen[left - 1];
        race->unseen[left - 1] = tile;
    }
    return start;
}

static int ring_next(const Race *race, int place) {
    return place + 1 < race->unseen_count ? place + 1 : 0;
}

/* Takes the next tile of the ring that is left and wanted; or if none is wanted, just the next. */
static int take_tile(const Race *race, int *at, Set *left, Set wanted) {
    wanted = wanted & *left ? wanted & *left : *left;
    int place = *at;
    while (!set_has(wanted, race->unseen[place]))
        place = ring_next(race, place);
    *at = ring_next(race, *at);
    *left &= ~set_of(race->unseen[place]);
    return race->unseen[place];
}

static Set kept_tiles(Tells tells, bool first, Random *random) {
    if (first && tells.hopes && !random_below(random, HOPE_ODDS))
        return tells.hopes;
    return random_below(random, BLUFF_ODDS) ? ~tells.lacks : ~(Set)0;
}

static Deal next_deal(Race *race) {
    TurnsSearch *search = race->search;
    Deal deal = {search->root, .salts = {random_next(search->random)}};
    TurnsPosition *position = &deal.position;
    Set left = position->unlaid & ~position->hands[search->seat];
    int at = ring_start(race);
    for (int seat = 0; seat < position->seats; seat++) {
        for (int i = 0; seat != search->seat && i < position->hand_counts[seat]; i++) {
            Set wanted =
                i < BOARD_HAND - 1 ? kept_tiles(position->tells[seat], !i, search->random) : left;
            position->hands[seat] |= set_of(take_tile(race, &at, &left, wanted));
        }
    }
    for (int i = position->bag_count; i--;)
        deal.bag[i] = (uint8_t)take_tile(race, &at, &left, left);
    /* A seat is asked for its own turn only when no one has taken it. */
    if (search->seat == position->on_turn)
        position->declined = set_below(position->seats);
    return deal;
}

static void play(Deal *deal, Board *board, int seat, Option option) {
    if (option.waits)
        turns_wait(&deal->position, seat);
    else if (turns_play(&deal->position, board, seat, option.lay))
        deal->position.hands[seat] |= set_of(deal->bag[deal->position.bag_count]);
}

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

static int play_out(TurnsSearch *search, Deal deal, Option option) {
    TurnsPosition *position = &deal.position;
    Board *board = &search->board;
    int laid = board->count;
    int spread = spread_of(&search->root);
    int horizon =
        search->root.bag_count - min_int(search->limits.depth - 1, HONEY_TILES) * position->seats;
    int seat = search->seat;
    int promise = 0;
    for (play(&deal, board, seat, option); !turns_is_over(position);) {
        seat = turns_next_to_ask(position, board);
        Random salt = random_stream(deal.salts.state, (uint64_t)board->count);
        option = turns_quick_choice(&search->judge, position, seat, salt.state);
        /* Near the end, it costs little to play on to the true result. */
        if (seat == search->seat && position->bag_count <= horizon && horizon >= 2) {
            promise = option.worth;
            break;
        }
        play(&deal, board, seat, option);
    }
    while (board->count > laid)
        board_lift(board);
    return bend(weighed_lead(position, search->seat, spread) + promise, spread);
}

/* Plays one deal for every option that is still running, unless the search must stop. */
static bool run_deal(Race *race) {
    Deal deal = next_deal(race);
    int64_t results[SHORTLIST_MAX] = {0};
    for (Set running = race->running; running;) {
        int i = set_take(&running);
        if (turns_search_is_spent(race->search))
            return false;
        results[i] = play_out(race->search, deal, race->options[i]);
    }
    for (int i = 0; i < SHORTLIST_MAX; i++) {
        race->totals[i] += results[i];
        for (int j = 0; j < SHORTLIST_MAX; j++)
            race->products[i][j] += results[i] * results[j];
    }
    race->deals++;
    return true;
}

static int64_t standing(const Race *race, int i) {
    const TurnsPosition *root = &race->search->root;
    int spread = spread_of(root);
    int lead = weighed_lead(root, race->search->seat, spread) + race->options[i].worth;
    return race->totals[i] + (int64_t)PRIOR_DEALS * bend(lead, spread);
}

static int leader(const Race *race) {
    int best = set_first(race->running);
    for (Set running = race->running; running;) {
        int i = set_take(&running);
        best = standing(race, i) > standing(race, best) ? i : best;
    }
    return best;
}

/* Judges by the difference on each deal, in which the luck that both share cancels out. */
static void drop_laggards(Race *race) {
    int best = leader(race);
    for (Set others = race->running & ~set_of(best); others;) {
        int i = set_take(&others);
        double gap = (double)(standing(race, best) - standing(race, i));
        int64_t squares =
            race->products[best][best] - 2 * race->products[best][i] + race->products[i][i];
        if (gap * gap >= doubt * (double)squares)
            race->running &= ~set_of(i);
    }
}

Option turns_sample(TurnsSearch *search, const TurnsShortlist *shortlist) {
    Race race = {search, shortlist->options, .running = set_below(shortlist->count)};
    for (Set unseen = search->root.unlaid & ~search->root.hands[search->seat]; unseen;)
        race.unseen[race.unseen_count++] = (uint8_t)set_take(&unseen);
    while (set_size(race.running) > 1 && race.deals < DEALS_MAX && run_deal(&race))
        if (race.deals % FIRST_DEALS == 0)
            drop_laggards(&race);
    return shortlist->options[leader(&race)];
}
