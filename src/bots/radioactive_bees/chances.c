#include "bots/radioactive_bees/chances.h"

#include <math.h>

const StageWeights bees_stage_weights = {
    {0.508, -0.660, -0.531, -0.368, 0.204, 0.290, 2.763, -0.673, 0.019, -0.918},
    {0.000},
};

/* Logarithms are to base 2, and this is their 1. */
enum { BIT = 1 << 12 };

/* Log-odds are squeezed to within so many bits, so that a sure result has a worth too. */
enum { SURE = 16 };

/* Late in the last round a point can decide the game, and the searches must see that as much. */
enum { SCALE_MIN = BEES_UNIT / 2 };

/* A little of the lead is kept in a result, so that a bot still plays well when it is decided. */
enum { LEAD_DAMPING = 8 };

static Forecast stage_of(const BeesStakes *stakes, const Bees *game, int pace, int unplayed) {
    int rounds = stakes->rounds + pace;
    double crowd = log(game->seats - 1);
    double room = game->side - 4;
    if (!rounds)
        return (Forecast){game->seats, NO_SEAT,
                          .stage = {[4] = room, [6] = 1, log1p(unplayed), crowd, game->round == 1}};
    return (Forecast){
        game->seats, NO_SEAT,
        .stage = {1, log(rounds), (double)unplayed / BEES_TILES_MAX, crowd, room, !stakes->rounds}};
}

static int likelier_pace(const BeesOutlook *outlook) {
    return 2 * outlook->stall > BEES_UNIT ? BEES_STALLS : BEES_ADVANCES;
}

void bees_odds_set(BeesOdds *odds, const BeesStakes *stakes, const Bees *game,
                   const BeesOutlook *outlook) {
    for (int pace = 0; pace < BEES_PACES; pace++) {
        for (int unplayed = 0; unplayed <= BEES_TILES_MAX; unplayed++) {
            Forecast stage = stage_of(stakes, game, pace, unplayed);
            odds->sharpness[pace][unplayed] =
                (int)lround(forecast_sharpness(&stage, &bees_stage_weights) * BIT / M_LN2);
        }
    }
    int sharpness = odds->sharpness[likelier_pace(outlook)][outlook->unplayed];
    odds->scale = max_int(BEES_UNIT * BIT / sharpness, SCALE_MIN);
}

static inline int total_of(const BeesStakes *stakes, const BeesOutlook *outlook, int pace,
                           int seat) {
    return stakes->prospects[pace][seat] + outlook->gains[seat] +
           outlook->delays[seat] * (pace * BEES_UNIT - stakes->stall) / BEES_UNIT;
}

int bees_lead(const BeesStakes *stakes, const BeesOutlook *outlook, int seat) {
    int best = INT32_MIN;
    for (int other = 0; other < stakes->seats; other++)
        if (other != seat)
            best = max_int(best, total_of(stakes, outlook, BEES_ADVANCES, other));
    return total_of(stakes, outlook, BEES_ADVANCES, seat) - best;
}

/* Of a positive number, to within a hundredth. */
static inline int log_of(int number) {
    int whole = set_last((Set)number);
    int part = (number * BIT >> whole) - BIT;
    return whole * BIT + part + part * (BIT - part) / (3 * BIT);
}

/* The logarithm of a sum, from those of its terms, to within a twentieth. */
static inline int log_add(int a, int b) {
    enum { REACH = 8 };
    unsigned nearness = (unsigned)max_int(REACH * BIT - abs(a - b), 0) / REACH;
    unsigned square = nearness * nearness / BIT;
    return max_int(a, b) + (int)(square * square / BIT);
}

/* The log-odds that a seat wins, at one pace. */
static inline int odds_at(const BeesOdds *odds, const BeesStakes *stakes,
                          const BeesOutlook *outlook, int pace, int seat) {
    int64_t sharpness = odds->sharpness[pace][outlook->unplayed];
    int own = total_of(stakes, outlook, pace, seat);
    int against = 0;
    for (int rival = 0; rival + 1 < stakes->seats; rival++) {
        int lag = total_of(stakes, outlook, pace, rival + (rival >= seat)) - own;
        int term = (int)(lag * sharpness / BEES_UNIT);
        against = rival ? log_add(against, term) : term;
    }
    return -against;
}

/* The chances at the two paces are mixed, and not their odds: a seat that must lose if the game
 * ends now has just the chance of a stall, however far behind it is. */
static int odds_of(const BeesOdds *odds, const BeesStakes *stakes, const BeesOutlook *outlook,
                   int seat) {
    if (outlook->stall % BEES_UNIT == 0)
        return odds_at(odds, stakes, outlook, likelier_pace(outlook), seat);
    int wins[BEES_PACES], losses[BEES_PACES];
    for (int pace = 0; pace < BEES_PACES; pace++) {
        int at = odds_at(odds, stakes, outlook, pace, seat);
        losses[pace] = log_of(pace ? outlook->stall : BEES_UNIT - outlook->stall) - log_add(0, at);
        wins[pace] = losses[pace] + at;
    }
    return log_add(wins[0], wins[1]) - log_add(losses[0], losses[1]);
}

static int squeeze(const BeesOdds *odds, int log_odds) {
    return (int)((int64_t)odds->scale * SURE * log_odds / (abs(log_odds) + SURE * BIT));
}

int bees_odds_worth(const BeesOdds *odds, const BeesStakes *stakes, const BeesOutlook *outlook,
                    int seat) {
    if (!outlook->winners)
        return squeeze(odds, odds_of(odds, stakes, outlook, seat));
    int sharers = set_size(outlook->winners) - 1;
    /* Rounding must not turn the lead against the result. */
    int margin = bees_lead(stakes, outlook, seat) / LEAD_DAMPING;
    if (!set_has(outlook->winners, seat))
        return min_int(margin, 0) - odds->scale * SURE;
    return sharers ? squeeze(odds, -log_of(sharers)) : max_int(margin, 0) + odds->scale * SURE;
}

void bees_odds_chances(const BeesOdds *odds, int seats, const int worths[SEATS_MAX],
                       double chances[SEATS_MAX]) {
    double sum = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        double squeezed = seat < seats ? (double)worths[seat] / odds->scale : 0;
        double bits = squeezed / fmax(1 - fabs(squeezed) / SURE, 0.1);
        chances[seat] = seat < seats ? 1 / (1 + exp2(-fmax(bits, -SURE))) : 0;
        sum += chances[seat];
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        chances[seat] /= sum;
}

Forecast bees_forecast(const BeesStakes *stakes, const Bees *game, const BeesOutlook *outlook) {
    int pace = likelier_pace(outlook);
    Forecast forecast = stage_of(stakes, game, pace, outlook->unplayed);
    for (int seat = 0; seat < game->seats; seat++)
        forecast.totals[seat] = (double)total_of(stakes, outlook, pace, seat) / BEES_UNIT;
    return forecast;
}
