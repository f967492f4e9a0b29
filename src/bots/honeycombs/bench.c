#include "bots/honeycombs/bench.h"

#include <math.h>

enum { CODE_WILD = 1 + HONEY_SYMBOLS, CODES };

static Sides shown_by(Face face) {
    Sides shown = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        shown |= (Sides)(1 + symbol_index(face_side(face, side))) << hex_opposite(side) * SIDE_BITS;
    return shown;
}

/* For each side of a face, how many sides in the hand it matches. */
static void count_partners(const TileSet *tiles, Set hand, Face face, int partners[HEX_SIDES]) {
    for (int side = 0; side < HEX_SIDES; side++) {
        Face all_round = face_side(face, side) * face_sides_present(~(Face)0);
        partners[side] = 0;
        for (Set rest = hand; rest;)
            partners[side] +=
                set_size(face_sides_present(tiles->faces[set_take(&rest)] & all_round));
    }
}

/* Grows with the chance that a tile fits between three others, as most tiles of a good comb must.
 */
static int64_t ease_of(const TileSet *tiles, Set hand, Face face) {
    int partners[HEX_SIDES];
    int64_t ease = 0;
    count_partners(tiles, hand, face, partners);
    for (int side = 0; side < face_distinct_turns(face); side++)
        ease += partners[side] * partners[hex_turn(side, 1)] * partners[hex_turn(side, 2)];
    return ease;
}

static void rank_tiles(Bench *bench, const TileSet *tiles, Set hand, Random *random) {
    int64_t eases[HONEY_TILES];
    for (Set rest = hand; rest;) {
        int tile = set_take(&rest);
        int64_t ease = ease_of(tiles, hand, tiles->faces[tile]) * (100 + random_below(random, 10));
        int rank = bench->ranks++;
        for (; rank && eases[rank - 1] > ease; rank--) {
            eases[rank] = eases[rank - 1];
            bench->tiles[rank] = bench->tiles[rank - 1];
        }
        eases[rank] = ease;
        bench->tiles[rank] = tile;
    }
}

/* Indexes the tiles as they lie after so many turns. One that repeats itself has fewer turns. */
static void index_turn(Bench *bench, const TileSet *tiles, int turns) {
    Set meets[HEX_SIDES][CODES] = {0};
    for (int rank = 0; rank < bench->ranks; rank++) {
        Face face = face_turned(tiles->faces[bench->tiles[rank]], turns);
        bench->shows[rank][turns] = shown_by(face);
        if (turns >= face_distinct_turns(face))
            continue;
        for (int side = 0; side < HEX_SIDES; side++)
            for (int code = 0; code < CODES; code++)
                if (!code || code == CODE_WILD || set_has(face_side(face, side), code - 1))
                    meets[side][code] |= set_of(rank);
    }
    for (int half = 0; half < 2; half++) {
        int side = half * HALF_SIDES;
        for (int a = 0; a < CODES; a++)
            for (int b = 0; b < CODES; b++)
                for (int c = 0; c < CODES; c++)
                    bench->halves[half][a | b << SIDE_BITS | c << 2 * SIDE_BITS][turns] =
                        meets[side][a] & meets[side + 1][b] & meets[side + 2][c];
    }
}

static void put(Bench *bench, Spot spot, Sides shown) {
    bench->singles += outline_singles_added(&bench->outline, spot);
    outline_add(&bench->outline, spot);
    bench->shown[spot] = shown;
}

void bench_init(Bench *bench, const TileSet *tiles, const Comb *comb, Set hand, Random *random) {
    rank_tiles(bench, tiles, hand, random);
    for (int turns = 0; turns < HEX_SIDES; turns++)
        index_turn(bench, tiles, turns);
    bench->hand = set_below(bench->ranks);
    bench->fixed_count = comb->count;
    for (int index = 0; index < comb->count; index++) {
        bench->fixed[index] = spot_of(comb_cell(comb, index));
        put(bench, bench->fixed[index], shown_by(comb->laid[index].face));
    }
}

void bench_lay(Bench *bench, Piece piece) {
    put(bench, piece.spot, bench->shows[piece.rank][piece.turns]);
    bench->hand &= ~set_of(piece.rank);
    bench->layout.pieces[bench->layout.count++] = piece;
}

void bench_clear(Bench *bench) {
    while (bench->layout.count) {
        Spot spot = bench->layout.pieces[--bench->layout.count].spot;
        bench->shown[spot] = 0;
        outline_remove(&bench->outline, spot);
        bench->singles -= outline_singles_added(&bench->outline, spot);
    }
    bench->hand = set_below(bench->ranks);
}

void bench_rim(const Bench *bench, Rim *rim) {
    Set seen[SPOT_ROW] = {0};
    rim->count = 0;
    if (!bench_count(bench))
        rim->spots[rim->count++] = spot_of((Hex){0, 0});
    for (int index = 0; index < bench_count(bench); index++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            Spot next = spot_step(bench_spot(bench, index), side);
            if (bench->outline.has[next] || set_has(seen[next / SPOT_ROW], next % SPOT_ROW))
                continue;
            seen[next / SPOT_ROW] |= set_of(next % SPOT_ROW);
            if (spot_in_reach(next))
                rim->spots[rim->count++] = next;
        }
    }
}

Spot bench_middle(const Bench *bench) {
    double count = max_int(bench_count(bench), 1);
    Hex sum = {0, 0};
    for (int index = 0; index < bench_count(bench); index++) {
        Hex cell = spot_cell(bench_spot(bench, index));
        sum = (Hex){sum.q + cell.q, sum.r + cell.r};
    }
    return spot_of((Hex){(int)lround(sum.q / count), (int)lround(sum.r / count)});
}
