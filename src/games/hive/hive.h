/* Hive as a Game: a position, and what repetition and the board's picture need beyond it. */
#pragma once

#include "core/game.h"
#include "games/hive/position.h"

enum { HIVE_OPTION_TYPE, HIVE_OPTION_OPENING, HIVE_OPTION_REPETITION };

/* Repetition looks back this many plies, or to the last piece that entered. */
enum { HIVE_HISTORY = 4096 };

typedef struct {
    HivePosition position;
    HiveType type;
    bool repetition_draws;   /* may be switched at any ply, as may `position.tournament` */
    int occurrences;         /* of the present position, this time included */
    int last_entry;          /* the ply count just after a piece last entered */
    Hex places[HIVE_PIECES]; /* where the pieces truly are, as cells wrap round */

    /* By ply count, modulo HIVE_HISTORY. The key is of wrapped cells, so a mark of the white
     * queen's true place tells a hive that has crawled once round from one that has come back. */
    uint64_t past_keys[HIVE_HISTORY];
    uint16_t past_marks[HIVE_HISTORY];
    uint16_t past_rests[HIVE_HISTORY]; /* the resting piece's cell */
} HiveState;

extern const Game hive_game;

void hive_state_init(HiveState *state, HiveType type, bool tournament, bool repetition_draws);

/* Counts the present position as having come once more. */
void hive_remember_position(HiveState *state);

/* Plays a legal move. */
void hive_play(HiveState *state, HiveMove move);

/* Whether a legal move would end the game by bringing a position for the third time. */
bool hive_draws_by_repetition(const HiveState *state, HiveMove move);

/* The winning colours: both for a draw, and none while the game goes on. */
Set hive_winners(const HiveState *state);

/* Whether a pass is the only move. */
bool hive_must_pass(const HivePosition *position);

/* The true place of a cell that is in the hive or beside it. */
Hex hive_place_of(const HiveState *state, int cell);

/* The cell of a place that is in the hive or beside it; else -1. */
int hive_cell_at(const HiveState *state, Hex place);
