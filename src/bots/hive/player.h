/* How the engine plays below its best: it weighs only the moves that catch its eye. */
#pragma once

#include "bots/hive/search.h"

/* The nodes that a skill searches. */
uint64_t hive_skill_nodes(int skill);

/* The move of a player of some skill, within limits that should have its nodes. */
HiveMove hive_choose(HiveEngine *engine, const HiveState *state, int skill, HiveLimits limits,
                     Random *random);

/* The other queen's occupied neighbours after a move, less the mover's own; above all, a win, and
 * never a loss. The position is left as it was. */
int hive_liberty_lead(HivePosition *position, HiveMove move);
