#include "bots/radioactive_bees/stakes.h"

#include <string.h>

/* Fractions of a point and of a round are in hundredths, as are chances. */
enum { WHOLE = 100 };

/* How often a bee gains a ring in a round, and how often it is paid for being covered. */
enum { RING_CHANCE = 45, PAY_CHANCE = 30 };

/* By seats, how much longer a game goes on than the soonest that a queen could come. At a larger
 * table there are more who are behind, and would stop one. */
static const int spare_rounds[SEATS_MAX + 1] = {[2] = 10, [3] = 40, [4] = 100};

static void count_bees(const Bees *game, int census[SEATS_MAX][BEES_VALUES_MAX]) {
    for (int seat = 0; seat < game->seats; seat++)
        for (int shape = 0; shape < BEES_SHAPES; shape++)
            for (int rings = 0; rings < game->queen_rings; rings++)
                census[seat][rings] += game->hands[seat][shape][rings];
    for (int i = 0; i < game->laid_count; i++)
        census[game->laid[i].seat][game->laid[i].rings]++;
}

/* What a bee of each size will have brought in after so many more rounds. */
static void forecast(const Bees *game, int rounds, int64_t worths[BEES_VALUES_MAX]) {
    for (int rings = 0; rings <= game->queen_rings; rings++)
        worths[rings] = game->values[rings] * WHOLE;
    for (; rounds > 0; rounds -= WHOLE) {
        for (int rings = 0; rings <= game->queen_rings; rings++) {
            int64_t growth = worths[min_int(rings + 1, game->queen_rings)] - worths[rings];
            int64_t gain = growth * RING_CHANCE / WHOLE + game->values[rings] * PAY_CHANCE;
            worths[rings] += gain * min_int(rounds, WHOLE) / WHOLE;
        }
    }
}

/* The most that a bee can gain in this round, at either pace. */
static int64_t largest_gain(const Bees *game, int leading,
                            int64_t worths[BEES_PACES][BEES_VALUES_MAX]) {
    int largest = WHOLE;
    for (int rings = 0; rings <= leading; rings++) {
        largest = max_int(largest, game->values[rings] * WHOLE);
        for (int pace = 0; pace < BEES_PACES; pace++)
            largest = max_int(largest, abs((int)(worths[pace][rings + 1] - worths[pace][rings])));
    }
    return largest;
}

void bees_stakes_set(BeesStakes *stakes, const Bees *game, int stall) {
    int census[SEATS_MAX][BEES_VALUES_MAX] = {0};
    count_bees(game, census);
    int leading = 0;
    for (int seat = 0; seat < game->seats; seat++)
        for (int rings = 0; rings < game->queen_rings; rings++)
            leading = census[seat][rings] ? max_int(leading, rings) : leading;
    int rounds = game->queen_rings - leading - 1;
    int64_t worths[BEES_PACES][BEES_VALUES_MAX] = {0};
    for (int pace = 0; pace < BEES_PACES; pace++)
        forecast(game, rounds + pace ? (rounds + pace) * WHOLE + spare_rounds[game->seats] : 0,
                 worths[pace]);

    int64_t largest = largest_gain(game, leading, worths);
    *stakes = (BeesStakes){((int64_t)BEES_UNIT * WHOLE << 16) / largest, game->seats, leading,
                           rounds, .stall = stall};
    memcpy(stakes->scores, game->scores, sizeof game->scores);
    memcpy(stakes->totals, game->scores, sizeof game->scores);
    for (int rings = 0; rings <= leading; rings++) {
        int growths[BEES_PACES];
        for (int pace = 0; pace < BEES_PACES; pace++) {
            const int64_t *worth = &worths[pace][rings];
            growths[pace] = (int)((worth[1] - worth[0]) * BEES_UNIT / largest);
            for (int seat = 0; seat < game->seats; seat++)
                stakes->prospects[pace][seat] +=
                    census[seat][rings] * (int)(*worth * BEES_UNIT / largest);
        }
        /* A leading bee's ring is never part of a stall. */
        stakes->delays[rings] = rings < leading ? growths[BEES_STALLS] - growths[BEES_ADVANCES] : 0;
        stakes->rings[rings] = growths[BEES_ADVANCES] + stakes->delays[rings] * stall / BEES_UNIT;
        stakes->values[rings] = bees_worth_of(stakes, game->values[rings]);
        for (int seat = 0; seat < game->seats; seat++)
            stakes->totals[seat] += census[seat][rings] * game->values[rings];
    }
    for (int pace = 0; pace < BEES_PACES; pace++)
        for (int seat = 0; seat < game->seats; seat++)
            stakes->prospects[pace][seat] += bees_worth_of(stakes, game->scores[seat]);
}

/* By how much a bee gains more from being covered than from being left. */
static int bounty_of(const BeesStakes *stakes, int rings) {
    return max_int(stakes->values[rings] - stakes->rings[rings], 0);
}

void bees_bee_measures(const BeesStakes *stakes, int rings, int16_t measures[BEE_MEASURES]) {
    measures[BEE_RING] = (int16_t)stakes->rings[rings];
    measures[BEE_VALUE] = (int16_t)stakes->values[rings];
    measures[BEE_BOUNTY] = (int16_t)bounty_of(stakes, rings);
    measures[BEE_TEMPO] = (int16_t)stakes->rings[0];
}

/* A plain bee is the yardstick, and the ringed ones count for what they have over it. The largest
 * few count again, as they get the best places. */
void bees_hand_measures(const BeesStakes *stakes, const BeesPosition *position, int seat,
                        int16_t measures[HAND_MEASURES]) {
    enum { BOUNTIES = 2, BY_SHAPE, LARGEST = BY_SHAPE + 2 * BEES_SHAPES, FEW = 3, DAMPING = 4 };
    int sums[HAND_MEASURES] = {stakes->rings[0] * DAMPING, stakes->values[0] * DAMPING};
    int seen = 0;
    for (int rings = position->game->queen_rings - 1; rings > 0; rings--) {
        const int extras[2] = {stakes->rings[rings] - stakes->rings[0],
                               stakes->values[rings] - stakes->values[0]};
        int before = seen;
        for (int shape = 0; shape < BEES_SHAPES; shape++) {
            int count = position->hands[seat][shape][rings];
            seen += count;
            for (int i = 0; i < 2; i++)
                sums[BY_SHAPE + 2 * shape + i] += count * extras[i];
        }
        sums[BOUNTIES] += (seen - before) * bounty_of(stakes, rings);
        for (int i = 0; i < 2; i++) {
            sums[LARGEST + i] += (min_int(seen, 1) - min_int(before, 1)) * extras[i];
            sums[LARGEST + 2 + i] += (min_int(seen, FEW) - min_int(before, FEW)) * extras[i];
        }
    }
    for (int i = 0; i < HAND_MEASURES; i++)
        measures[i] = (int16_t)(sums[i] / DAMPING);
}
