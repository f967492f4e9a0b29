/* A Tri-Ominos position and its moves for a board, as docs/views/triominos.md describes them. */
#include "games/triominos/triominos.h"

static bool is_round_finished(const Triominos *game) {
    return game->phase == TRI_OVER || (game->phase == TRI_DEALING && game->board.count);
}

static void write_tile(Json *json, const char *key, int tile) {
    char name[TRI_CORNERS + 1];
    tri_format_face(tri_face(tile, 0), name);
    json_put_text(json, key, name);
}

/* The numbers at a cell's corners, with a dot where no tile is. */
static void write_cell(Json *json, const TriBoard *board, TriPoint cell) {
    char numbers[TRI_CORNERS + 1] = {0};
    for (int corner = 0; corner < TRI_CORNERS; corner++) {
        int number = tri_number_at(board, tri_corner(cell, corner));
        numbers[corner] = (char)(number < 0 ? '.' : '0' + number);
    }
    json_open_list(json, NULL);
    json_put_int(json, NULL, cell.x);
    json_put_int(json, NULL, cell.y);
    json_put_text(json, NULL, numbers);
    json_close_list(json);
}

static void write_table(Json *json, const TriBoard *board) {
    json_open_list(json, "laid");
    for (int index = 0; index < board->count; index++)
        write_cell(json, board, tri_laid_cell(board, index));
    json_close_list(json);

    TriPoint cells[TRI_OPEN_MAX] = {{0, 0}};
    int count = board->count ? tri_open_cells(board, cells) : 1;
    json_open_list(json, "open");
    for (int i = 0; i < count; i++)
        write_cell(json, board, cells[i]);
    json_close_list(json);
}

static void write_tiles(Json *json, const char *key, Set tiles) {
    json_open_list(json, key);
    while (tiles)
        write_tile(json, NULL, set_take(&tiles));
    json_close_list(json);
}

static void write_hand(Json *json, int count, Set tiles) {
    json_open(json, NULL);
    json_put_int(json, "count", count);
    write_tiles(json, "tiles", tiles);
    json_close(json);
}

void tri_write_view(const State *view, int viewer, Json *json) {
    (void)viewer;
    const Triominos *game = view;
    /* Between rounds the pool is full again and the next round is counted, but the old one shows.
     */
    bool finished = is_round_finished(game);
    json_put_int(json, "round", game->round - (finished && game->phase != TRI_OVER));
    json_put_int(json, "target", game->target);
    json_put_optional(json, "winner", finished ? game->last_winner : NO_SEAT);
    json_put_bool(json, "lastRound", game->reached != 0);
    write_table(json, &game->board);

    int well = TRI_TILES - game->board.count;
    json_open_list(json, "hands");
    for (int seat = 0; seat < game->seats; seat++) {
        Set tiles = finished ? game->last_hands[seat] : game->pool.hands[seat];
        int count = finished ? set_size(tiles) : game->pool.hand_counts[seat];
        write_hand(json, count, tiles);
        well -= count;
    }
    json_close_list(json);
    write_tiles(json, "drawn", game->drawn);
    json_put_int(json, "well", well);
    json_put_int(json, "drawCost", TRI_DRAW_COST);
}

void tri_write_move(const State *state, Ply ply, Json *json) {
    const Triominos *game = state;
    TriMove move = tri_unpack(ply.move);
    if (move.action == TRI_PASS)
        json_put_int(json, "cost", tri_pass_cost(game));
    if (move.action != TRI_LAY)
        return;
    write_tile(json, "tile", move.tile);
    json_put_pair(json, "cell", move.cell.x, move.cell.y);
    json_put_int(json, "bonus", tri_lay_bonus(game, ply.actor, move));
}
