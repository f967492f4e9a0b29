#pragma once

#include "games/hive/generator.h"

/* How good an undecided position looks for the side to move; a free ant is worth about 100. */
int hive_evaluate(const HivePosition *position, const HiveMoveSets *sets);
