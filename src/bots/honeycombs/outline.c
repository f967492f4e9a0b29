#include "bots/honeycombs/outline.h"

void outline_add(Outline *outline, Spot spot) {
    outline->points += outline_stake(outline, spot);
    outline->count++;
    outline->has[spot] = true;
    for (int side = 0; side < HEX_SIDES; side++)
        outline->around[spot_step(spot, side)]++;
}

void outline_remove(Outline *outline, Spot spot) {
    outline->points -= outline_stake(outline, spot);
    outline->count--;
    outline->has[spot] = false;
    for (int side = 0; side < HEX_SIDES; side++)
        outline->around[spot_step(spot, side)]--;
}

int outline_singles_added(const Outline *outline, Spot spot) {
    int change = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        Spot next = spot_step(spot, side);
        int after = hex_turn(side, 1);
        if (!outline->has[next])
            continue;
        if (outline->has[spot_step(spot, after)])
            change -= !outline->has[spot_step(next, after)];
        else
            change += !outline->has[spot_step(spot, hex_turn(side, -1))];
    }
    return change;
}

void rim_extend(Rim *rim, const Outline *outline, Spot added) {
    for (int side = 0; side < HEX_SIDES; side++) {
        Spot next = spot_step(added, side);
        if (!outline->has[next] && outline->around[next] == 1 && spot_in_reach(next))
            rim->spots[rim->count++] = next;
    }
}

/* L lines enclose the most cells as a hexagon with sides as equal as can be: (L * L + 3) / 12. */
int least_lines(int tiles) {
    int lines = 0;
    while (lines * lines + 3 < 12 * tiles)
        lines++;
    return lines;
}

/* The ring round the cores has at least three tiles more than the cores have lines. */
int most_cores(int tiles) {
    int cores = 0;
    while (cores + 1 + least_lines(cores + 1) + 3 <= tiles)
        cores++;
    return cores;
}

/* Each tile lies on three lines, and each line has at least one contact fewer than it has tiles. */
int most_points(int tiles) {
    return AXES * tiles - least_lines(tiles) + COMB_CORE_POINTS * most_cores(tiles);
}
