/* Engines and positions for the tests of the Hive engine. */
#pragma once

#include "support/test.h"

#include "bots/hive/search.h"

/* An engine that remembers nothing. It is good until the next call. */
HiveEngine *fresh_engine(int threads);

/* Plays a seeded game of a type that follows from the seed, between weak bots who attack, and shows
 * `visit` each position that is not the last. */
void visit_hive_game(uint64_t seed, void (*visit)(const HiveState *state));

/* Plain alpha-beta: the mover's score, with 0 for whatever is not decided at height `plies`. */
int exhaust(HivePosition *position, int height, int plies, int alpha, int beta);
