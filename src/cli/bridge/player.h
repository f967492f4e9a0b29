/* An engine that plays on a bot's account. It is at one table at a time: it stays at a game on the
 * clock until that is over, and otherwise goes wherever it is its move. */
#pragma once

#include "cli/bridge/socket.h"
#include "uhp/client.h"

enum { ENGINE_OPTIONS_MAX = 32 };

typedef struct {
    const char *command;
    const char *options[ENGINE_OPTIONS_MAX]; /* each NAME=VALUE */
    int option_count;
    double move_seconds; /* at most */
    const atomic_int *cancelled;

    UhpClient engine;
    bool rounds_up; /* it takes only whole seconds */

    Socket *socket;
    char name[128];
    json_t *state, *plies; /* of the joined table */
    bool news;             /* something has come since it last looked */
    bool searched;         /* it has been to each of its tables since one could have begun */
} Player;

bool player_start_engine(Player *player, Error *error);
void player_destroy(Player *player);

/* For SocketConfig, whose context is the Player. */
void player_hear(void *context, json_t *message);

/* Plays until the socket closes or it is cancelled. False if connecting again would not help. */
bool player_run(Player *player, Socket *socket, Error *error);
