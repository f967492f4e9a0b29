/* Tri-Ominos: its state and moves, shared by its rules, scoring, notation and view. */
#pragma once

#include "core/pool.h"
#include "games/triominos/board.h"

typedef enum { TRI_DEALING, TRI_PLAYING, TRI_DRAWING, TRI_OVER } TriPhase;

typedef enum { TRI_LAY, TRI_DRAW, TRI_PASS, TRI_RECEIVE } TriAction;

/* A tile is drawn at most once and laid at most once, and fewer passes than seats follow each. */
enum { TRI_ACTIONS_MAX = TRI_TILES * (2 + SEATS_MAX) };

/* What everyone saw the seats do in a round, from the opening on. The tiles are on the board. */
typedef struct {
    int count;
    uint8_t actions[TRI_ACTIONS_MAX];
} TriHistory;

typedef struct {
    Pool pool;
    Set shown;                 /* the triple that an opener showed in order to lay 000 */
    Set drawn;                 /* the tiles that were taken from the well on this turn */
    Set reached;               /* the seats that have reached the target */
    Set last_hands[SEATS_MAX]; /* as they were shown when the last round ended */
    int seats;
    int target;
    bool european;
    TriPhase phase;
    int round; /* from 1 */
    int opener;
    int on_turn;
    int draws;  /* on this turn */
    int passes; /* one after another, on an empty well */
    int last_winner;
    int scores[SEATS_MAX];
    TriBoard board; /* a finished round stays on it until the next deal begins */
    TriHistory history;
} Triominos;

enum { TRI_HIDDEN_TILE = 63, TRI_REACH = 127, TRI_EUROPEAN_DRAWS = 3, TRI_DRAW_COST = 5 };

enum {
    TRI_TRIPLE_BONUS = 10,
    TRI_TRIPLE_ZERO_BONUS = 40,
    TRI_BRIDGE_BONUS = 40,
    TRI_HEXAGON_BONUS = 50,
    TRI_FURTHER_HEXAGON_BONUS = 10,
    TRI_OUT_BONUS = 25,
    TRI_PASS_COST = 10
};

/* Fields that an action does not use are zero. */
typedef struct {
    TriAction action;
    int tile, turn;
    int seat;
    TriPoint cell;
} TriMove;

static inline Move tri_pack(TriMove move) {
    return (Move)move.action | (Move)move.tile << 2 | (Move)move.turn << 8 | (Move)move.seat << 10 |
           (Move)(uint8_t)move.cell.x << 12 | (Move)(uint8_t)move.cell.y << 20;
}

static inline TriMove tri_unpack(Move move) {
    return (TriMove){(TriAction)(move & 3),
                     (int)(move >> 2 & 63),
                     (int)(move >> 8 & 3),
                     (int)(move >> 10 & 3),
                     {(int8_t)(move >> 12), (int8_t)(move >> 20)}};
}

extern const Game triominos_game;

/* rules.c */
int tri_receiver(const Triominos *game);
int tri_best_opening(Set hand);
void tri_list_moves(const State *state, int actor, MoveList *list);
bool tri_check(const State *state, Ply ply, Error *error);

/* scoring.c */

/* What a lay scores beyond its numbers, leaving out the end of a round. */
int tri_lay_bonus(const Triominos *game, int seat, TriMove move);
int tri_pass_cost(const Triominos *game);
void tri_apply(State *state, Ply ply, Report *report);
void tri_standings(const State *state, Standings *standings);

/* notation.c */
void tri_format_face(TriFace face, char text[TRI_CORNERS + 1]);
bool tri_parse_move(const State *state, int actor, const char *text, Move *move, Error *error);
void tri_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]);

/* view.c */
void tri_describe(const State *view, int viewer, Canvas *canvas);

/* json.c */
void tri_write_view(const State *view, int viewer, Json *json);
void tri_write_move(const State *state, Ply ply, Json *json);

static inline int tri_hand_size(const Triominos *game) {
    return game->seats == 2 ? 9 : 7;
}
