/* The game that a UHP engine holds. */
#pragma once

#include "games/hive/layout.h"

typedef struct {
    HiveState state;
    HiveLayout start;
    char position[POSITION_TEXT_MAX]; /* the start's HOP; empty for the usual one */
    int plies;                        /* played since the start */
    HiveMove moves[PLIES_MAX];
    Text written; /* the moves, each after a semicolon */
} UhpGame;

typedef struct {
    bool tournament;
    bool repetition_draws;
} UhpRules;

/* Loads a game type, HOP or a GameString into a game that is all zeros. Games come from anywhere,
 * so its moves may open with the queen and go on through a repetition; `rules` hold from there on.
 */
bool uhp_game_load(UhpGame *game, const char *text, UhpRules rules, Error *error);
void uhp_game_destroy(UhpGame *game);

void uhp_game_set_rules(UhpGame *game, UhpRules rules);

/* A draw by repetition does not stop play: Mzinga's viewer knows no such rule, and asks on. */
bool uhp_game_play(UhpGame *game, const char *text, Error *error);

/* Plays a move that is known to be legal. */
void uhp_game_append(UhpGame *game, HiveMove move);
void uhp_game_undo(UhpGame *game, int plies);
void uhp_game_write(const UhpGame *game, Text *out);
