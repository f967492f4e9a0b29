/* What a seat knows of the position after its move, as numbers for the network. */
#pragma once

#include "bots/triominos/round.h"

/* A game of two needs only the first TRI_DUEL_FEATURES. Each is about TRI_ONE in size. */
enum { TRI_DUEL_FEATURES = 72, TRI_FEATURES = 104, TRI_ONE = 256 };

typedef struct {
    int16_t at[TRI_FEATURES];
} TriFeatures;

/* The odds on another seat's hand, batch by batch. */
typedef struct {
    int seat;
    int batches;
    Set allowed[TRI_BATCHES];
    int sizes[TRI_BATCHES];
    int choices[TRI_BATCHES]; /* the allowed tiles that older batches leave */
    int holding[TRI_BATCHES]; /* the chance of a tile that no older batch allows */
    double per_deal;          /* one over the number of ways to deal them */
} TriRival;

/* What all the moves of the seat on turn have in common. It uses no other seat's tiles. */
typedef struct {
    Set unseen;
    int unseen_mean;                /* the sum of such a tile, in TRI_ONEs */
    uint8_t openers[TRI_TILES];     /* for each tile in hand, how many unseen ones it could join */
    uint8_t partners[TRI_TILES];    /* and how many in the same hand */
    TriRival rivals[SEATS_MAX - 1]; /* the next seat, the one before, and the one opposite */
} TriOutlook;

void tri_outlook(const TriRound *round, TriOutlook *outlook);

/* After a move that does not end the round; a draw's tile is not yet seen. The round is left as it
 * was. */
void tri_features_after(TriRound *round, const TriOutlook *outlook, TriOption option,
                        TriFeatures *features);

/* Between rounds, when there are only the scores. */
void tri_features_between(const TriRound *round, int seat, TriFeatures *features);
