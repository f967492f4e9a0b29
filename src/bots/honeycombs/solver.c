/* Takes turns between fresh attempts, reworking the comb so far, and trying to prove it best. */
#include "bots/honeycombs/search.h"

enum {
    POLL_NODES = 4096,
    FILL_NODES = 400, /* for the shortest try at filling a shape */
    FILL_DOUBLINGS = 10,
    SHAPE_DOUBLINGS = 3,
    PATCH_MAX = 24, /* the square of a reworked patch's radius */
    SETBACK_MAX = 7,
    FIRST_PROOF_NODES = 2000,
    PROVABLE_TILES = 17, /* with more in hand, an exhaustive search seldom ends */
};

void search_poll(Search *search) {
    uint64_t most = search->effort->limits.nodes;
    search->stopped |= search->nodes >= most || deadline_is_due(search->effort->deadline);
    search->next_poll = search->nodes + POLL_NODES;
    if (!search->stopped && search->next_poll > most)
        search->next_poll = most;
}

void search_adopt(Search *search, const Layout *layout, int worth) {
    const CombEffort *effort = search->effort;
    search->current = (Draft){*layout, worth};
    if (worth <= search->best.worth)
        return;
    search->best = search->current;
    if (effort->on_better)
        effort->on_better(effort->context, worth, search->bench.fixed_count + layout->count);
}

/* Adopts the comb on the bench if it is allowed, and worth at least `least`. */
static void offer_bench(Search *search, int least) {
    if (search_worth(search) >= least && search_allows_singles(search, search->bench.singles))
        search_adopt(search, &search->bench.layout, search_worth(search));
}

/* Each doubling is half as likely, so short and long tries get equal shares of the time. */
static uint64_t pick_fill_nodes(Random *random) {
    return (uint64_t)FILL_NODES << set_first(random_next(random) | set_of(FILL_DOUBLINGS));
}

static bool one_in(Random *random, int times) {
    return !random_below(random, times);
}

/* Gaps may cost more than there is to spare, since their tiles will score elsewhere. Some tries
 * allow none, which is the quickest way to a perfect comb. */
static int pick_slack(Random *random, int spare) {
    return one_in(random, 3) ? 0 : spare + random_below(random, spare + 1);
}

/* Where many tiles seem to fit nowhere, a shape with room for them all would be full of gaps. */
static int pick_size(Search *search) {
    const Bench *bench = &search->bench;
    int modest =
        search->current.layout.count - bench->layout.count + random_below(search->random, 3);
    return one_in(search->random, 2) ? set_size(bench->hand)
                                     : min_int(modest, set_size(bench->hand));
}

/* Draws a shape for the hand, fills what it can of it, and lays the rest wherever they fit. */
static void build(Search *search, int least) {
    Bench *bench = &search->bench;
    Random *random = search->random;
    Shape shape;
    int tries = 1 << random_below(random, SHAPE_DOUBLINGS + 1);
    draw_shape(search, pick_size(search), tries, &shape);
    for (int index = 0; index < shape.count; index++)
        outline_add(&bench->outline, shape.spots[index]);
    Filling filling = {0};
    if (search_worth(search) >= least) {
        int slack = pick_slack(random, search_worth(search) - least);
        filling = fill_shape(search, &shape, slack, pick_fill_nodes(random));
    }
    for (int index = 0; index < shape.count; index++)
        outline_remove(&bench->outline, shape.spots[index]);
    if (!filling.found)
        return;
    for (int index = 0; index < filling.layout.count; index++)
        bench_lay(bench, filling.layout.pieces[index]);
    sketch_comb(search, 0);
    offer_bench(search, least);
}

/* Lays those of some pieces that can be joined to the bench. */
static void lay_joined(Bench *bench, const Layout *layout, Set pieces) {
    for (Set before = 0; pieces != before;) {
        before = pieces;
        for (Set rest = pieces; rest;) {
            int index = set_take(&rest);
            if (bench_count(bench) && !bench->outline.around[layout->pieces[index].spot])
                continue;
            bench_lay(bench, layout->pieces[index]);
            pieces &= ~set_of(index);
        }
    }
}

/* Lays the current comb, but for a patch of it and some of the tiles that touch few others. */
static void lay_most(Search *search) {
    Bench *bench = &search->bench;
    const Layout *layout = &search->current.layout;
    Random *random = search->random;
    Spot centre = layout->pieces[random_below(random, layout->count)].spot;
    int reach = random_below(random, 1 + random_below(random, PATCH_MAX));
    Set kept = 0;
    lay_joined(bench, layout, set_below(layout->count));
    for (int index = 0; index < layout->count; index++) {
        Spot spot = layout->pieces[index].spot;
        if (spot_separation(spot, centre) > reach &&
            bench->outline.around[spot] > 1 + random_below(random, 3))
            kept |= set_of(index);
    }
    bench_clear(bench);
    lay_joined(bench, layout, kept);
    search_spend(search, 12 * layout->count);
}

/* Taking an equal or slightly worse comb lets the search wander away from a dead end. */
static void attempt(Search *search) {
    int least = search->current.worth;
    if (one_in(search->random, 4))
        least = max_int(least - random_below(search->random, SETBACK_MAX + 1),
                        search->best.worth - SETBACK_MAX);
    if (search->current.layout.count && !one_in(search->random, 3))
        lay_most(search);
    build(search, least);
    bench_clear(&search->bench);
}

/* Each try at a proof starts afresh, with nodes in proportion to all the work before it. */
static Proof improve(Search *search, int bound) {
    uint64_t next_proof = FIRST_PROOF_NODES;
    uint64_t attempts = (uint64_t)search->effort->limits.depth;
    for (uint64_t made = 0; search->best.worth < bound; made++) {
        if (!search_spend(search, 20) || (attempts && made == attempts))
            return PROOF_NONE;
        attempt(search);
        if (search->nodes < next_proof || search->best.worth == bound)
            continue;
        uint64_t nodes =
            search->bench.ranks <= PROVABLE_TILES ? 2 * search->nodes : search->nodes / 8;
        if (exhaust_shapes(search, search->best.worth, nodes))
            return search->best.worth == bound ? PROOF_BOUND : PROOF_EXHAUSTED;
        next_proof = search->nodes + search->nodes / 2;
    }
    return PROOF_BOUND;
}

/* The piece to lay next: it touches the comb, scores most, and keeps the comb round. */
static int next_piece(const Bench *bench, const Layout *layout, Set pieces, Spot middle) {
    enum { POINT = 1 << 14 };
    int best = 0;
    int best_worth = INT32_MIN;
    while (pieces) {
        int index = set_take(&pieces);
        Spot spot = layout->pieces[index].spot;
        int worth = POINT * outline_stake(&bench->outline, spot) - spot_separation(spot, middle);
        if (worth > best_worth) {
            best = index;
            best_worth = worth;
        }
    }
    return best;
}

/* How far to move a comb that is free to lie anywhere, so that it starts at 0,0. */
static int centring_shift(const Bench *bench) {
    if (bench->fixed_count || !bench->layout.count)
        return 0;
    Spot first = bench_spot(bench, 0);
    for (int index = 0; index < bench_count(bench); index++)
        if (hex_distance(spot_cell(bench_spot(bench, index)), spot_cell(first)) > HONEY_REACH)
            return 0;
    return spot_of((Hex){0, 0}) - first;
}

/* The order matters to a racer, whose round may end at any tile. */
static void write_comb(Search *search, Comb *comb) {
    Bench *bench = &search->bench;
    const Layout *layout = &search->best.layout;
    lay_joined(bench, layout, set_below(layout->count));
    Spot middle = bench_middle(bench);
    bench_clear(bench);
    for (Set pieces = set_below(layout->count); pieces;) {
        int index = next_piece(bench, layout, pieces, middle);
        bench_lay(bench, layout->pieces[index]);
        pieces &= ~set_of(index);
    }
    int shift = centring_shift(bench);
    *comb = *search->task->comb;
    for (int index = 0; index < layout->count; index++) {
        Piece piece = bench->layout.pieces[index];
        building_apply(search->task->tiles, comb,
                       (HoneyMove){HONEY_LAY, bench->tiles[piece.rank], piece.turns,
                                   .cell = spot_cell((Spot)(piece.spot + shift))});
    }
}

bool comb_solve(const CombTask *task, const CombEffort *effort, Random *random,
                CombAnswer *answer) {
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return false;
    search->task = task;
    search->effort = effort;
    search->random = random;
    search->best.worth = search->current.worth = -1;
    bench_init(&search->bench, task->tiles, task->comb, task->hand, random);
    sketch_comb(search, effort->glance);
    offer_bench(search, 0);
    bench_clear(&search->bench);
    answer->bound = bound_worth(search);
    answer->proof = improve(search, answer->bound);
    answer->worth = search->best.worth;
    answer->nodes = search->nodes;
    if (answer->proof)
        answer->bound = answer->worth;
    write_comb(search, &answer->comb);
    free(search);
    return true;
}
