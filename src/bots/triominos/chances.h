/* Tri-Ominos' chances of winning without a search: at a glance, and by proof. */
#pragma once

#include "bots/rating/slate.h"
#include "bots/triominos/judge.h"

/* A worth to a seat as a finding. The other seats share the rest as they stand in a dealt round. */
Finding tri_finding(const TriRound *round, int seat, int worth);

/* The seats that may have won the game after a move in a recalled round, whatever the hidden tiles
 * are; none unless the move surely ends it. */
Set tri_possible_champions(const TriRound *round, TriOption option);

/* As an analyst's estimate. */
void tri_estimate(const TriTiles *tiles, const Triominos *game, double chances[SEATS_MAX]);
