/* Plays a match's games one at a time, by our rules, and looks after the engines in them. */
#pragma once

#include "arena/match.h"

/* Starts with `match` and `cancelled` set, and the rest zero. Each thread has its own. */
typedef struct {
    const Match *match;
    const atomic_int *cancelled;
    Engine engines[PLAYERS_MAX]; /* by player; each is started when it is needed */
} Referee;

typedef struct {
    int number;
    Table table;
    int opening_plies;
    GameOutcome outcome;
    Error reason; /* for a fault */
} PlayedGame;

/* Ends the engines. */
void referee_destroy(Referee *referee);

/* Plays a game, whose table is then the caller's to destroy. An engine's fault is an outcome. It
 * fails when the match cannot go on, as when an engine cannot be run, or when it is cancelled. */
bool referee_play(Referee *referee, int number, PlayedGame *game, Error *error);
