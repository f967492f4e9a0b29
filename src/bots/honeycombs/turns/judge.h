/* Judges moves one at a time, with a small network that `tools/train_turns.c` taught by self-play.
 * Its sums are whole numbers, so that a seed gives the same game everywhere. */
#pragma once

#include "bots/honeycombs/turns/features.h"

enum { TURNS_UNITS = 24, TURNS_WEIGHT_ONE = 1024, TURNS_POINT = TURNS_ONE };

/* One layer of rectified units. It foretells how much more a seat has yet to score than the mean of
 * the others. */
typedef struct {
    int16_t inputs[TURNS_UNITS][TURNS_FEATURES];
    int16_t outputs[TURNS_UNITS];
} TurnsNetwork;

extern const TurnsNetwork turns_network_for_two, turns_network_for_more;

static inline const TurnsNetwork *turns_network(int seats) {
    return seats == 2 ? &turns_network_for_two : &turns_network_for_more;
}

/* A lay, or waiting; and what it scores and promises together, in TURNS_POINT. */
typedef struct {
    Lay lay;
    bool waits;
    int worth;
} Option;

typedef struct {
    const TurnsNetwork *network;
    Board *board;
    uint64_t nodes; /* the options judged */
    Lay lays[BOARD_LAYS_MAX];
} TurnsJudge;

/* The features of the position that an option leads to. False if the game is then over. */
bool turns_describe(Board *board, const Outlook *outlook, const TurnsPosition *position,
                    Option option, TurnsFeatures *features);

int turns_worth(TurnsJudge *judge, const Outlook *outlook, const TurnsPosition *position,
                Option option);

/* The best of a seat's likely options, by what that seat can see. `salt` picks which edge it tries,
 * as there are too many to try them all. */
Option turns_quick_choice(TurnsJudge *judge, const TurnsPosition *position, int seat,
                          uint64_t salt);
