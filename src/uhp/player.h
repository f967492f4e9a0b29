/* A player that is written `uhp:COMMAND`. */
#pragma once

#include "core/game.h"

/* The command, or NULL for any other player. */
const char *uhp_player_command(const char *player);

/* Whether that command can be run to play a game. */
bool uhp_check_player(const Game *game, const char *command, Error *error);

/* Sets whichever options engines need, unless they were chosen already. */
bool uhp_fit_setup(Setup *setup, Error *error);
