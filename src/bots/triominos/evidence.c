#include "bots/triominos/evidence.h"

#include "bots/skill.h"

#include <string.h>

/* A rival is taken to choose by the network, but loosely; and one time in so many, anyhow. */
enum { TEMPERATURE = TRI_CERTAIN / 128, CARELESS = 6 };

typedef struct {
    TriEvidence *evidence;
    const TriRound *now;
} Watcher;

static void forget(TriEvidence *evidence, int seat) {
    int kept = 0;
    for (int i = 0; i < evidence->count; i++)
        if (evidence->at[i].before.on_turn != seat)
            memmove(&evidence->at[kept++], &evidence->at[i], sizeof *evidence->at);
    evidence->count = kept;
}

/* A replayed round counts from zero, so the present scores stand in for those of the time. */
static void add_sighting(const Watcher *watcher, const TriRound *before, TriOption chosen) {
    TriEvidence *evidence = watcher->evidence;
    evidence->count = min_int(evidence->count + 1, TRI_SIGHTINGS);
    memmove(evidence->at + 1, evidence->at, (size_t)(evidence->count - 1) * sizeof *evidence->at);
    TriSighting *sighting = evidence->at;
    *sighting = (TriSighting){*before, .chosen = chosen};
    memcpy(sighting->before.scores, watcher->now->scores, sizeof before->scores);
    sighting->before.target = watcher->now->target;
    sighting->before.reached = watcher->now->reached;
}

static void watch(void *context, const TriRound *before, TriOption option) {
    const Watcher *watcher = context;
    TriEvidence *evidence = watcher->evidence;
    int seat = before->on_turn;
    if (option.action == TRI_DRAW)
        forget(evidence, seat);
    if (option.action != TRI_LAY || seat == watcher->now->on_turn)
        return;
    if (!before->draws)
        add_sighting(watcher, before, option);
    for (int i = 0; i < evidence->count; i++)
        evidence->at[i].laid |= evidence->at[i].before.on_turn == seat ? set_of(option.tile) : 0;
}

void tri_gather_evidence(TriEvidence *evidence, const TriRound *round, const Triominos *view) {
    TriRound replayed;
    evidence->count = 0;
    tri_round_replay(&replayed, round->layout.tiles, view, watch, &(Watcher){evidence, round});
}

static bool chooses_alike(TriSighting *sighting, const TriRound *deal, Random *random, int *nodes) {
    TriRound *round = &sighting->before;
    round->hands[round->on_turn] = deal->hands[round->on_turn] | sighting->laid;
    TriOptions options;
    tri_round_list(round, &options);
    int best = random_below(random, options.count);
    if (options.count > 1 && random_below(random, CARELESS)) {
        int worths[TRI_OPTIONS_MAX];
        tri_judge_options(tri_round_network(round), round, &options, worths);
        *nodes += options.count;
        for (int i = best = 0; i < options.count; i++) {
            worths[i] += skill_whim(TEMPERATURE, random);
            best = worths[i] > worths[best] ? i : best;
        }
    }
    return tri_same_option(options.at[best], sighting->chosen);
}

bool tri_evidence_allows(TriEvidence *evidence, int count, const TriRound *deal, Random *random,
                         int *nodes) {
    for (int i = 0; i < min_int(count, evidence->count); i++)
        if (!chooses_alike(&evidence->at[i], deal, random, nodes))
            return false;
    return true;
}
