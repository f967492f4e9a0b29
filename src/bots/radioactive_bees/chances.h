/* From how a round is expected to end, to each seat's chance of winning the whole game.
 *
 * A lead counts for more as less is left to play, so a seat that is ahead wants the game short, and
 * one that is behind wants it long. The searches maximise a worth, which rises with that chance. */
#pragma once

#include "bots/evaluation/forecast.h"
#include "bots/radioactive_bees/stakes.h"

typedef struct {
    int gains[SEATS_MAX];  /* since the stakes were set */
    int delays[SEATS_MAX]; /* the stakes' delays, for the rings that are sure */
    int stall;             /* the chance of one, out of BEES_UNIT */
    int unplayed;          /* about how many tiles are still to be laid */
    Set winners;           /* none until the game is over */
} BeesOutlook;

/* The fitted chances as integers, for one set of stakes. */
typedef struct {
    int sharpness[BEES_PACES][BEES_TILES_MAX + 1]; /* log-odds for a unit of lead, by `unplayed` */
    int scale;                                     /* the worth of doubled odds, in an even game */
} BeesOdds;

extern const StageWeights bees_stage_weights;

/* A worth will be about the lead, for outlooks that are like this one and nearly even. */
void bees_odds_set(BeesOdds *odds, const BeesStakes *stakes, const Bees *game,
                   const BeesOutlook *outlook);

/* A win is worth more than any chance of one, and a loss less; among those, the lead decides. With
 * two seats, one's worth is the other's negated. */
int bees_odds_worth(const BeesOdds *odds, const BeesStakes *stakes, const BeesOutlook *outlook,
                    int seat);

/* The chances that these worths stand for. */
void bees_odds_chances(const BeesOdds *odds, int seats, const int worths[SEATS_MAX],
                       double chances[SEATS_MAX]);

/* Over the best of the others, if the game advances. */
int bees_lead(const BeesStakes *stakes, const BeesOutlook *outlook, int seat);

/* What the weights are fitted to: the totals and the stage, at the likelier pace. */
Forecast bees_forecast(const BeesStakes *stakes, const Bees *game, const BeesOutlook *outlook);
