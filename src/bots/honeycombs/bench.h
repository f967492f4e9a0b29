/* The optimiser's workbench: a comb that is quick to build on, and an index of the tiles that fit.
 */
#pragma once

#include "bots/honeycombs/outline.h"

/* Six sides of three bits: 0 for no tile, or 1 + the side's `symbol_index`. */
typedef uint32_t Sides;
enum { SIDE_BITS = 3, SIDE_MASK = 7, HALF_SIDES = 3, HALF_BITS = HALF_SIDES * SIDE_BITS };

/* The bench ranks the hand's tiles, from the hardest to fit to the easiest. Its sets hold ranks. */
typedef struct {
    Spot spot;
    uint8_t rank, turns;
} Piece;

/* Tiles of the hand, as they lie. */
typedef struct {
    int count;
    Piece pieces[HONEY_TILES];
} Layout;

typedef struct {
    Set by_turns[HEX_SIDES];
    Set any;
} Fits;

typedef struct {
    Outline outline;
    Sides shown[SPOTS]; /* what the tile on each spot asks of its neighbours' sides */
    Layout layout;
    Set hand;
    int singles;

    int fixed_count;
    Spot fixed[HONEY_TILES]; /* the tiles that were there first, and stay */

    int ranks;
    int tiles[HONEY_TILES]; /* by rank */
    Sides shows[HONEY_TILES][HEX_SIDES];
    Set halves[2][1 << HALF_BITS][HEX_SIDES]; /* what fits three sides' needs, for each turn */
} Bench;

/* Fills in a bench that is all zeros. */
void bench_init(Bench *bench, const TileSet *tiles, const Comb *comb, Set hand, Random *random);

static inline Sides bench_needs(const Bench *bench, Spot spot) {
    Sides needs = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        needs |= bench->shown[spot_step(spot, side)] & (Sides)SIDE_MASK << side * SIDE_BITS;
    return needs;
}

static inline Fits bench_fits(const Bench *bench, Sides needs, Set hand) {
    const Set *low = bench->halves[0][needs & set_below(HALF_BITS)];
    const Set *high = bench->halves[1][needs >> HALF_BITS];
    Fits fits = {.any = 0};
    for (int turns = 0; turns < HEX_SIDES; turns++) {
        fits.by_turns[turns] = low[turns] & high[turns];
        fits.any |= fits.by_turns[turns];
    }
    fits.any &= hand;
    return fits;
}

/* Whether any tile in hand could lie on this empty spot. */
static inline bool bench_can_fill(const Bench *bench, Spot spot) {
    return bench_fits(bench, bench_needs(bench, spot), bench->hand).any;
}

/* The spots of all tiles, the fixed ones first. */
static inline int bench_count(const Bench *bench) {
    return bench->fixed_count + bench->layout.count;
}
static inline Spot bench_spot(const Bench *bench, int index) {
    return index < bench->fixed_count ? bench->fixed[index]
                                      : bench->layout.pieces[index - bench->fixed_count].spot;
}

void bench_lay(Bench *bench, Piece piece);

/* Takes all but the fixed tiles back into the hand. */
void bench_clear(Bench *bench);

/* The spots where a tile may go next; 0,0 alone on an empty bench. */
void bench_rim(const Bench *bench, Rim *rim);

/* The spot nearest to the mean of all tiles. */
Spot bench_middle(const Bench *bench);
