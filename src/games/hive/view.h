#pragma once

#include "core/game.h"

/* Draws the hive, what its stacks hold, and both hands. */
void hive_describe(const State *view, int viewer, Canvas *canvas);
