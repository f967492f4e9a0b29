/* The Radioactive Bees board in characters. Strokes join the visible cells of one tile. */
#include "games/radioactive_bees/bees.h"

enum { HALF_WIDTH = 4, ROW_HEIGHT = 3 };

static bool same_tile(const Bees *game, int cell, int direction) {
    int next = game->neighbours[cell][direction];
    return next != BEES_NO_CELL && game->heights[next] && game->tops[next] == game->tops[cell];
}

static void draw_tile_part(const Bees *game, int cell, int x, int y, Canvas *canvas) {
    const BeesTile *tile = &game->laid[game->tops[cell]];
    Ink ink = seat_ink(tile->seat);
    if (tile->bee_cell == cell)
        canvas_put(canvas, x, y + 1, ink, "%s*%d", actor_name(tile->seat), tile->rings);
    else
        canvas_put(canvas, x + 1, y + 1, ink, "%s", actor_name(tile->seat));
    if (game->tops[cell] == game->laid_count - 1) {
        canvas_put(canvas, x - 1, y, INK_BOLD, "[");
        canvas_put(canvas, x + 4, y, INK_BOLD, "]");
    }
    if (same_tile(game, cell, EAST))
        canvas_put(canvas, x + 4, y + 1, ink, "====");
    if (same_tile(game, cell, SOUTH_EAST))
        canvas_put(canvas, x + 3, y + 2, ink, "\\\\");
    if (same_tile(game, cell, SOUTH_WEST))
        canvas_put(canvas, x - 1, y + 2, ink, "//");
}

static void draw_cell(const Bees *game, int cell, int layer, Canvas *canvas) {
    Hex hex = bees_hex(game, cell);
    int x = hex_column(hex) * HALF_WIDTH;
    int y = hex.r * ROW_HEIGHT;
    char name[BEES_CELL_TEXT_MAX];
    bees_format_cell(game, cell, name);
    Ink ink = game->heights[cell] == layer ? INK_BOLD : INK_FAINT;
    if (game->heights[cell]) {
        canvas_put(canvas, x, y, ink, "%s:%d", name, game->heights[cell]);
        draw_tile_part(game, cell, x, y, canvas);
    } else {
        canvas_put(canvas, x + 1, y, ink, "%s", name);
    }
}

static void write_hand(const Bees *game, int seat, Canvas *canvas) {
    canvas_new_line(canvas, 0);
    canvas_write(canvas, seat_ink(seat), "%s", actor_name(seat));
    for (BeesShape shape = 0; shape < BEES_SHAPES; shape++) {
        canvas_write(canvas, INK_FAINT, "  %ss", bees_shape_name(shape));
        int before = canvas->pen_x;
        for (int rings = 0; rings <= game->queen_rings; rings++)
            for (int copy = 0; copy < game->hands[seat][shape][rings]; copy++)
                canvas_write(canvas, INK_PLAIN, " %d", rings);
        if (canvas->pen_x == before)
            canvas_write(canvas, INK_PLAIN, " -");
    }
}

void bees_describe(const State *view, int viewer, Canvas *canvas) {
    (void)viewer;
    const Bees *game = view;
    int layer = game->over ? BEES_NO_LAYER : bees_lowest_layer(game, game->on_turn);
    for (int cell = 0; cell < game->cells; cell++)
        draw_cell(game, cell, layer, canvas);
    canvas_new_line(canvas, 1);
    canvas_write(canvas, INK_PLAIN, "Round %d.", game->round);
    if (!game->over)
        canvas_write(canvas, INK_PLAIN, " %s lays on layer %d, over cells %d high.",
                     actor_name(game->on_turn), layer + 1, layer);
    canvas_new_line(canvas, 0);
    canvas_write(canvas, INK_PLAIN, "Tiles in hand, by their rings (worth");
    for (int rings = 0; rings <= game->queen_rings; rings++)
        canvas_write(canvas, INK_PLAIN, " %d", game->values[rings]);
    canvas_write(canvas, INK_PLAIN, "; %d %s a queen):", game->queen_rings,
                 plural(game->queen_rings, "ring makes", "rings make"));
    for (int seat = 0; seat < game->seats; seat++)
        write_hand(game, seat, canvas);
}
