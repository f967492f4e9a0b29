/* Who plays whom. Each function adds boards that have only their players, the leaders' first and
 * byes last. The same contest always gives the same boards. False when memory runs out. */
#pragma once

#include "community/tournaments/contest.h"

bool swiss_pair(const Contest *contest, Boards *round);
int swiss_default_rounds(int players);

/* There are no boards once it is complete. */
bool round_robin_pair(const Contest *contest, Boards *round);

/* All the rounds that are left, numbered on from `round`. */
bool league_pair(const Contest *contest, int round, Boards *rounds);

/* The fewest that it can take, which is not 0 while a paused player is owed a game; or -1 when
 * memory runs out. */
int round_robin_rounds_left(const Contest *contest);

/* Pairs the active players who have no game. While others still play, those who are free only since
 * `patient_since` get neither the same company again nor a short board. */
bool arena_pair(const Contest *contest, int64_t patient_since, Boards *round);
