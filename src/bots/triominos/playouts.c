/* Plays each candidate on for a few turns, over deals that agree with the clues. Every seat in a
 * playout chooses from its own tiles alone, so that no plan rests on seeing the hidden ones. */
#include "bots/contest.h"
#include "bots/triominos/search.h"

/* Candidates that still tie after DEALS_MAX are as good as each other. */
enum { DEALS_MAX = 1 << 15, DEALS_PER_CULL = 16 };

/* The other seats just take points in one deal of so many, as many people do. */
enum { CASUAL = 4 };

/* A candidate's first judgement counts as much as 24 playouts, and one more for every 8. */
enum { FIRST_WEIGHT = 24, DEALS_PER_WEIGHT = 8 };

/* A rare swing, that a few deals may all miss. */
enum { SWING = TRI_CERTAIN / 16 };

/* Each turn on the way takes one part in BLEND of what is left of a playout's weight. */
enum { WHOLE = 256, BLEND = 16 };

static TriVerdict judge(TriSampler *sampler, TriRound *round, const TriOptions *options) {
    tri_spend(sampler->budget, options->count);
    return tri_judge_best(sampler->network, round, options);
}

static TriOption rival_choice(TriSampler *sampler, TriRound *round) {
    TriOptions options;
    tri_round_list(round, &options);
    if (options.count == 1)
        return options.at[0];
    return sampler->casual ? tri_most_points(round, &options, &sampler->whims)
                           : judge(sampler, round, &options).option;
}

static TriVerdict own_choice(TriSampler *sampler, TriRound *round, uint64_t seen) {
    TriOptions options;
    tri_round_list(round, &options);
    if (options.at[0].action == TRI_DRAW)
        return (TriVerdict){options.at[0], 0};
    /* A round's last move scores the hidden tiles, so its worth differs from deal to deal. */
    if (tri_round_would_end(round, options.at[0]))
        return judge(sampler, round, &options);
    size_t slot = seen % TRI_ANSWERS;
    if (sampler->memory->answers[slot].seen != seen) {
        sampler->memory->answers[slot].seen = seen;
        sampler->memory->answers[slot].verdict = judge(sampler, round, &options);
    }
    return sampler->memory->answers[slot].verdict;
}

/* Plays a move, and gives a hash of all that the seat has then seen. */
static uint64_t play(TriSampler *sampler, TriRound *round, TriOption option, uint64_t seen) {
    tri_spend(sampler->budget, 1);
    tri_round_play(round, option);
    uint64_t move = (uint64_t)(option.action << 16 | option.gap << 8 | option.tile);
    return mix64(mix64(seen + move) ^ round->hands[sampler->seat]);
}

TriSampler tri_sampler(TriPlayouts *memory, const TriRound *round, int seat, TriBudget *budget,
                       Random *random) {
    return (TriSampler){memory, tri_round_network(round), budget, seat,
                        .salt = random_next(random)};
}

void tri_sampler_next(TriSampler *sampler, Random *random) {
    sampler->first_whims = (Random){random_next(random)};
    sampler->casual = ++sampler->deals % CASUAL == 0;
}

/* The worth after each of the seat's turns, blended: later ones know more, and owe more to luck. */
int tri_sampler_play(TriSampler *sampler, TriRound *round, const TriOption *first) {
    sampler->whims = sampler->first_whims;
    uint64_t seen = first ? play(sampler, round, *first, sampler->salt)
                          : mix64(sampler->salt ^ round->hands[sampler->seat]);
    int turns = !first || first->action != TRI_DRAW;
    int depth = sampler->budget->limits.depth;
    int64_t blend = 0;
    int share = WHOLE;
    while (round->winner == NO_SEAT) {
        if (round->on_turn != sampler->seat) {
            seen = play(sampler, round, rival_choice(sampler, round), seen);
            continue;
        }
        TriVerdict own = own_choice(sampler, round, seen);
        if (own.option.action != TRI_DRAW && ++turns > 1) {
            if (turns >= depth)
                return (int)((blend + (int64_t)own.worth * share) / WHOLE);
            int part = share / BLEND;
            blend += (int64_t)own.worth * part;
            share -= part;
        }
        seen = play(sampler, round, own.option, seen);
    }
    int64_t result = tri_judge_result(sampler->network, round, sampler->seat);
    return (int)((blend + result * share) / WHOLE);
}

static void cull(Contest *contest) {
    int best = contest_leader(contest);
    for (Set rest = contest->running & ~set_of(best); rest;) {
        int other = set_take(&rest);
        if (contest_trails(contest, other, best, SWING))
            contest->running &= ~set_of(other);
    }
}

int tri_play_out(TriPlayouts *memory, const TriRound *round, const TriVerdict candidates[],
                 int count, TriBudget *budget, Random *random) {
    TriSampler sampler = tri_sampler(memory, round, round->on_turn, budget, random);
    Contest contest = {.running = set_below(count),
                       .first_weight = FIRST_WEIGHT,
                       .deals_per_weight = DEALS_PER_WEIGHT};
    for (int i = 0; i < count; i++)
        contest.firsts[i] = candidates[i].worth;
    while (set_size(contest.running) > 1 && contest.deals < DEALS_MAX && !budget->spent) {
        TriRound deal = *round;
        tri_round_deal(&deal, random);
        tri_sampler_next(&sampler, random);
        int64_t worths[CONTEST_MAX] = {0};
        for (Set rest = contest.running; rest;) {
            if (budget->spent)
                return contest_leader(&contest);
            int candidate = set_take(&rest);
            TriRound played = deal;
            worths[candidate] = tri_sampler_play(&sampler, &played, &candidates[candidate].option);
        }
        contest_record(&contest, worths);
        if (contest.deals % DEALS_PER_CULL == 0)
            cull(&contest);
    }
    return contest_leader(&contest);
}
