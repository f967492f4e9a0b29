/* A player that is written `uhp:COMMAND`. */
#pragma once

#include "core/game.h"

/* Whether an engine can play the game. */
bool uhp_check_game(const Game *game, Error *error);

/* Sets whichever options engines need, unless they were chosen already. */
bool uhp_fit_setup(Setup *setup, Error *error);
