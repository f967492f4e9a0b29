/* What a seat can see of its prospects, as numbers for the network to weigh. */
#pragma once

#include "bots/honeycombs/turns/position.h"
#include "bots/perceptron/perceptron.h"

enum { TURNS_FEATURES = 96, TURNS_ONE = PERCEPTRON_INPUT_ONE };

/* From 0 to four times TURNS_ONE. */
typedef struct {
    int16_t values[TURNS_FEATURES];
} TurnsFeatures;

/* What stays the same whichever move a seat makes. */
typedef struct {
    int seat;
    int rival; /* the next other seat to have a turn */
    Set unseen;
    Set likely; /* the unseen tiles that the rival may have kept from its last turn */
    Set hoped;
    int share;              /* of the unseen tiles that one is, in 65,536ths */
    int shares[BOARD_HAND]; /* likewise, of those left as each tile of the rival's is dealt */
    TurnsFeatures common;
} Outlook;

/* Looks at no hand but the seat's own. */
Outlook turns_outlook(const TurnsPosition *position, const Board *board, int seat);

/* Describes the position just after the seat has laid a tile, before it draws; or has waited. */
void turns_features(const Outlook *outlook, const TurnsPosition *position, Board *board,
                    TurnsFeatures *features);
