#include "games/hive/view.h"

#include "games/hive/hive.h"
#include "games/hive/notation.h"

enum { HALF_WIDTH = 3, ROW_HEIGHT = 2 };

static Ink piece_ink(int piece) {
    return hive_colour(piece) ? INK_DARK_TILE : INK_LIGHT_TILE;
}

static void draw_border(const HiveState *hive, int piece, Canvas *canvas) {
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        Hex place = hex_step(hive->places[piece], direction);
        if (!hive->position.height[hive_neighbour(hive->position.cells[piece], direction)])
            canvas_put(canvas, hex_column(place) * HALF_WIDTH + 2, place.r * ROW_HEIGHT, INK_FAINT,
                       ".");
    }
}

static void draw_piece(const HiveState *hive, int piece, Canvas *canvas) {
    const HivePosition *position = &hive->position;
    Hex place = hive->places[piece];
    int x = hex_column(place) * HALF_WIDTH;
    int y = place.r * ROW_HEIGHT;
    int height = position->height[position->cells[piece]];
    const char *edges = piece == position->last_moved ? "[]" : "  ";
    canvas_put(canvas, x, y, piece_ink(piece), "%c%-3s%c", edges[0], hive_piece_name(piece),
               edges[1]);
    if (height > 1)
        canvas_put(canvas, x + 1, y + 1, INK_YELLOW, "^%d^", height);
}

static void write_stack(const HivePosition *position, int piece, Canvas *canvas) {
    canvas_new_line(canvas, 0);
    canvas_write(canvas, INK_PLAIN, "Stack: %s", hive_piece_name(piece));
    while ((piece = position->under[piece]) != HIVE_NO_PIECE)
        canvas_write(canvas, INK_PLAIN, " on %s", hive_piece_name(piece));
}

static void write_hand(const HivePosition *position, int colour, Canvas *canvas) {
    Set hand = position->in_hand & hive_pieces_of(colour);
    canvas_write(canvas, INK_BOLD, "%s", hive_game.seat_names[colour]);
    canvas_write(canvas, INK_PLAIN, " holds%s", hand ? "" : " nothing");
    while (hand)
        canvas_write(canvas, INK_PLAIN, " %s", hive_piece_name(set_take(&hand)));
    int pressure = hive_queen_pressure(position, colour);
    if (pressure)
        canvas_write(canvas, pressure >= 4 ? INK_RED : INK_FAINT, "  (queen %d/6)", pressure);
}

void hive_describe(const State *view, int viewer, Canvas *canvas) {
    (void)viewer;
    const HiveState *hive = view;
    const HivePosition *position = &hive->position;
    Set tops = position->on_board & ~position->covered;
    if (!tops)
        canvas_put(canvas, 0, 0, INK_FAINT, "The table is empty.");
    for (Set pieces = tops; pieces;) {
        int piece = set_take(&pieces);
        draw_border(hive, piece, canvas);
        draw_piece(hive, piece, canvas);
    }
    canvas_new_line(canvas, 1);
    write_hand(position, HIVE_WHITE, canvas);
    canvas_new_line(canvas, 0);
    write_hand(position, HIVE_BLACK, canvas);
    for (Set pieces = tops; pieces;) {
        int piece = set_take(&pieces);
        if (position->under[piece] != HIVE_NO_PIECE)
            write_stack(position, piece, canvas);
    }
}
