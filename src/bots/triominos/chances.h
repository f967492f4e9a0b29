/* Tri-Ominos' chances of winning without a search: at a glance, and by proof. */
#pragma once

#include "bots/evaluation/candidates.h"
#include "bots/evaluation/forecast.h"
#include "bots/triominos/judge.h"

extern const StageWeights tri_stage_weights;

/* A worth to a seat as a finding, whose own worth is as much less as the network is too hopeful.
 * The other seats share the rest as they stand in a dealt round. */
Finding tri_finding(const TriRound *round, int seat, int worth);

/* The seats that may have won the game after a move in a recalled round, whatever the hidden tiles
 * are; none unless the move surely ends it. */
Set tri_possible_champions(const TriRound *round, TriOption option);

/* For a game that a seat is to move in, with all hands seen. */
Forecast tri_glance(const TriTiles *tiles, const Triominos *game);
