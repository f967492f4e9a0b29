#include "games/hive/json.h"

#include "games/hive/hive.h"
#include "games/hive/notation.h"
#include "games/hive/rules.h"

static void put_place(Json *json, const char *key, Hex place) {
    json_put_pair(json, key, place.q, place.r);
}

static void write_stack(const HiveState *hive, int top, Json *json) {
    json_open(json, NULL);
    put_place(json, "at", hive->places[top]);
    json_open_list(json, "pieces");
    for (int piece = top; piece != HIVE_NO_PIECE; piece = hive->position.under[piece])
        json_put_text(json, NULL, hive_piece_name(piece));
    json_close_list(json);
    json_close(json);
}

static void write_hand(const HivePosition *position, int colour, Json *json) {
    json_open_list(json, NULL);
    for (Set hand = position->in_hand & hive_pieces_of(colour); hand;)
        json_put_text(json, NULL, hive_piece_name(set_take(&hand)));
    json_close_list(json);
}

void hive_write_view(const State *view, int viewer, Json *json) {
    (void)viewer;
    const HiveState *hive = view;
    const HivePosition *position = &hive->position;
    json_open_list(json, "stacks");
    for (Set tops = position->on_board & ~position->covered; tops;)
        write_stack(hive, set_take(&tops), json);
    json_close_list(json);
    json_open_list(json, "hands");
    write_hand(position, HIVE_WHITE, json);
    write_hand(position, HIVE_BLACK, json);
    json_close_list(json);
    json_put_pair(json, "pressure", hive_queen_pressure(position, HIVE_WHITE),
                  hive_queen_pressure(position, HIVE_BLACK));
    int resting = hive_resting_piece(position);
    if (resting != HIVE_NO_PIECE)
        json_put_text(json, "resting", hive_piece_name(resting));
}

void hive_write_move(const State *state, Ply ply, Json *json) {
    const HiveState *hive = state;
    HiveMove move = (HiveMove)ply.move;
    if (hive_draws_by_repetition(hive, move))
        json_put_bool(json, "draws", true);
    if (move == HIVE_PASS)
        return;
    int piece = hive_move_piece(move);
    json_put_text(json, "piece", hive_piece_name(piece));
    if (hive_is_placed(&hive->position, piece))
        put_place(json, "from", hive->places[piece]);
    put_place(json, "to", hive_place_of(hive, hive_move_cell(move)));
    int thrower = hive_thrower(&hive->position, move);
    if (thrower != HIVE_NO_PIECE)
        json_put_text(json, "thrower", hive_piece_name(thrower));
}
