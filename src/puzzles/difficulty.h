/* How hard a puzzle is, on a scale like that of chess ratings. It is an estimate from the engine,
 * and was not fitted to people's results. */
#pragma once

#include "bots/hive/search.h"

/* The engine must remember nothing of the position. */
int difficulty_of(HiveEngine *engine, const HiveState *state, HiveMove key, int length);
