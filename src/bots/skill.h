/* What a bot's skill does to how it weighs its moves. All in integers, to play alike anywhere. */
#pragma once

#include "bots/ladder.h"

/* A trait at skill 0 and at each level. */
typedef int SkillScale[BOT_LEVELS + 1];

/* Reads a table that has an entry every `step`, by the line between the nearest two. */
int skill_between(const int *table, int step, int at);
int skill_trait(const SkillScale scale, int skill);

/* Nodes, which go up by a like factor for each step of skill: `least` at the skill `from`, doubled
 * so many times by the top. Below `from` there are none. */
uint64_t skill_nodes(int skill, int from, int least, int doublings);

/* Gumbel noise. Add some to each worth, and the best is as likely as exp(worth / temperature): a
 * near thing is often chosen, and a poor one hardly ever. */
int skill_whim(int temperature, Random *random);
