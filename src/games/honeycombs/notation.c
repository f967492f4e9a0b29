/* Honeycombs moves as text. */
#include "core/scan.h"
#include "games/honeycombs/moves.h"

#include <stdio.h>

/* The actions that are one word. */
static const char *const action_words[HONEY_ACTIONS] = {
    [HONEY_PASS] = "pass", [HONEY_CALL] = "call", [HONEY_STOP] = "stop", [HONEY_DONE] = "done"};

static bool scan_cell(const char **at, Hex *cell) {
    if (!scan_pair(at, &cell->q, &cell->r))
        return false;
    /* No tile gets as far as the limit, so a cell beyond it is refused just as one on it is. */
    cell->q = clamp_int(cell->q, -HONEY_CELL_MAX, HONEY_CELL_MAX);
    cell->r = clamp_int(cell->r, -HONEY_CELL_MAX, HONEY_CELL_MAX);
    return true;
}

static bool identify(const TileSet *tiles, Face face, HoneyMove *move, Error *error) {
    if (tile_set_find(tiles, face, &move->tile, &move->turns))
        return true;
    char name[HONEY_FACE_TEXT_MAX];
    face_format(face, name);
    return FAIL(error, "no-such-tile",
                "no tile of this set reads %s clockwise; tiles turn but never flip", name);
}

static bool scan_receiver(const char **at, int *receiver) {
    *receiver = HONEY_TO_TABLE;
    return scan_word(at, "table") || (scan_actor(at, receiver) && is_seat(*receiver));
}

static bool parse_receipt(const TileSet *tiles, const char *text, HoneyMove *move, Error *error) {
    const char *rest = text;
    Face face;
    if (!scan_receiver(&rest, &move->receiver) || !scan_face(&rest, &face) || !is_blank(rest))
        return FAIL(error, "unreadable-draw", "'%s' is not a draw; write one as bag p2 bbdbfw",
                    text);
    if (!identify(tiles, face, move, error))
        return false;
    move->action = HONEY_RECEIVE;
    if (move->receiver != HONEY_TO_TABLE)
        move->turns = 0;
    return true;
}

static bool parse_lay(const TileSet *tiles, const char *text, HoneyMove *move, Error *error) {
    const char *rest = text;
    Face face;
    bool readable =
        scan_face(&rest, &face) && scan_char(&rest, '@') && scan_cell(&rest, &move->cell);
    bool wild = readable && scan_word(&rest, "wild");
    if (!readable || (!wild && !is_blank(rest)))
        return FAIL(error, "unreadable-move", "'%s' is not a move; lay a tile as dbfwbb@1,-1",
                    text);
    if (wild && !is_int(rest, 1, HEX_SIDES, &move->wild_side))
        return FAIL(error, "bad-wild-side",
                    "the wild side is a number from 1 to 6, clockwise from the north-east");
    return identify(tiles, face, move, error);
}

static bool check_lies_at(const TileSet *tiles, const Comb *comb, Face face, Hex cell,
                          Error *error) {
    HoneyMove named = {0};
    if (!identify(tiles, face, &named, error))
        return false;
    int index = comb_at(comb, cell);
    return (index >= 0 && comb->laid[index].tile == named.tile) ||
           FAIL(error, "tile-moved", "that tile is not at %d,%d", cell.q, cell.r);
}

static bool parse_lift(const TileSet *tiles, const Comb *comb, const char *text, HoneyMove *move,
                       Error *error) {
    const char *rest = text;
    Face face;
    scan_word(&rest, "lift");
    bool named = scan_face(&rest, &face);
    if ((named && !scan_char(&rest, '@')) || !scan_cell(&rest, &move->cell) || !is_blank(rest))
        return FAIL(error, "unreadable-lift", "'%s' names no cell; write lift 1,-1", text);
    return !named || !comb || check_lies_at(tiles, comb, face, move->cell, error);
}

static bool parse_action(const TileSet *tiles, const Comb *comb, int actor, const char *text,
                         HoneyMove *move, Error *error) {
    if (actor == ACTOR_BAG)
        return parse_receipt(tiles, text, move, error);
    if ((actor == ACTOR_CLOCK) != is_word(text, action_words[HONEY_STOP]))
        return FAIL(error, "clock-only", "stop is the clock's move, and its only one");
    for (move->action = HONEY_PASS; move->action < HONEY_ACTIONS; move->action++)
        if (is_word(text, action_words[move->action]))
            return true;
    const char *rest = text;
    move->action = scan_word(&rest, "lift") ? HONEY_LIFT : HONEY_LAY;
    if (move->action == HONEY_LAY)
        return parse_lay(tiles, text, move, error);
    return parse_lift(tiles, comb, text, move, error);
}

bool honey_parse_move(const TileSet *tiles, const Comb *comb, int actor, const char *text,
                      Move *move, Error *error) {
    HoneyMove parsed = {0};
    if (!parse_action(tiles, comb, actor, text, &parsed, error))
        return false;
    *move = honey_pack(parsed);
    return true;
}

void honey_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]) {
    const TileSet *tiles = state;
    HoneyMove move = honey_unpack(ply.move);
    char face[HONEY_FACE_TEXT_MAX] = "?";
    if (move.tile != HONEY_HIDDEN_TILE)
        face_format(face_turned(tiles->faces[move.tile], move.turns), face);
    if (move.action == HONEY_RECEIVE)
        snprintf(text, MOVE_TEXT_MAX, "%s %s",
                 is_seat(move.receiver) ? actor_name(move.receiver) : "table", face);
    else if (move.action == HONEY_LIFT)
        snprintf(text, MOVE_TEXT_MAX, "lift %d,%d", move.cell.q, move.cell.r);
    else if (move.action != HONEY_LAY)
        snprintf(text, MOVE_TEXT_MAX, "%s", action_words[move.action]);
    else if (move.wild_side)
        snprintf(text, MOVE_TEXT_MAX, "%s@%d,%d wild %d", face, move.cell.q, move.cell.r,
                 move.wild_side);
    else
        snprintf(text, MOVE_TEXT_MAX, "%s@%d,%d", face, move.cell.q, move.cell.r);
}
