/* Judges moves one at a time, with the network. */
#pragma once

#include "bots/honeycombs/turns/network.h"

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
