/* What the evaluation notices about a bee on the board, and about a seat's hand. Each feature
 * picks one row of a network. */
#pragma once

#include "bots/radioactive_bees/position.h"

enum { BEES_SIZES = 12, BEES_TALLIES = 10, BEES_DEPTHS = 3, BEES_HELD = 5, BEES_TURNS = 7 };

/* The first row of each feature of a bee. */
enum {
    BEE_TURN = 0,                                            /* how soon its owner moves */
    BEE_DELAY = BEE_TURN + BEES_TURNS,                       /* how soon its layer is played on */
    BEE_ROOM = BEE_DELAY + 2 * 2 * BEES_SIZES,               /* how large that layer may be */
    BEE_THREATS = BEE_ROOM + 2 * BEES_SIZES,                 /* the others' ways to cover it */
    BEE_OWN_WAYS = BEE_THREATS + 2 * BEES_TALLIES,           /* its owner's */
    BEE_READY = BEE_OWN_WAYS + 2 * BEES_TALLIES,             /* the ways that are already flat */
    BEE_NEIGHBOURS = BEE_READY + BEES_DEPTHS * BEES_TALLIES, /* level with it, now and perhaps */
    BEE_SHAPES = BEE_NEIGHBOURS + (HEX_SIDES + 1) * (HEX_SIDES + 2) / 2, /* the ways, by shape */
    BEE_SUPPLY = BEE_SHAPES + 3 * 3 * 3,            /* who has the tiles that fit most easily */
    BEE_UNGUARDED = BEE_SUPPLY + 4 * 4,             /* the others' ways that spare their own bees */
    BEE_COMPANY = BEE_UNGUARDED + 2 * BEES_TALLIES, /* the other bees at risk on its layer */
    BEE_ROWS = BEE_COMPANY + 2 * 4 * 4,
    BEE_FEATURES = 11
};

/* And of a hand. */
enum {
    HAND_TURN = 0,
    HAND_ROOMS = HAND_TURN + BEES_TURNS,                   /* on the floor, and the layers above */
    HAND_TIPS = HAND_ROOMS + 2 * BEES_DEPTHS * BEES_SIZES, /* cells that are easily cut off */
    HAND_OWN = HAND_TIPS + 2 * 2 * BEES_HELD,              /* its tiles of each shape */
    HAND_NEXT = HAND_OWN + BEES_SHAPES * BEES_TALLIES,     /* the next seat's */
    HAND_HEIGHT = HAND_NEXT + BEES_SHAPES * BEES_TALLIES,
    HAND_ROWS = HAND_HEIGHT + BEES_HELD,
    HAND_FEATURES = 1 + BEES_DEPTHS + 2 + 2 * BEES_SHAPES + 1
};

/* How the rest of a round could go, if every cell that can be covered were. */
typedef struct {
    Cells open[BEES_HEIGHTS]; /* the cells that may yet be covered at each height, from the floor */
    uint8_t sizes[BEES_HEIGHTS]; /* how many, from 0 to BEES_SIZES - 1 */
    uint8_t heights[BEES_BITS];  /* of the cells at risk that have a bee or the last tile */
    uint8_t tips[2];
    Cells at_risk; /* a bee anywhere else is sure of its ring */
} BeesSurvey;

/* For a round that is not over. `perches` are cells to be asked about besides the exposed bees. */
void bees_survey(const BeesPosition *position, Cells perches, BeesSurvey *survey);

/* For a bee at risk, which need not be on the board yet. */
void bees_bee_features(const BeesPosition *position, const BeesSurvey *survey, int bit, BeesBee bee,
                       int rows[BEE_FEATURES]);
void bees_hand_features(const BeesPosition *position, const BeesSurvey *survey, int seat,
                        int rows[HAND_FEATURES]);
