/* The Tri-Ominos table in characters. Corners that meet are equal, so each is drawn once. */
#include "games/triominos/triominos.h"

enum { STEP = 3 };

static void draw_side(TriPoint from, TriPoint to, Ink ink, Canvas *canvas) {
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    const char *stroke = !dy ? "-" : dx == dy ? "\\" : "/";
    int length = dy ? STEP : 2 * STEP;
    for (int i = 1; i < length; i++)
        canvas_put(canvas, from.x * STEP + (dx > 0 ? i : -i), from.y * STEP + dy * i, ink, "%s",
                   stroke);
}

static void draw_tile(const TriBoard *board, int index, Canvas *canvas) {
    TriPoint cell = tri_laid_cell(board, index);
    bool last = index == board->count - 1;
    for (int corner = 0; corner < TRI_CORNERS; corner++) {
        TriPoint point = tri_corner(cell, corner);
        draw_side(point, tri_corner(cell, (corner + 1) % TRI_CORNERS), last ? INK_YELLOW : INK_CYAN,
                  canvas);
        canvas_put(canvas, point.x * STEP, point.y * STEP, INK_BOLD, "%d",
                   tri_number_at(board, point));
    }
    /* The filling tells a tile from a hole that tiles enclose. */
    canvas_put(canvas, cell.x * STEP, cell.y * STEP + (tri_points_up(cell) ? 2 : 1),
               last ? INK_YELLOW : INK_FAINT, last ? "@" : "o");
}

static void draw_rulers(const TriBoard *board, Canvas *canvas) {
    TriPoint low = {0, 0};
    TriPoint high = {0, 0};
    for (int index = 0; index < board->count; index++) {
        TriPoint cell = tri_laid_cell(board, index);
        low = (TriPoint){min_int(low.x, cell.x), min_int(low.y, cell.y)};
        high = (TriPoint){max_int(high.x, cell.x), max_int(high.y, cell.y)};
    }
    int left = (low.x - 1) * STEP - 8;
    canvas_put(canvas, left, low.y * STEP - 3, INK_FAINT, "y\\x");
    for (int x = low.x - 1; x <= high.x + 1; x++)
        canvas_put(canvas, x * STEP - 2, low.y * STEP - 3, INK_FAINT, "%3d", x);
    for (int y = low.y - 1; y <= high.y + 1; y++)
        canvas_put(canvas, left, y * STEP + 1, INK_FAINT, "%3d", y);
}

static void write_hand(const char *label, int seat, Set hand, Canvas *canvas) {
    canvas_new_line(canvas, 0);
    canvas_write(canvas, seat_ink(seat), "%s", actor_name(seat));
    canvas_write(canvas, INK_PLAIN, " %s ", label);
    while (hand) {
        char name[TRI_CORNERS + 1];
        tri_format_face(tri_face(set_take(&hand), 0), name);
        canvas_put(canvas, canvas->pen_x, canvas->pen_y, INK_BOLD, "%s", name);
        canvas_next_item(canvas, TRI_CORNERS + 1, 1);
    }
}

void tri_describe(const State *view, int viewer, Canvas *canvas) {
    const Triominos *game = view;
    if (game->board.count)
        draw_rulers(&game->board, canvas);
    else
        canvas_put(canvas, 0, 0, INK_FAINT, "The table is empty.");
    for (int index = 0; index < game->board.count; index++)
        draw_tile(&game->board, index, canvas);
    if (game->phase == TRI_DEALING)
        return;
    canvas_new_line(canvas, 1);
    canvas_write(canvas, INK_PLAIN, "Round %d, to %d. ", game->round, game->target);
    pool_describe(&game->pool, game->seats, "well", canvas);
    for (int seat = 0; seat < game->seats; seat++)
        if (game->pool.hands[seat])
            write_hand(seat == viewer ? "holds" : "has shown", seat, game->pool.hands[seat],
                       canvas);
}
