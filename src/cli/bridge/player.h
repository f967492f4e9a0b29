/* An engine that plays on a bot's account. It is at one table at a time: it stays at a game on the
 * clock until that is over, and otherwise goes wherever it is its move. */
#pragma once

#include "arena/engine.h"
#include "cli/bridge/socket.h"

enum { ENGINE_OPTIONS_MAX = 32 };

typedef struct {
    EngineSpec spec;
    const char *bot; /* a built-in player in place of an engine, such as `rated:1500`; or NULL */
    Set games;       /* by place in the registry; empty for all that it can play */
    const char *options[ENGINE_OPTIONS_MAX]; /* each NAME=VALUE */
    int option_count;
    double move_seconds; /* at most */
    const atomic_int *cancelled;

    Engine engine;
    bool rounds_up; /* it takes only whole seconds */

    Socket *socket;
    char name[128];
    json_t *state, *plies; /* of the joined table */
    json_t *asked;         /* the state that a program was last asked about */
    size_t told;           /* and the length of its log */
    bool resting;          /* it let that state go by */
    bool put_off;          /* the server could not take its move just then */
    bool news;             /* something has come since it last looked */
    bool searched;         /* it has been to each of its tables since one could have begun */
} Player;

/* Whether its engine or bot can play a game. */
bool player_check_game(const Player *player, const Game *game, Error *error);

bool player_start_engine(Player *player, Error *error);
void player_destroy(Player *player);

/* For SocketConfig, whose context is the Player. */
void player_hear(void *context, json_t *message);

/* Plays until the socket closes or it is cancelled. False if connecting again would not help. */
bool player_run(Player *player, Socket *socket, Error *error);
