/* A position's key for the explorer. */
#pragma once

#include "core/game.h"

/* It covers the game type, the side to move, each stack, and a resting piece whose rest takes a
 * move away. Shifts, turns, mirrors and piece numbers do not change it. */
uint64_t hive_position_key(const State *state);
