/* A quick comb, built as a person would: look at some tiles, and lay the one that scores most. */
#include "bots/honeycombs/search.h"

enum { POINT = 256, NOISE = 4 };

static Set some_of(Set hand, int count, Random *random) {
    if (!count || count >= set_size(hand))
        return hand;
    Set some = 0;
    while (set_size(some) < count)
        some |= hand & set_of(random_below(random, set_last(hand) + 1));
    return some;
}

/* A comb that has too many single matches already may at least get no more. */
static bool may_lay(const Search *search, Spot spot) {
    const Bench *bench = &search->bench;
    if (!search->task->limit_singles)
        return true;
    int added = outline_singles_added(&bench->outline, spot);
    return added <= 0 || search_allows_singles(search, bench->singles + added);
}

/* The place in the rim of the best spot for any of these tiles, or -1. */
static int best_spot(Search *search, const Rim *rim, Set tiles, Spot middle) {
    const Bench *bench = &search->bench;
    int best = -1;
    int best_worth = INT32_MIN;
    search_spend(search, rim->count);
    for (int index = 0; index < rim->count; index++) {
        Spot spot = rim->spots[index];
        int worth = POINT * outline_stake(&bench->outline, spot) - spot_separation(spot, middle) +
                    random_below(search->random, NOISE);
        if (worth > best_worth && bench_fits(bench, bench_needs(bench, spot), tiles).any &&
            may_lay(search, spot)) {
            best = index;
            best_worth = worth;
        }
    }
    return best;
}

static Piece hardest_fit(Search *search, Spot spot, Set tiles) {
    Fits fits = bench_fits(&search->bench, bench_needs(&search->bench, spot), tiles);
    int rank = set_first(fits.any);
    int turns = random_below(search->random, HEX_SIDES);
    while (!set_has(fits.by_turns[turns], rank))
        turns = hex_turn(turns, 1);
    return (Piece){spot, (uint8_t)rank, (uint8_t)turns};
}

void sketch_comb(Search *search, int glance) {
    Bench *bench = &search->bench;
    Spot middle = bench_middle(bench);
    Rim rim;
    bench_rim(bench, &rim);
    for (Set unseen = bench->hand; unseen;) {
        Set tiles = some_of(unseen, glance, search->random);
        int index = best_spot(search, &rim, tiles, middle);
        unseen &= ~tiles;
        if (index < 0)
            continue;
        Spot spot = rim_take(&rim, index);
        bench_lay(bench, hardest_fit(search, spot, tiles));
        rim_extend(&rim, &bench->outline, spot);
        unseen = bench->hand;
    }
}
