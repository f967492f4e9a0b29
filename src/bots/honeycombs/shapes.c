/* Draws shapes that would score well, and orders their spots so that they are easy to fill. */
#include "bots/honeycombs/search.h"

enum { SPARE_MAX = 6, POINT = 1 << 16, FINE = 4 };

/* A shape with room for some spots too many. */
typedef struct {
    int count;
    Spot spots[HONEY_TILES + SPARE_MAX];
} Blob;

/* A point near the tiles, in FINE parts of a cell. Sometimes it is by any one tile, since the
 * middle of a straggling comb may be a poor place to build. */
static Hex pick_centre(Search *search, Spot middle) {
    const Bench *bench = &search->bench;
    Random *random = search->random;
    if (bench_count(bench) && !random_below(random, 4))
        middle = bench_spot(bench, random_below(random, bench_count(bench)));
    int spread = FINE * (1 + random_below(random, 2));
    Hex cell = spot_cell(middle);
    int q = cell.q * FINE + random_below(random, 2 * spread + 1) - spread;
    int r = cell.r * FINE + random_below(random, 2 * spread + 1) - spread;
    return (Hex){q, r};
}

static int richest_spot(const Outline *outline, const Rim *rim, Hex centre) {
    int best = 0;
    int best_worth = INT32_MIN;
    for (int index = 0; index < rim->count; index++) {
        Hex cell = spot_cell(rim->spots[index]);
        int q = cell.q * FINE - centre.q;
        int r = cell.r * FINE - centre.r;
        int worth = POINT * outline->around[rim->spots[index]] - (q * q + q * r + r * r);
        if (worth > best_worth) {
            best = index;
            best_worth = worth;
        }
    }
    return best;
}

/* Adds spots to the outline: those with the most neighbours, and of those the nearest the centre.
 */
static void grow(Search *search, Rim rim, Hex centre, int count, Blob *blob) {
    Bench *bench = &search->bench;
    blob->count = 0;
    while (blob->count < count && rim.count) {
        search_spend(search, 2 + rim.count / 6);
        Spot spot = rim_take(&rim, richest_spot(&bench->outline, &rim, centre));
        if (!bench_can_fill(bench, spot))
            continue;
        outline_add(&bench->outline, spot);
        rim_extend(&rim, &bench->outline, spot);
        blob->spots[blob->count++] = spot;
    }
}

/* Whether a spot's neighbours are in more than one run, so that it may be what joins them. */
static bool is_joint(const Outline *outline, Spot spot) {
    int runs = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        runs += outline->has[spot_step(spot, side)] &&
                !outline->has[spot_step(spot, hex_turn(side, 1))];
    return runs > 1;
}

/* How many spots of the blob there are on each line. */
typedef struct {
    int lengths[AXES][SPOT_ROW];
} Lines;

static void lines_count(Lines *lines, Spot spot, int change) {
    for (int axis = 0; axis < AXES; axis++)
        lines->lengths[axis][spot_line(spot, axis)] += change;
}

static int shortest_line(const Lines *lines, Spot spot) {
    int shortest = SPOT_ROW;
    for (int axis = 0; axis < AXES; axis++)
        shortest = min_int(shortest, lines->lengths[axis][spot_line(spot, axis)]);
    return shortest;
}

/* The spot with the fewest neighbours. On a tie, a short row comes off first, since the last spot
 * of each row has a neighbour fewer. */
static int loosest_spot(const Outline *outline, const Blob *blob, const Lines *lines) {
    int loosest = 0;
    int least = INT32_MAX;
    for (int index = blob->count; index--;) {
        Spot spot = blob->spots[index];
        int hold = outline->around[spot] * SPOT_ROW;
        if (hold >= least)
            continue;
        hold += shortest_line(lines, spot);
        if (hold < least && is_joint(outline, spot))
            hold += HEX_SIDES * SPOT_ROW;
        if (hold < least) {
            loosest = index;
            least = hold;
        }
    }
    return loosest;
}

/* Takes the loosest spots off the outline until `keep` are left, and moves them to the blob's end.
 * Read forwards, that leaves the spots with the fewest sides to match for the last few tiles. */
static void peel(Search *search, Blob *blob, int keep) {
    Outline *outline = &search->bench.outline;
    Lines lines = {0};
    for (int index = 0; index < blob->count; index++)
        lines_count(&lines, blob->spots[index], 1);
    while (blob->count > keep) {
        search_spend(search, 4 + blob->count / 4);
        int index = loosest_spot(outline, blob, &lines);
        Spot spot = blob->spots[index];
        blob->spots[index] = blob->spots[--blob->count];
        blob->spots[blob->count] = spot;
        lines_count(&lines, spot, -1);
        outline_remove(outline, spot);
    }
}

void draw_shape(Search *search, int wanted, int tries, Shape *shape) {
    Bench *bench = &search->bench;
    int ceiling = most_points(bench_count(bench) + wanted);
    Spot middle = bench_middle(bench);
    Rim rim;
    bench_rim(bench, &rim);
    Blob best = {0};
    for (int best_points = -1; tries-- && best_points < ceiling;) {
        Blob blob = {0};
        int spare = random_below(search->random, SPARE_MAX + 1);
        grow(search, rim, pick_centre(search, middle), wanted + spare, &blob);
        peel(search, &blob, wanted);
        if (bench->outline.points > best_points) {
            best = blob;
            best_points = bench->outline.points;
        }
        while (blob.count)
            outline_remove(&bench->outline, blob.spots[--blob.count]);
    }
    shape->count = best.count;
    for (int index = 0; index < shape->count; index++)
        outline_add(&bench->outline, best.spots[index]);
    peel(search, &best, 0);
    for (int index = 0; index < shape->count; index++)
        shape->spots[index] = best.spots[index];
}
