/* What a seat's play has given away about its hand. */
#pragma once

#include "bots/triominos/tiles.h"

enum { TRI_BATCHES = 4 };

/* A hand as batches of tiles, oldest first. A seat that could not lay held none of the tiles that
 * fitted then, but may have drawn one since; so each batch lacks all that the next one does. */
typedef struct {
    Set lacks[TRI_BATCHES];
    uint8_t sizes[TRI_BATCHES];
    int count;
} TriBatches;

typedef struct {
    TriBatches sure;   /* what the rules prove */
    TriBatches likely; /* if also the seat draws only when it must, and misses no bonus */
    Set prepared;      /* the tiles for which its own lays made a bonus */
} TriClues;

TriClues tri_clues_start(int hand_size, Set lacks);

/* The seat holds none of these tiles now, for sure or most likely. */
void tri_clues_rule_out(TriClues *clues, Set tiles);
void tri_clues_doubt(TriClues *clues, Set tiles);

void tri_clues_draw(TriClues *clues);

/* The seat gives up a tile. If that was thought unlikely, only what is sure is kept. */
void tri_clues_reveal(TriClues *clues, int tile);
