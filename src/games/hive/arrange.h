/* The Game's `arrange`: a position from an editor's pieces. */
#pragma once

#include "core/game.h"

bool hive_arrange(State *state, const Arrangement *arrangement, Findings *findings, Error *error);
