#include "bots/radioactive_bees/grid.h"

#include <string.h>

/* A window holds the cells within two steps of its centre, in reading order. */
enum { WINDOW_ROWS = 5, WINDOW_REACH = 2, CENTRE_BIT = 30 };

static const struct {
    int first_q, length, start;
} window_rows[WINDOW_ROWS] = {{0, 3, 0}, {-1, 4, 3}, {-2, 5, 7}, {-2, 4, 12}, {-2, 3, 16}};

/* The part of a window that each band sees. The last needs only the centre's neighbours, and
 * itself. */
static const struct {
    int shift;
    Set bits;
} bands[BEES_BANDS] = {{0, 0xFFF}, {7, 0xFFF}, {3, 0xCE6}};

static Set window_bit(Hex hex) {
    int row = hex.r + WINDOW_REACH;
    return set_of(window_rows[row].start + hex.q - window_rows[row].first_q);
}

static Set window_round(const BeesGrid *grid, Cells cells, int bit) {
    int turn = bit <= CENTRE_BIT ? CENTRE_BIT - bit : CENTRE_BIT - bit + BEES_BITS;
    Cells centred = cells_rotate(cells & grid->near[bit], turn);
    Set window = 0;
    for (int row = 0; row < WINDOW_ROWS; row++) {
        int first = CENTRE_BIT + (row - WINDOW_REACH) * BEES_ROW_STEP + window_rows[row].first_q;
        window |= ((Set)(centred >> first) & set_below(window_rows[row].length))
                  << window_rows[row].start;
    }
    return window;
}

/* Counts a figure in every entry that holds it, in the first band that sees all of it. */
static void count_figure(BeesGrid *grid, Set figure, int count) {
    int band = 0;
    while (figure & ~(bands[band].bits << bands[band].shift))
        band++;
    figure >>= bands[band].shift;
    Set others = bands[band].bits & ~figure;
    Set extra = 0;
    do {
        grid->bands[band][figure | extra] += bees_crowding_of(count);
        extra = (extra - others) & others;
    } while (extra);
}

static void count_places(BeesGrid *grid, BeesPose pose) {
    Hex middle = {0, 0};
    Hex cells[BEES_TILE_CELLS] = {middle, hex_step(middle, pose.arms[0]),
                                  hex_step(middle, pose.arms[1])};
    for (int centre = 0; centre < BEES_TILE_CELLS; centre++) {
        Set figure = 0;
        for (int i = 0; i < BEES_TILE_CELLS; i++)
            figure |= window_bit((Hex){cells[i].q - cells[centre].q, cells[i].r - cells[centre].r});
        count_figure(grid, figure, pose.shape);
    }
}

static void number_cells(BeesGrid *grid, const Bees *game) {
    Hex hexes[BEES_CELLS_MAX];
    for (int cell = 0; cell < game->cells; cell++) {
        hexes[cell] = bees_hex(game, cell);
        int bit = (hexes[cell].q + hexes[cell].r * BEES_ROW_STEP) % BEES_BITS;
        grid->bit_of[cell] = (uint8_t)bit;
        grid->cell_of[bit] = (uint8_t)cell;
        for (int direction = 0; direction < HEX_SIDES; direction++)
            if (game->neighbours[cell][direction] != BEES_NO_CELL)
                grid->inner[direction] |= set_of(bit);
    }
    for (int cell = 0; cell < game->cells; cell++)
        for (int other = 0; other < game->cells; other++)
            if (hex_distance(hexes[cell], hexes[other]) <= WINDOW_REACH)
                grid->near[grid->bit_of[cell]] |= set_of(grid->bit_of[other]);
}

void bees_grid_build(BeesGrid *grid, const Bees *game) {
    if (grid->side == game->side)
        return;
    memset(grid, 0, sizeof *grid);
    grid->side = game->side;
    number_cells(grid, game);
    for (int pose = 0; pose < BEES_POSES; pose++)
        count_places(grid, bees_poses[pose]);
    for (int direction = 0; direction < HEX_SIDES; direction++)
        count_figure(grid, window_bit(hex_step((Hex){0, 0}, direction)), BEES_NEIGHBOURS);
}

BeesPlace bees_place_over(Cells cells) {
    for (Cells middles = cells; middles;) {
        BeesPlace place = {0, (uint8_t)set_take(&middles)};
        for (; place.pose < BEES_POSES; place.pose++)
            if (bees_place_cells(place) == cells)
                return place;
    }
    return (BeesPlace){0};
}

BeesCrowding bees_crowding(const BeesGrid *grid, Cells cells, int bit) {
    Set window = window_round(grid, cells, bit);
    BeesCrowding crowding = 0;
    for (int band = 0; band < BEES_BANDS; band++)
        crowding += grid->bands[band][window >> bands[band].shift & bands[band].bits];
    return crowding;
}
