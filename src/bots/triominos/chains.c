#include "bots/triominos/chains.h"

typedef struct {
    const TriLayout *layout;
    const uint8_t *safety;
    int longest;
    uint16_t best[TRI_TILES]; /* each closer's chance */
    TriChains chains;
} Walk;

/* An empty cell, as a gap is given, and the chain that leads to it. */
typedef struct {
    int tip, sector;
    int first, second; /* the numbers of its edge */
    int place;
    int chance; /* that the chain gets so far */
    int gained; /* the chances of its bonuses so far */
} Link;

static void note_closer(Walk *walk, Link *link, int tile) {
    TriChains *chains = &walk->chains;
    link->gained += link->chance;
    chains->closers[link->place] |= set_of(tile);
    chains->safest[link->place] = max_int(chains->safest[link->place], link->chance);
    chains->richest = max_int(chains->richest, link->gained);
    chains->bonuses += max_int(link->chance - walk->best[tile], 0);
    walk->best[tile] = (uint16_t)max_int(walk->best[tile], link->chance);
}

static void follow(Walk *walk, Link link, Set hand, Set fits);

/* The directions, counted from a cell's sector, of the tips of the cells beside it. */
enum { RIGHT = 2, LEFT = 5 };

/* Goes on to the cell on one side of a link, whose edge then has these numbers. */
static inline void turn(Walk *walk, Link link, Set hand, int towards, int first, int second) {
    Set fits = walk->layout->tiles->with_edge[tri_edge(first, second)] & hand;
    if (!fits)
        return;
    link.tip = tri_step(link.tip, link.sector + towards);
    link.sector = tri_turned(link.sector, towards == RIGHT ? 5 : 1);
    link.first = first;
    link.second = second;
    link.place++;
    follow(walk, link, hand, fits);
}

static void follow(Walk *walk, Link link, Set hand, Set fits) {
    const TriTiles *tiles = walk->layout->tiles;
    TriCorner tip = walk->layout->corners[link.tip];
    int edge = tri_edge(link.first, link.second);
    if (tip.sectors) {
        fits &= set_has(tip.sectors, link.sector) ? 0 : set_of(tiles->completing[edge][tip.number]);
        if (fits)
            note_closer(walk, &link, set_first(fits));
    } else {
        link.chance = link.chance * walk->safety[edge] / TRI_CHAIN_SURE;
    }
    walk->chains.reached[link.place] |= fits;
    while (fits && link.place + 1 < walk->longest) {
        int tile = set_take(&fits);
        int third = tri_third_number(tiles, tile, edge);
        turn(walk, link, hand & ~set_of(tile), RIGHT, third, link.second);
        turn(walk, link, hand & ~set_of(tile), LEFT, link.first, third);
    }
}

TriChains tri_find_chains(const TriLayout *layout, const TriFrontier *frontier, Set hand,
                          int longest, const uint8_t safety[TRI_EDGES]) {
    Walk walk = {layout, safety, .longest = longest};
    for (const TriGap *gap = frontier->gaps; gap < frontier->gaps + frontier->count; gap++) {
        Link link = {gap->tip, gap->sector, gap->edge / TRI_NUMBERS, gap->edge % TRI_NUMBERS,
                     .chance = TRI_CHAIN_SURE};
        if (gap->fits & hand)
            follow(&walk, link, hand, gap->fits & hand);
    }
    return walk.chains;
}

int tri_count_routes(const TriLayout *layout, const TriGap *gap) {
    const TriCorner *corners = layout->corners;
    int right = tri_step(gap->tip, gap->sector + RIGHT);
    int left = tri_step(gap->tip, gap->sector + LEFT);
    int routes = 0;
    if (!corners[right].sectors)
        routes += !!corners[tri_step(right, gap->sector + 1)].sectors +
                  !!corners[tri_step(right, gap->sector + 4)].sectors;
    if (!corners[left].sectors)
        routes += !!corners[tri_step(left, gap->sector + 3)].sectors +
                  !!corners[tri_step(left, gap->sector)].sectors;
    return routes;
}
