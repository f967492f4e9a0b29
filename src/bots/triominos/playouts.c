/* Plays each candidate on for a few turns, over deals that agree with the clues. Every seat in a
 * playout chooses from its own tiles alone, so that no plan rests on seeing the hidden ones. */
#include "bots/triominos/search.h"

#include <math.h>

/* Candidates that still tie after DEALS_MAX are as good as each other. */
enum { DEALS_MAX = 1 << 15, DEALS_PER_CULL = 16 };

/* The other seats just take points in one deal of so many, as many people do. */
enum { CASUAL = 4 };

/* A candidate's first judgement counts as much as 24 playouts, and one more for every 8. */
enum { FIRST_WEIGHT = 24, DEALS_PER_WEIGHT = 8 };

/* A candidate drops out when it trails by so many tenths of a standard error. */
enum { CULL_MARGIN = 25 };

/* Each turn on the way takes one part in BLEND of what is left of a playout's weight. */
enum { WHOLE = 256, BLEND = 16 };

typedef struct {
    TriPlayouts *memory;
    TriNetwork network;
    TriBudget *budget;
    int seat;
    uint64_t salt; /* keeps the answers of earlier searches out */
    bool casual;
    Random whims;
} Search;

/* All that is still in the running has met the same deals. */
typedef struct {
    Set running;
    int deals;
    int64_t firsts[TRI_CANDIDATES];
    int64_t sums[TRI_CANDIDATES];
    int64_t squares[TRI_CANDIDATES][TRI_CANDIDATES]; /* of the differences between two */
} Race;

static TriVerdict judge(Search *search, TriRound *round, const TriOptions *options) {
    tri_spend(search->budget, options->count);
    return tri_judge_best(search->network, round, options);
}

static TriOption rival_choice(Search *search, TriRound *round) {
    TriOptions options;
    tri_round_list(round, &options);
    if (options.count == 1)
        return options.at[0];
    return search->casual ? tri_most_points(round, &options, &search->whims)
                          : judge(search, round, &options).option;
}

static TriVerdict own_choice(Search *search, TriRound *round, uint64_t seen) {
    TriOptions options;
    tri_round_list(round, &options);
    if (options.at[0].action == TRI_DRAW)
        return (TriVerdict){options.at[0], 0};
    /* A round's last move scores the hidden tiles, so its worth differs from deal to deal. */
    if (tri_round_would_end(round, options.at[0]))
        return judge(search, round, &options);
    size_t slot = seen % TRI_ANSWERS;
    if (search->memory->answers[slot].seen != seen) {
        search->memory->answers[slot].seen = seen;
        search->memory->answers[slot].verdict = judge(search, round, &options);
    }
    return search->memory->answers[slot].verdict;
}

/* Plays a move, and gives a hash of all that the seat has then seen. */
static uint64_t play(Search *search, TriRound *round, TriOption option, uint64_t seen) {
    tri_spend(search->budget, 1);
    tri_round_play(round, option);
    uint64_t move = (uint64_t)(option.action << 16 | option.gap << 8 | option.tile);
    return mix64(mix64(seen + move) ^ round->hands[search->seat]);
}

/* The worth after each of the seat's turns, blended: later ones know more, and owe more to luck. */
static int play_out(Search *search, const TriRound *deal, TriOption first) {
    TriRound round = *deal;
    uint64_t seen = play(search, &round, first, search->salt);
    int turns = first.action != TRI_DRAW;
    int depth = search->budget->limits.depth;
    int64_t blend = 0;
    int share = WHOLE;
    while (round.winner == NO_SEAT) {
        if (round.on_turn != search->seat) {
            seen = play(search, &round, rival_choice(search, &round), seen);
            continue;
        }
        TriVerdict own = own_choice(search, &round, seen);
        if (own.option.action != TRI_DRAW && ++turns > 1) {
            if (turns >= depth)
                return (int)((blend + (int64_t)own.worth * share) / WHOLE);
            int part = share / BLEND;
            blend += (int64_t)own.worth * part;
            share -= part;
        }
        seen = play(search, &round, own.option, seen);
    }
    int64_t result = tri_judge_result(search->network, &round, search->seat);
    return (int)((blend + result * share) / WHOLE);
}

static void record(Race *race, const int64_t worths[]) {
    race->deals++;
    for (Set ones = race->running; ones;) {
        int one = set_take(&ones);
        race->sums[one] += worths[one];
        for (Set others = race->running; others;) {
            int other = set_take(&others);
            int64_t apart = worths[one] - worths[other];
            race->squares[one][other] += apart * apart;
        }
    }
}

static int64_t total(const Race *race, int candidate) {
    return race->sums[candidate] +
           race->firsts[candidate] * (FIRST_WEIGHT + race->deals / DEALS_PER_WEIGHT);
}

static int leader(const Race *race) {
    int best = set_first(race->running);
    for (Set rest = race->running; rest;) {
        int candidate = set_take(&rest);
        best = total(race, candidate) > total(race, best) ? candidate : best;
    }
    return best;
}

static void cull(Race *race) {
    /* A few deals may all miss a rare swing, so one is always allowed for. */
    const int64_t swing = TRI_CERTAIN / 16;
    int best = leader(race);
    for (Set rest = race->running & ~set_of(best); rest;) {
        int other = set_take(&rest);
        int64_t apart = race->sums[best] - race->sums[other];
        int64_t spread = race->squares[best][other] - apart / race->deals * apart + swing * swing;
        int64_t error = (int64_t)sqrt((double)spread);
        if ((total(race, best) - total(race, other)) * 10 > error * CULL_MARGIN)
            race->running &= ~set_of(other);
    }
}

int tri_play_out(TriPlayouts *memory, const TriRound *round, const TriVerdict candidates[],
                 int count, TriBudget *budget, Random *random) {
    Search search = {memory, tri_round_network(round), budget, round->on_turn,
                     .salt = random_next(random)};
    Race race = {.running = set_below(count)};
    for (int i = 0; i < count; i++)
        race.firsts[i] = candidates[i].worth;
    while (set_size(race.running) > 1 && race.deals < DEALS_MAX && !budget->spent) {
        TriRound deal = *round;
        tri_round_deal(&deal, random);
        Random whims = {random_next(random)};
        search.casual = race.deals % CASUAL == CASUAL - 1;
        int64_t worths[TRI_CANDIDATES] = {0};
        for (Set rest = race.running; rest;) {
            if (budget->spent)
                return leader(&race);
            int candidate = set_take(&rest);
            search.whims = whims;
            worths[candidate] = play_out(&search, &deal, candidates[candidate].option);
        }
        record(&race, worths);
        if (race.deals % DEALS_PER_CULL == 0)
            cull(&race);
    }
    return leader(&race);
}
