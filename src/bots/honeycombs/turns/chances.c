#include "bots/honeycombs/turns/chances.h"

#include <math.h>

const StageWeights turns_stage_weights = {
    {0.885, -1.075, 0.024, -0.203, 0.212, 0.404, -0.021, 0.010, 0.094},
    {-0.354, 0.437, -0.068, -0.426, 0.118, -0.168, 0.519, -0.178, -0.049},
};

enum { POINTS_A_TURN = 4 };

/* The turns that a seat has to come, less those that all have. */
static double turns_ahead(const TurnsPosition *position, int seat) {
    int wait = (seat + position->seats - position->on_turn) % position->seats;
    return position->bag_count ? -(double)wait / position->seats : position->hand_counts[seat];
}

/* The promise is over the mean of the others, so their turns only tell them apart. */
static Forecast forecast_seeing(const TurnsPosition *position, int seat, int promise, bool hands) {
    double left = log(max_int(set_size(position->unlaid), 1));
    double crowd = log(position->seats - 1);
    Forecast forecast = {position->seats, seat,
                         .stage = {1, left, left * left, crowd, crowd * left, !position->bag_count,
                                   hands, hands * left, hands * crowd}};
    double mean = 0;
    for (int other = 0; other < position->seats; other++) {
        double ahead = other == seat ? 0 : POINTS_A_TURN * turns_ahead(position, other);
        forecast.totals[other] = position->scores[other] + ahead;
        mean += ahead / (position->seats - 1);
    }
    forecast.totals[seat] += mean + (double)promise / TURNS_POINT;
    return forecast;
}

Forecast turns_forecast(const TurnsPosition *position, int seat, int promise) {
    return forecast_seeing(position, seat, promise, false);
}

static int best_worth(TurnsJudge *judge, const TurnsPosition *position, int seat) {
    return turns_quick_choice(judge, position, seat, 0).worth;
}

/* By how many points a hand is better than those that the mover must allow for. They are runs round
 * a ring of the tiles that it cannot see, so that each tile is in as many. */
static double hand_advantage(TurnsJudge *judge, const TurnsPosition *position, int seat) {
    int ring[HONEY_TILES];
    int count = 0;
    for (Set unseen = position->unlaid & ~position->hands[position->on_turn]; unseen;)
        ring[count++] = set_take(&unseen);
    TurnsPosition common = *position;
    double total = 0;
    for (int start = 0; start < count; start++) {
        common.hands[seat] = 0;
        for (int i = 0; i < position->hand_counts[seat]; i++)
            common.hands[seat] |= set_of(ring[(start + i) % count]);
        total += best_worth(judge, &common, seat);
    }
    return (best_worth(judge, position, seat) - total / count) / TURNS_POINT;
}

Forecast turns_glance(TurnsGlance *glance, const HoneyTurns *game, int viewer) {
    TurnsJudge *judge = &glance->judge;
    TurnsPosition position;
    turns_load(&position, &glance->board, game);
    judge->network = turns_network(position.seats);
    judge->board = &glance->board;
    if (viewer != NO_SEAT)
        return turns_forecast(&position, viewer, best_worth(judge, &position, viewer));
    int mover = position.on_turn;
    Forecast forecast =
        forecast_seeing(&position, mover, best_worth(judge, &position, mover), true);
    for (Set others = turns_holders(&position) & ~set_of(mover); others;) {
        int seat = set_take(&others);
        forecast.totals[seat] += hand_advantage(judge, &position, seat);
    }
    return forecast;
}
