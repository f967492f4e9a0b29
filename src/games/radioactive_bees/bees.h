/* Radioactive Bees: its state and moves, shared by its rules, notation and view. */
#pragma once

#include "core/game.h"
#include "core/hex.h"

enum { BEES_SIDE_MAX = 5, BEES_CELLS_MAX = 61, BEES_TILES_MAX = 36, BEES_VALUES_MAX = 8 };
enum { BEES_TILE_CELLS = 3, BEES_NO_CELL = 63, BEES_CELL_TEXT_MAX = 3 };

typedef enum { BEES_TRIANGLE, BEES_ANGLE, BEES_LINE, BEES_SHAPES } BeesShape;

typedef struct {
    uint8_t seat, shape, rings;
    uint8_t bee_cell, other_cells[BEES_TILE_CELLS - 1];
} BeesTile;

/* Cells are numbered in reading order, which is also the order of their names. */
typedef struct {
    int seats;
    int side, cells;
    int values[BEES_VALUES_MAX];
    int queen_rings;
    int round; /* from 1 */
    int on_turn;
    bool over;
    int scores[SEATS_MAX];
    int laid_count;
    BeesTile laid[BEES_TILES_MAX];
    uint8_t hands[SEATS_MAX][BEES_SHAPES][BEES_VALUES_MAX]; /* how many, by shape and rings */
    uint8_t heights[BEES_CELLS_MAX];
    uint8_t tops[BEES_CELLS_MAX]; /* a place in `laid`, where the height is not 0 */
    uint8_t neighbours[BEES_CELLS_MAX][HEX_SIDES];
} Bees;

/* The bee is on the first cell, and the other two ascend. */
typedef struct {
    int cells[BEES_TILE_CELLS];
    int rings;
} BeesMove;

static inline Move bees_pack(int bee, int second, int third, int rings) {
    return (Move)(bee | min_int(second, third) << 6 | max_int(second, third) << 12 | rings << 18);
}

static inline BeesMove bees_unpack(Move move) {
    return (BeesMove){{(int)(move & 63), (int)(move >> 6 & 63), (int)(move >> 12 & 63)},
                      (int)(move >> 18)};
}

/* The tile whose bee lies uncovered on a cell, or NULL. */
static inline const BeesTile *bees_bee_on(const Bees *game, int cell) {
    const BeesTile *tile = &game->laid[game->tops[cell]];
    return game->heights[cell] && tile->bee_cell == cell ? tile : NULL;
}

extern const Game radioactive_bees_game;

/* board.c */
void bees_build_board(Bees *game);
Hex bees_hex(const Bees *game, int cell);

/* The cell in a row and at a place along it, both from 0; or BEES_NO_CELL. */
int bees_cell(const Bees *game, int row, int along);
void bees_format_cell(const Bees *game, int cell, char text[BEES_CELL_TEXT_MAX]);

/* rules.c */
enum { BEES_NO_LAYER = BEES_TILES_MAX };

/* How high the cells are that a seat must now lay on; or BEES_NO_LAYER if it cannot lay. */
int bees_lowest_layer(const Bees *game, int seat);

/* The shape of a move that has passed the check. */
BeesShape bees_shape(const Bees *game, BeesMove move);
const char *bees_shape_name(BeesShape shape);
void bees_list_moves(const State *state, int actor, MoveList *list);
bool bees_check(const State *state, Ply ply, Error *error);

/* scoring.c */
void bees_apply(State *state, Ply ply, Report *report);

/* notation.c */
bool bees_parse_move(const State *state, int actor, const char *text, Move *move, Error *error);
void bees_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]);

/* view.c */
void bees_describe(const State *view, int viewer, Canvas *canvas);

/* json.c */
void bees_write_view(const State *view, int viewer, Json *json);
void bees_write_move(const State *state, Ply ply, Json *json);
