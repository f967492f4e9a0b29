#include "bots/triominos/layout.h"

#include <string.h>

enum { SECTORS = 6, ALL_SECTORS = 63, SECTOR_BELOW = 1, SECTOR_ABOVE = 4 };

/* A cell as seen from one of its corners. Sector n lies between directions n and n + 1. */
typedef struct {
    int corner, sector;
} Cell;

/* The same cell from its next corner clockwise. */
static Cell next_view(Cell cell) {
    return (Cell){tri_step(cell.corner, cell.sector), tri_turned(cell.sector, 2)};
}

static Cell cell_of(const TriGap *gap) {
    return (Cell){gap->tip, gap->sector};
}

static bool are_near(int corner, int other) {
    enum { ROW = TRI_GRID_SIDE };
    int apart = (corner - other + ROW) & (TRI_GRID - 1);
    const Set near = 3U | (Set)7 << (ROW - 1) | (Set)1 << (2 * ROW - 1);
    return apart == 2 * ROW || (apart < 2 * ROW && set_has(near, apart));
}

/* Whether a tile lies along either side that meets at the cell's corner. */
static bool is_flanked(const TriLayout *layout, Cell cell) {
    Set flanks = set_of(tri_turned(cell.sector, 1)) | set_of(tri_turned(cell.sector, SECTORS - 1));
    return layout->corners[cell.corner].sectors & flanks;
}

static int bonus_of_locked(const TriLayout *layout, Cell cell) {
    int hexagons = 0;
    for (int i = 0; i < TRI_CORNERS; i++, cell = next_view(cell))
        hexagons += (layout->corners[cell.corner].sectors | set_of(cell.sector)) == ALL_SECTORS;
    if (hexagons)
        return TRI_HEXAGON_BONUS + layout->european * (hexagons - 1) * TRI_FURTHER_HEXAGON_BONUS;
    return layout->european && is_flanked(layout, cell) ? 0 : TRI_BRIDGE_BONUS;
}

static void find_mates(const TriLayout *layout, TriGap *gap) {
    static const int nearest_first[] = {1, 5, 2, 4, 3};
    TriCorner ring[SECTORS + 1];
    for (int i = 0; i <= SECTORS; i++)
        ring[i] = layout->corners[tri_step(gap->tip, gap->sector + i)];
    if (!(ring[2].sectors | ring[3].sectors | ring[5].sectors))
        return;
    for (int i = 0, found = 0; i < COUNT_OF(nearest_first) && found < TRI_MATES; i++) {
        const TriCorner *pair = &ring[nearest_first[i]];
        if (pair[0].sectors && pair[1].sectors)
            gap->mates[found++] = (uint8_t)tri_edge(pair[0].number, pair[1].number);
    }
}

/* Brings up to date what depends on the tip and the corners round it. */
static void survey(const TriLayout *layout, TriGap *gap) {
    TriCorner tip = layout->corners[gap->tip];
    memset(gap->mates, TRI_NO_EDGE, sizeof gap->mates);
    if (!tip.sectors) {
        find_mates(layout, gap);
        return;
    }
    gap->locked = true;
    gap->fits &= set_of(layout->tiles->completing[gap->edge][tip.number]);
    if (gap->fits)
        gap->bonus = (uint8_t)bonus_of_locked(layout, cell_of(gap));
}

/* A gap that nothing fits never opens again, so it is dropped. */
static void keep(TriFrontier *frontier, const TriGap *gap) {
    if (!gap->fits)
        return;
    frontier->gaps[frontier->count++] = *gap;
    frontier->fitting |= gap->fits;
    frontier->scoring |= gap->bonus ? gap->fits : 0;
}

/* Adds the gaps beside a new tile that were beside no tile before. */
static void add_gaps(const TriLayout *layout, Cell cell, Set unlaid, TriFrontier *frontier) {
    for (int i = 0; i < TRI_CORNERS; i++, cell = next_view(cell)) {
        TriCorner here = layout->corners[cell.corner];
        int before = tri_turned(cell.sector, SECTORS - 1);
        Cell across = {tri_step(cell.corner, before), tri_turned(cell.sector, 1)};
        if (set_has(here.sectors, before) || is_flanked(layout, across))
            continue;
        int edge =
            tri_edge(layout->corners[tri_step(cell.corner, cell.sector)].number, here.number);
        TriGap gap = {.fits = layout->tiles->with_edge[edge] & unlaid,
                      .tip = (uint16_t)across.corner,
                      .sector = (uint8_t)across.sector,
                      .edge = (uint8_t)edge};
        survey(layout, &gap);
        keep(frontier, &gap);
    }
}

/* Puts a tile on a cell, or takes it off again. */
static void toggle(TriLayout *layout, Cell cell) {
    for (int i = 0; i < TRI_CORNERS; i++, cell = next_view(cell))
        layout->corners[cell.corner].sectors ^= (uint8_t)set_of(cell.sector);
}

/* Marks the corners, and writes the new frontier, which may be the layout's own. */
static Cell fill(TriLayout *layout, int filled, int tile, TriFrontier *after) {
    const TriGap *gaps = layout->frontier.gaps;
    int count = layout->frontier.count;
    Cell cell = cell_of(&gaps[filled]);
    layout->corners[cell.corner].number =
        (uint8_t)tri_third_number(layout->tiles, tile, gaps[filled].edge);
    toggle(layout, cell);

    Set unlaid = layout->unlaid & ~set_of(tile);
    after->count = 0;
    after->fitting = after->scoring = 0;
    for (int i = 0; i < count; i++) {
        TriGap gap = gaps[i];
        gap.fits &= i == filled ? 0 : unlaid;
        if (gap.fits && (gap.locked || are_near(gap.tip, cell.corner)))
            survey(layout, &gap);
        keep(after, &gap);
    }
    add_gaps(layout, cell, unlaid, after);
    return cell;
}

void tri_layout_open(TriLayout *layout, const TriTiles *tiles, bool european, int tile) {
    *layout = (TriLayout){
        .tiles = tiles, .european = european, .unlaid = set_below(TRI_TILES) & ~set_of(tile)};
    Cell cell = {0, SECTOR_BELOW};
    for (int i = 0; i < TRI_CORNERS; i++, cell = next_view(cell))
        layout->corners[cell.corner].number = tri_face(tile, 0).at[i];
    toggle(layout, cell);
    add_gaps(layout, cell, layout->unlaid, &layout->frontier);
}

void tri_layout_lay(TriLayout *layout, int gap, int tile) {
    Cell cell = fill(layout, gap, tile, &layout->frontier);
    layout->unlaid &= ~set_of(tile);
    for (int i = 0; i < TRI_CORNERS; i++, cell = next_view(cell)) {
        int number = layout->corners[cell.corner].number;
        layout->key ^= mix64((uint64_t)(cell.corner << 10 | number << 6 | tile) + 1);
    }
}

void tri_layout_preview(TriLayout *layout, int gap, int tile, TriFrontier *after) {
    fill(layout, gap, tile, after);
}

void tri_layout_withdraw(TriLayout *layout, int gap) {
    toggle(layout, cell_of(&layout->frontier.gaps[gap]));
}

int tri_layout_find(const TriLayout *layout, TriPoint cell) {
    TriPoint apex = tri_corner(cell, 0);
    Cell view = {((apex.x - apex.y) / 2 + apex.y * TRI_GRID_SIDE) & (TRI_GRID - 1),
                 tri_points_up(cell) ? SECTOR_BELOW : SECTOR_ABOVE};
    for (int corner = 0; corner < TRI_CORNERS; corner++, view = next_view(view)) {
        for (int i = 0; i < layout->frontier.count; i++) {
            Cell gap = cell_of(&layout->frontier.gaps[i]);
            if (gap.corner == view.corner && gap.sector == view.sector)
                return i;
        }
    }
    return -1;
}
