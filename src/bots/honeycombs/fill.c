/* Backtracking: finds tiles for the spots of a given shape. */
#include "bots/honeycombs/search.h"

typedef struct {
    Search *search;
    const Shape *shape;
    uint64_t last_node;
    int bar;      /* only a filling that loses less than this is of use */
    Set favoured; /* tried first, so that no two attempts are alike */
    int first_turn;
    Layout layout;
    Filling result;
} Filler;

static void fill_from(Filler *filler, int index, Set hand, int loss);

/* The hardest tiles go first, which saves the easy ones for when there is little choice. */
static void try_tiles(Filler *filler, int index, Set hand, int loss, const Fits *fits) {
    Bench *bench = &filler->search->bench;
    Spot spot = filler->shape->spots[index];
    Piece *piece = &filler->layout.pieces[filler->layout.count++];
    for (Set rest = fits->any; rest && loss < filler->bar;) {
        int rank = set_first(rest & filler->favoured ? rest & filler->favoured : rest);
        rest &= ~set_of(rank);
        Set ways = 0;
        for (int turns = 0; turns < HEX_SIDES; turns++)
            ways |= (fits->by_turns[turns] >> rank & 1) << turns;
        ways = (ways | ways << HEX_SIDES) & set_below(HEX_SIDES) << filler->first_turn;
        while (ways && loss < filler->bar) {
            int turns = set_take(&ways) % HEX_SIDES;
            *piece = (Piece){spot, (uint8_t)rank, (uint8_t)turns};
            bench->shown[spot] = bench->shows[rank][turns];
            fill_from(filler, index + 1, hand & ~set_of(rank), loss);
        }
    }
    bench->shown[spot] = 0;
    filler->layout.count--;
}

static void try_gap(Filler *filler, int index, Set hand, int loss) {
    Outline *outline = &filler->search->bench.outline;
    Spot spot = filler->shape->spots[index];
    loss += outline_stake(outline, spot);
    if (loss >= filler->bar)
        return;
    search_spend(filler->search, 2);
    outline_remove(outline, spot);
    fill_from(filler, index + 1, hand, loss);
    outline_add(outline, spot);
}

static void fill_from(Filler *filler, int index, Set hand, int loss) {
    Search *search = filler->search;
    const Bench *bench = &search->bench;
    filler->result.reached = max_int(filler->result.reached, index);
    if (index == filler->shape->count) {
        filler->result.layout = filler->layout;
        filler->result.found = true;
        filler->bar = loss;
        return;
    }
    if (!search_spend(search, 1) || search->nodes > filler->last_node) {
        filler->result.finished = false;
        filler->bar = 0;
        return;
    }
    Sides needs = bench_needs(bench, filler->shape->spots[index]);
    Fits fits = bench_fits(bench, needs, hand);
    /* Only the very first tile may touch nothing. */
    if (fits.any && (needs || !(bench_count(bench) + filler->layout.count)))
        try_tiles(filler, index, hand, loss, &fits);
    if (loss + 1 < filler->bar)
        try_gap(filler, index, hand, loss);
}

Filling fill_shape(Search *search, const Shape *shape, int slack, uint64_t nodes) {
    Filler filler = {search, shape, search->nodes + nodes, slack + 1, .result.finished = true};
    filler.favoured = random_next(search->random) & set_below(search->bench.ranks / 2);
    /* Any tile may lead, as the hardest ones may be those that join few others. */
    if (search->bench.hand && !bench_count(&search->bench) && random_below(search->random, 2))
        filler.favoured = set_of(random_below(search->random, search->bench.ranks));
    filler.first_turn = random_below(search->random, HEX_SIDES);
    fill_from(&filler, 0, search->bench.hand, 0);
    return filler.result;
}
