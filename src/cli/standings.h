#pragma once

#include "core/game.h"

/* `p2 wins (p1 388, p2 431)`, `a draw`, `unfinished` and the like. */
void describe_result(const Game *game, const Standings *standings, Text *out);
