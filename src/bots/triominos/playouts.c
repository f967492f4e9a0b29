/* Plays each candidate on for a few turns, over deals that agree with the clues. Every seat in a
 * playout chooses from its own tiles alone, so that no plan rests on seeing the hidden ones. */
#include "bots/triominos/search.h"

/* The playouts that a first judgement counts as, and a rare swing in one. */
enum { FIRST_WEIGHT = 7, SWING = TRI_CERTAIN / 16 };

/* Short playouts tell more for their cost, and long ones in the end. So the first deals are played
 * only to the seat's next move. Each stage is twice as long as the last, plays one more turn, and
 * holds its deals against one more sighting. */
enum { FIRST_TURNS = 2, FIRST_STAGE_DEALS = 28 };

/* The deals that the evidence may refuse, for each sighting, before one is taken anyway. */
enum { REFUSALS = 5 };

static TriVerdict judge(TriSampler *sampler, TriRound *round, const TriOptions *options) {
    tri_spend(sampler->budget, options->count);
    return tri_judge_best(sampler->network, round, options);
}

static TriOption rival_choice(TriSampler *sampler, TriRound *round) {
    TriOptions options;
    tri_round_list(round, &options);
    return options.count == 1 ? options.at[0] : judge(sampler, round, &options).option;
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

static int stage(const TriSampler *sampler) {
    return set_last(1 + (Set)sampler->deals / FIRST_STAGE_DEALS);
}

static bool is_allowed(TriSampler *sampler, const TriRound *round, int sightings, Random dealing) {
    TriRound deal = *round;
    int nodes = 1;
    tri_round_deal(&deal, &dealing);
    bool allowed =
        tri_evidence_allows(&sampler->memory->evidence, sightings, &deal, &dealing, &nodes);
    tri_spend(sampler->budget, nodes);
    return allowed;
}

Random tri_sampler_next(TriSampler *sampler, const TriRound *round, Random *random) {
    sampler->deals++;
    int sightings = min_int(stage(sampler), sampler->memory->evidence.count);
    for (int refused = 0;; refused++) {
        Random dealing = {random_next(random)};
        if (refused == REFUSALS * sightings || sampler->budget->spent ||
            is_allowed(sampler, round, sightings, dealing))
            return dealing;
    }
}

int tri_sampler_play(TriSampler *sampler, TriRound *round, const TriOption *first) {
    uint64_t seen = first ? play(sampler, round, *first, sampler->salt)
                          : mix64(sampler->salt ^ round->hands[sampler->seat]);
    int turns = !first || first->action != TRI_DRAW;
    int depth = min_int(sampler->budget->limits.depth, FIRST_TURNS + stage(sampler));
    while (round->winner == NO_SEAT) {
        if (round->on_turn != sampler->seat) {
            seen = play(sampler, round, rival_choice(sampler, round), seen);
            continue;
        }
        TriVerdict own = own_choice(sampler, round, seen);
        if (own.option.action != TRI_DRAW && ++turns >= depth)
            return own.worth;
        seen = play(sampler, round, own.option, seen);
    }
    return tri_judge_result(sampler->network, round, sampler->seat);
}

typedef struct {
    TriSampler sampler;
    const TriRound *round;
    const TriOptions *options;
    const Shortlist *list;
    Random *random;
    TriRound deal;
} Race;

static void deal(void *context) {
    Race *race = context;
    Random dealing = tri_sampler_next(&race->sampler, race->round, race->random);
    race->deal = *race->round;
    tri_round_deal(&race->deal, &dealing);
}

static int play_out(void *context, int entrant) {
    Race *race = context;
    TriRound round = race->deal;
    return tri_sampler_play(&race->sampler, &round,
                            &race->options->at[race->list->at[entrant].index]);
}

static bool is_spent(void *context) {
    return ((Race *)context)->sampler.budget->spent;
}

int tri_play_out(TriPlayouts *memory, const TriRound *round, const TriOptions *options,
                 const Shortlist *list, TriBudget *budget, Random *random) {
    Race race = {tri_sampler(memory, round, round->on_turn, budget, random), round, options, list,
                 .random = random};
    return shortlist_race(list, FIRST_WEIGHT, SWING, &(Playouts){deal, play_out, is_spent, &race});
}
