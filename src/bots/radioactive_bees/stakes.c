#include "bots/radioactive_bees/stakes.h"

#include <string.h>

/* Fractions of a point and of a round are in hundredths, as are chances. */
enum { WHOLE = 100 };

/* How often a bee gains a ring in a round, and how often it is paid for being covered. */
enum { RING_CHANCE = 45, PAY_CHANCE = 30 };

/* Games go on for longer than the soonest that a queen could come. */
enum { SPARE_ROUNDS = 50 };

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

void bees_stakes_set(BeesStakes *stakes, const Bees *game) {
    int census[SEATS_MAX][BEES_VALUES_MAX] = {0};
    count_bees(game, census);
    int most = 0;
    for (int seat = 0; seat < game->seats; seat++)
        for (int rings = 0; rings < game->queen_rings; rings++)
            most = census[seat][rings] ? max_int(most, rings) : most;
    int64_t worths[BEES_VALUES_MAX] = {0};
    forecast(game, (game->queen_rings - most - 1) * WHOLE + SPARE_ROUNDS, worths);

    int largest = WHOLE;
    for (int rings = 0; rings <= most; rings++)
        largest = max_int(largest, max_int(game->values[rings] * WHOLE,
                                           abs((int)(worths[rings + 1] - worths[rings]))));
    *stakes = (BeesStakes){.point = ((int64_t)BEES_UNIT * WHOLE << 16) / largest,
                           .rounds = game->queen_rings - most,
                           .may_end = most + 1 == game->queen_rings};
    memcpy(stakes->scores, game->scores, sizeof game->scores);
    memcpy(stakes->totals, game->scores, sizeof game->scores);
    for (int rings = 0; rings <= most; rings++) {
        stakes->values[rings] = bees_worth_of(stakes, game->values[rings]);
        stakes->rings[rings] = (int)((worths[rings + 1] - worths[rings]) * BEES_UNIT / largest);
        int prospect = (int)(worths[rings] * BEES_UNIT / largest) - stakes->values[rings];
        for (int seat = 0; seat < game->seats; seat++) {
            stakes->totals[seat] += census[seat][rings] * game->values[rings];
            stakes->prospects[seat] += census[seat][rings] * prospect;
        }
    }
    for (int seat = 0; seat < game->seats; seat++)
        stakes->holdings[seat] = bees_worth_of(stakes, stakes->totals[seat]);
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
