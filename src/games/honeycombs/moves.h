/* The moves of the three Honeycombs games, their text, and the checks that the games share. */
#pragma once

#include "core/pool.h"
#include "games/honeycombs/comb.h"

typedef enum {
    HONEY_LAY,
    HONEY_LIFT,
    HONEY_RECEIVE,
    HONEY_PASS,
    HONEY_CALL,
    HONEY_STOP,
    HONEY_DONE,
    HONEY_ACTIONS
} HoneyAction;

enum { HONEY_HIDDEN_TILE = 63, HONEY_TO_TABLE = SEATS_MAX, HONEY_CELL_MAX = 63, HONEY_REACH = 30 };

/* Fields that an action does not use are zero. */
typedef struct {
    HoneyAction action;
    int tile, turns;
    Hex cell;
    int wild_side; /* from 1 */
    int receiver;  /* a seat, or HONEY_TO_TABLE */
} HoneyMove;

static inline Move honey_pack(HoneyMove move) {
    return (Move)move.action | (Move)move.tile << 3 | (Move)move.turns << 9 |
           ((Move)move.cell.q & 127) << 12 | ((Move)move.cell.r & 127) << 19 |
           (Move)move.wild_side << 26 | (Move)move.receiver << 29;
}

static inline HoneyMove honey_unpack(Move move) {
    Hex cell = {(int)((move >> 12 & 127) ^ 64) - 64, (int)((move >> 19 & 127) ^ 64) - 64};
    return (HoneyMove){(HoneyAction)(move & 7), (int)(move >> 3 & 63), (int)(move >> 9 & 7), cell,
                       (int)(move >> 26 & 7),   (int)(move >> 29)};
}

/* The face that a move lays, with the side that it makes wild. */
Face honey_laid_face(const TileSet *tiles, HoneyMove move);

/* A lift that names its tile is refused unless that tile is on that cell of `comb`, which is NULL
 * for an actor that lifts from none. */
bool honey_parse_move(const TileSet *tiles, const Comb *comb, int actor, const char *text,
                      Move *move, Error *error);

/* Every Honeycombs state begins with its TileSet, so this serves all three games. */
void honey_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]);

/* Checks that a ply is a move of some Honeycombs game, and that its action is among `actions`. */
bool honey_check_form(const TileSet *tiles, Ply ply, Set actions, Error *error);
bool honey_check_held(const TileSet *tiles, Set hand, int tile, Error *error);
bool honey_check_empty(const Comb *comb, Hex cell, Error *error);

/* The draws that the bag could make for a receiver. */
void honey_list_draws(const TileSet *tiles, Set bag, int receiver, MoveList *list);
bool honey_check_draw(const TileSet *tiles, const Pool *pool, int owed, HoneyMove move,
                      Error *error);
Move honey_draw(const Pool *pool, int receiver, Random *random);

/* The option that all three games have. */
#define HONEY_TILES_OPTION                                                    \
    {                                                                         \
        "tiles", honey_default_tiles, "52 tiles, as bbdbfw,bbhfhd:extra,...", \
            "the tile set; the default is a house set"                        \
    }
