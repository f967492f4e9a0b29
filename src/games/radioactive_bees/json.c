/* A Radioactive Bees position for a board, as docs/views/radioactive_bees.md describes it. */
#include "games/radioactive_bees/bees.h"

static void write_cell(Json *json, const Bees *game, int cell) {
    char name[BEES_CELL_TEXT_MAX];
    bees_format_cell(game, cell, name);
    json_put_text(json, NULL, name);
}

static void write_tile(Json *json, const Bees *game, const BeesTile *tile, int viewer) {
    json_open(json, NULL);
    json_put_int(json, "seat", tile->seat);
    json_open_list(json, "cells");
    write_cell(json, game, tile->bee_cell);
    for (int i = 0; i < COUNT_OF(tile->other_cells); i++)
        write_cell(json, game, tile->other_cells[i]);
    json_close_list(json);
    json_put_int(json, "rings", tile->rings);
    json_put_int(json, "pays", tile->seat == viewer ? 0 : game->values[tile->rings]);
    json_close(json);
}

static void write_supply(Json *json, const Bees *game, int seat) {
    json_open(json, NULL);
    int height = game->over ? BEES_NO_LAYER : bees_lowest_layer(game, seat);
    json_put_optional(json, "layer", height == BEES_NO_LAYER ? -1 : height + 1);
    for (BeesShape shape = 0; shape < BEES_SHAPES; shape++) {
        json_open_list(json, bees_shape_name(shape));
        for (int rings = 0; rings <= game->queen_rings; rings++)
            json_put_int(json, NULL, game->hands[seat][shape][rings]);
        json_close_list(json);
    }
    json_close(json);
}

void bees_write_view(const State *view, int viewer, Json *json) {
    const Bees *game = view;
    json_put_int(json, "side", game->side);
    json_put_int(json, "round", game->round);
    json_put_bool(json, "over", game->over);
    json_open_list(json, "values");
    for (int rings = 0; rings <= game->queen_rings; rings++)
        json_put_int(json, NULL, game->values[rings]);
    json_close_list(json);
    json_open_list(json, "tiles");
    for (int index = 0; index < game->laid_count; index++)
        write_tile(json, game, &game->laid[index], viewer);
    json_close_list(json);
    json_open_list(json, "supplies");
    for (int seat = 0; seat < game->seats; seat++)
        write_supply(json, game, seat);
    json_close_list(json);
}

/* A position has thousands of moves, and the text of each says all that a board needs. */
void bees_write_move(const State *state, Ply ply, Json *json) {
    (void)state;
    (void)ply;
    (void)json;
}
