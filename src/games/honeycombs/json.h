/* The Honeycombs tables for a board, as docs/views/honeycombs.md describes them. */
#pragma once

#include "core/game.h"

void honey_write_turns(const State *view, int viewer, Json *json);
void honey_write_race(const State *view, int viewer, Json *json);
void honey_write_puzzle(const State *view, int viewer, Json *json);

/* The first serves the race and the puzzle; the second adds what the powers do. */
void honey_write_move(const State *state, Ply ply, Json *json);
void honey_write_turns_move(const State *state, Ply ply, Json *json);
