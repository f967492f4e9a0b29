/* Hive for a board to draw; docs/views/hive.md describes the fields. */
#pragma once

#include "core/game.h"

void hive_write_view(const State *view, int viewer, Json *json);
void hive_write_move(const State *state, Ply ply, Json *json);
