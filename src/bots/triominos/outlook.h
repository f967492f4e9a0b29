/* What the seat on turn can tell of the tiles that it cannot see. It is the same for all its moves,
 * and uses no other seat's tiles. Chances and expected counts are in TRI_ONEs. */
#pragma once

#include "bots/perceptron/perceptron.h"
#include "bots/triominos/round.h"

enum { TRI_ONE = PERCEPTRON_INPUT_ONE };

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

typedef struct {
    Set unseen;
    int unseen_mean;             /* the sum of such a tile */
    int next_sum;                /* of the next seat's hand */
    int16_t holding[TRI_TILES];  /* for each unseen tile, the chance that the next seat has it */
    uint8_t openers[TRI_TILES];  /* for each tile in hand, how many unseen ones it could join */
    int16_t feeding[TRI_TILES];  /* how many of those the next seat may be expected to have */
    uint8_t partners[TRI_TILES]; /* and how many it could join in the same hand */
    uint8_t safety[TRI_EDGES];   /* the chance that an open edge is left alone for a turn */
    TriRival rivals[SEATS_MAX - 1];
} TriOutlook;

void tri_outlook(const TriRound *round, TriOutlook *outlook);

/* A seat's rivals, from 0, are the next seat, the one before, and the one opposite. */
int tri_rival_seat(const TriRound *round, int seat, int rival);

static inline int tri_chance_of_tile(const TriRival *rival, int tile) {
    for (int i = 0; i < rival->batches; i++)
        if (set_has(rival->allowed[i], tile))
            return rival->holding[i];
    return 0;
}

static inline int tri_chance_of_none(const TriRival *rival, Set tiles) {
    double chance = rival->per_deal * TRI_ONE;
    for (int i = 0; i < rival->batches; i++) {
        int others = rival->choices[i] - set_size(rival->allowed[i] & tiles);
        if (others < rival->sizes[i])
            return 0;
        for (int tile = 0; tile < rival->sizes[i]; tile++)
            chance *= others - tile;
    }
    return (int)chance;
}

/* How many of these unseen tiles a rival may be expected to have; and the next seat. */
static inline int tri_rival_holds(const TriRival *rival, Set tiles) {
    int expected = 0;
    while (tiles)
        expected += tri_chance_of_tile(rival, set_take(&tiles));
    return expected;
}

static inline int tri_next_holds(const TriOutlook *outlook, Set tiles) {
    int expected = 0;
    while (tiles)
        expected += outlook->holding[set_take(&tiles)];
    return expected;
}
