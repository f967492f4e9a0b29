#include "games/honeycombs/view.h"

#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

#include <stdio.h>

enum { HALF_WIDTH = 4, ROW_HEIGHT = 3 };

static void draw_symbol(unsigned symbol, int x, int y, Canvas *canvas) {
    static const Ink inks[] = {INK_MAGENTA, INK_YELLOW, INK_GREEN, INK_CYAN, INK_RED, INK_BOLD};
    int index = symbol_index(symbol);
    canvas_put(canvas, x, y, inks[index], "%c", "fjhdbw"[index]);
}

/* Draws a tile 7 wide and 3 high, with a mark in its middle. */
static void draw_tile(Face face, char mark, int x, int y, Canvas *canvas) {
    static const Hex spots[HEX_SIDES] = {{4, 0}, {5, 1}, {4, 2}, {2, 2}, {1, 1}, {2, 0}};
    canvas_put(canvas, x + 1, y, INK_FAINT, "/   \\");
    canvas_put(canvas, x, y + 1, INK_FAINT, "|     |");
    canvas_put(canvas, x + 1, y + 2, INK_FAINT, "\\ _ /");
    canvas_put(canvas, x + 3, y + 1, mark == '!' ? INK_RED : INK_BOLD, "%c", mark);
    for (int side = 0; side < HEX_SIDES; side++)
        draw_symbol(face_side(face, side), x + spots[side].q, y + spots[side].r, canvas);
}

/* Draws a comb below what is on the canvas. Tiles outside `kept` are marked. */
static void draw_comb(const Comb *comb, Set kept, Canvas *canvas) {
    Hex open[COMB_OPEN_MAX];
    int count = comb_open_cells(comb, open);
    int first_column = hex_column(open[0]);
    int first_row = open[0].r;
    for (int i = 1; i < count; i++) {
        first_column = min_int(first_column, hex_column(open[i]));
        first_row = min_int(first_row, open[i].r);
    }
    canvas_new_line(canvas, 0);
    int left = canvas->pen_x - first_column * HALF_WIDTH;
    int top = canvas->pen_y - first_row * ROW_HEIGHT;
    for (int i = 0; i < count; i++) {
        char label[MOVE_TEXT_MAX];
        int length = snprintf(label, sizeof label, "%d,%d", open[i].q, open[i].r);
        canvas_put(canvas, left + hex_column(open[i]) * HALF_WIDTH + (7 - length) / 2,
                   top + open[i].r * ROW_HEIGHT + 1, INK_FAINT, "%s", label);
    }
    for (int index = 0; index < comb->count; index++) {
        Hex cell = comb_cell(comb, index);
        const char *mark = !set_has(kept, index) ? "!" : index == comb->count - 1 ? "*" : " ";
        draw_tile(comb->laid[index].face, *mark, left + hex_column(cell) * HALF_WIDTH,
                  top + cell.r * ROW_HEIGHT, canvas);
    }
}

static void write_face(Face face, int x, int y, Canvas *canvas) {
    for (int side = 0; side < HEX_SIDES; side++)
        draw_symbol(face_side(face, side), x + side, y, canvas);
}

static void write_tiles(const TileSet *tiles, Set hand, Canvas *canvas) {
    canvas_new_line(canvas, 0);
    while (hand) {
        write_face(tiles->faces[set_take(&hand)], canvas->pen_x, canvas->pen_y, canvas);
        canvas_next_item(canvas, HEX_SIDES + 1, 1);
    }
}

static void draw_hand(const TileSet *tiles, int seat, Set hand, Canvas *canvas) {
    canvas_new_line(canvas, 0);
    canvas_put(canvas, canvas->pen_x, canvas->pen_y + 1, seat_ink(seat), "%s holds",
               actor_name(seat));
    for (int x = canvas->pen_x + 10; hand; x += 17) {
        int tile = set_take(&hand);
        draw_tile(tiles->faces[tile], ' ', x, canvas->pen_y, canvas);
        write_face(tiles->faces[tile], x + 8, canvas->pen_y + 1, canvas);
        canvas_put(canvas, x + 8, canvas->pen_y + 2, INK_BOLD, "%s",
                   power_name(tiles->powers[tile]));
    }
}

void honey_describe_turns(const State *view, int viewer, Canvas *canvas) {
    const HoneyTurns *game = view;
    draw_comb(&game->comb, set_below(game->comb.count), canvas);
    canvas_new_line(canvas, 1);
    pool_describe(&game->pool, game->seats, "bag", canvas);
    if (is_seat(viewer) && game->pool.hands[viewer])
        draw_hand(&game->tiles, viewer, game->pool.hands[viewer], canvas);
}

static void write_tally(Tidied tidied, Canvas *canvas) {
    canvas_write(canvas, INK_PLAIN, "%d %s and %d %s", tidied.matches,
                 plural(tidied.matches, "match", "matches"), tidied.cores,
                 plural(tidied.cores, "core", "cores"));
}

static void write_progress(const HoneyRace *game, int seat, Canvas *canvas) {
    const Comb *comb = &game->combs[seat];
    Tidied tidied = comb_tidy(comb, true);
    int held = HONEY_TILES / game->seats - comb->count;
    int unused = held + comb->count - set_size(tidied.kept);
    int singles = comb_faults(comb).single_matches;
    canvas_new_line(canvas, 0);
    canvas_write(canvas, seat_ink(seat), "%s", actor_name(seat));
    canvas_write(canvas, INK_PLAIN, " has %d to lay; ", held);
    write_tally(tidied, canvas);
    canvas_write(canvas, INK_PLAIN, ", less %d unused: %d.", unused,
                 tidied_points(tidied) - unused);
    if (singles > 1)
        canvas_write(canvas, INK_RED, " %d single matches.", singles);
}

void honey_describe_race(const State *view, int viewer, Canvas *canvas) {
    const HoneyRace *game = view;
    canvas_put(canvas, 0, 0, INK_PLAIN, "Round %d of %d.",
               game->round - (game->phase == RACE_DEALING && game->pool.bag_count == HONEY_TILES &&
                              game->round > 1),
               game->rounds);
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat != viewer && is_seat(viewer))
            continue;
        canvas_new_line(canvas, 1);
        canvas_write(canvas, seat_ink(seat), "%s's comb", actor_name(seat));
        draw_comb(&game->combs[seat], comb_tidy(&game->combs[seat], true).kept, canvas);
    }
    canvas_new_line(canvas, 1);
    canvas_write(canvas, INK_PLAIN, "As the combs stand:");
    for (int seat = 0; seat < game->seats; seat++)
        write_progress(game, seat, canvas);
    if (is_seat(viewer) && game->pool.hands[viewer]) {
        canvas_new_line(canvas, 0);
        canvas_write(canvas, seat_ink(viewer), "%s holds", actor_name(viewer));
        write_tiles(&game->tiles, game->pool.hands[viewer], canvas);
    }
}

void honey_describe_puzzle(const State *view, int viewer, Canvas *canvas) {
    (void)viewer;
    const HoneyPuzzle *game = view;
    Tidied tidied = comb_tidy(&game->comb, false);
    draw_comb(&game->comb, tidied.kept, canvas);
    canvas_new_line(canvas, 1);
    write_tally(tidied, canvas);
    canvas_write(canvas, INK_PLAIN, ": %d of %d. Tiles left: %d.", tidied_points(tidied),
                 HONEY_PERFECT_SCORE, set_size(game->loose));
    for (Set done = game->done; done;)
        canvas_write(canvas, INK_PLAIN, " %s is done.", actor_name(set_take(&done)));
    write_tiles(&game->tiles, game->loose, canvas);
}
