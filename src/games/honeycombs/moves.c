#include "games/honeycombs/moves.h"

Face honey_laid_face(const TileSet *tiles, HoneyMove move) {
    Face face = face_turned(tiles->faces[move.tile], move.turns);
    return move.wild_side ? face | side_as_face(HONEY_WILD, move.wild_side - 1) : face;
}

static bool is_well_formed(const TileSet *tiles, Ply ply) {
    HoneyMove move = honey_unpack(ply.move);
    if (move.action >= HONEY_ACTIONS || move.tile >= HONEY_TILES || move.wild_side > HEX_SIDES ||
        move.receiver > HONEY_TO_TABLE ||
        move.turns >= face_distinct_turns(tiles->faces[move.tile]) ||
        (ply.actor == ACTOR_BAG) != (move.action == HONEY_RECEIVE) ||
        (ply.actor == ACTOR_CLOCK) != (move.action == HONEY_STOP))
        return false;
    HoneyMove plain = {.action = move.action};
    if (move.action == HONEY_LAY)
        plain = (HoneyMove){HONEY_LAY, move.tile, move.turns, move.cell, move.wild_side, 0};
    if (move.action == HONEY_LIFT)
        plain.cell = move.cell;
    if (move.action == HONEY_RECEIVE)
        plain =
            (HoneyMove){HONEY_RECEIVE, move.tile, move.receiver == HONEY_TO_TABLE ? move.turns : 0,
                        .receiver = move.receiver};
    return honey_pack(plain) == ply.move;
}

bool honey_check_form(const TileSet *tiles, Ply ply, Set actions, Error *error) {
    if (!is_well_formed(tiles, ply))
        return FAIL(error, "bad-move", "that is not a move of this game");
    if (set_has(actions, (int)honey_unpack(ply.move).action))
        return true;
    char text[MOVE_TEXT_MAX];
    honey_format_move(tiles, ply, text);
    return FAIL(error, "other-version", "'%s' belongs to another way of playing Honeycombs", text);
}

bool honey_check_held(const TileSet *tiles, Set hand, int tile, Error *error) {
    if (set_has(hand, tile))
        return true;
    char name[HONEY_FACE_TEXT_MAX];
    face_format(tiles->faces[tile], name);
    return FAIL(error, "not-in-hand", "you do not hold %s", name);
}

bool honey_check_empty(const Comb *comb, Hex cell, Error *error) {
    return comb_at(comb, cell) < 0 || FAIL(error, "occupied", "there is a tile there already");
}

void honey_list_draws(const TileSet *tiles, Set bag, int receiver, MoveList *list) {
    while (bag) {
        int tile = set_take(&bag);
        int ways = receiver == HONEY_TO_TABLE ? face_distinct_turns(tiles->faces[tile]) : 1;
        for (int turns = 0; turns < ways; turns++)
            move_list_add(
                list, honey_pack((HoneyMove){HONEY_RECEIVE, tile, turns, .receiver = receiver}));
    }
}

bool honey_check_draw(const TileSet *tiles, const Pool *pool, int owed, HoneyMove move,
                      Error *error) {
    char name[HONEY_FACE_TEXT_MAX];
    face_format(tiles->faces[move.tile], name);
    return pool_check_draw(pool, owed, move.receiver, move.tile, name, error);
}

Move honey_draw(const Pool *pool, int receiver, Random *random) {
    return honey_pack((HoneyMove){HONEY_RECEIVE, pool_draw(pool, random), .receiver = receiver});
}
