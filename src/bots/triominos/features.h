/* What a seat knows of the position after its move, as numbers for the network. */
#pragma once

#include "bots/triominos/outlook.h"

/* A game of two needs only the first TRI_DUEL_FEATURES. Each is about TRI_ONE in size. */
enum { TRI_DUEL_FEATURES = 112, TRI_FEATURES = 144 };

typedef struct {
    int16_t at[TRI_FEATURES];
} TriFeatures;

/* After a move that does not end the round; a draw's tile is not yet seen. The round is left as it
 * was. */
void tri_features_after(TriRound *round, const TriOutlook *outlook, TriOption option,
                        TriFeatures *features);

/* Between rounds, when there are only the scores. */
void tri_features_between(const TriRound *round, int seat, TriFeatures *features);
