/* The list of games. */
#pragma once

#include "core/game.h"

/* The games in the order that menus show them; NULL after the last. */
const Game *game_at(int index);

/* The game of that name, in any case; or NULL, with an error that lists the names. */
const Game *game_named(const char *name, Error *error);
