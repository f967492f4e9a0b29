/* The moves that catch the eye, before any search. */
#pragma once

#include "bots/hive/network/network.h"
#include "core/random.h"

typedef struct {
    int count;
    HiveMove moves[HIVE_MOVES_MAX];
    int ratings[HIVE_MOVES_MAX]; /* in HIVE_LOGIT; only their differences mean anything */
} HiveChoices;

/* The legal moves, or the pass, with the policy's ratings. */
void hive_rate_moves(const HiveNetwork *network, const HivePosition *position,
                     HiveChoices *choices);

/* Keeps up to `most` moves, each drawn by its odds to the power of HIVE_LOGIT / `temperature`. So a
 * temperature of 0 keeps the likeliest, in order. */
void hive_draw_moves(HiveChoices *choices, int temperature, int most, Random *random);
