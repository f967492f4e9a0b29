#include "puzzles/difficulty.h"

#include "bots/hive/policy.h"

#include <math.h>

enum { EASIEST = 600, PER_MOVE = 300, PER_RANK_DOUBLED = 80, PER_NODES_DOUBLED = 50 };
enum { PER_CHOICE = 2, CHOICES_MOST = 120, FOR_EXPANSIONS = 350 };
enum { NODES_FREE = 50, NODES_MOST = 50000, STEP = 10 };

/* The move's place among all, from 1, by how natural the network finds them. */
static int policy_rank(const HivePosition *position, HiveMove key) {
    HiveChoices choices;
    hive_rate_moves(hive_network(), position, &choices);
    int own = 0;
    while (choices.moves[own] != key)
        own++;
    int rank = 1;
    for (int i = 0; i < choices.count; i++)
        rank += choices.ratings[i] > choices.ratings[own];
    return rank;
}

typedef struct {
    int score;
    uint64_t nodes; /* 0 until the search has that score */
} Sighting;

static void watch(void *context, const HiveResult *result) {
    Sighting *sighting = context;
    if (!sighting->nodes && result->lines[0].score >= sighting->score)
        sighting->nodes = result->nodes + 1;
}

static bool has_seen(void *context) {
    return ((const Sighting *)context)->nodes;
}

static double nodes_to_see(HiveEngine *engine, const HiveState *state, int plies) {
    Sighting sighting = {HIVE_WIN - plies, 0};
    HiveLimits limits = {.nodes = NODES_MOST,
                         .deadline = {has_seen, &sighting},
                         .any_win = true,
                         .on_depth = watch,
                         .context = &sighting};
    hive_search(engine, state, &limits);
    return sighting.nodes ? (double)sighting.nodes : NODES_MOST;
}

/* The engine sees every win in one at once. A person must look through the moves, and a newcomer,
 * who starts with these puzzles, has yet to learn the expansions. */
static int win_in_one_points(const HiveState *state) {
    HiveMove moves[HIVE_MOVES_MAX];
    return PER_CHOICE * min_int(hive_legal_moves(&state->position, moves), CHOICES_MOST) +
           (state->type ? FOR_EXPANSIONS : 0);
}

int difficulty_of(HiveEngine *engine, const HiveState *state, HiveMove key, int length) {
    double points =
        EASIEST + (length == 1 ? win_in_one_points(state) : PER_MOVE * (length - 1)) +
        PER_RANK_DOUBLED * log2(policy_rank(&state->position, key)) +
        PER_NODES_DOUBLED * log2(1 + nodes_to_see(engine, state, 2 * length - 1) / NODES_FREE);
    return (int)lround(points / STEP) * STEP;
}
