#include "bots/honeycombs/turns/chances.h"

#include <math.h>

const double turns_stage_weights[STAGE_MEASURES] = {0.771, -1.014, 0.017, 0.293, 0.140};

Forecast turns_forecast(const TurnsPosition *position, int seat, int promise) {
    double left = log(max_int(set_size(position->unlaid), 1));
    Forecast forecast = {position->seats, .stage = {1, left, left * left, position->seats - 2,
                                                    !position->bag_count}};
    for (int other = 0; other < position->seats; other++)
        forecast.totals[other] = position->scores[other];
    forecast.totals[seat] += (double)promise / TURNS_POINT;
    return forecast;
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

Forecast turns_glance(TurnsGlance *glance, const HoneyTurns *game) {
    TurnsJudge *judge = &glance->judge;
    TurnsPosition position;
    turns_load(&position, &glance->board, game);
    judge->network = turns_network(position.seats);
    judge->board = &glance->board;
    int mover = position.on_turn;
    Forecast forecast = turns_forecast(&position, mover, best_worth(judge, &position, mover));
    for (Set others = turns_holders(&position) & ~set_of(mover); others;) {
        int seat = set_take(&others);
        forecast.totals[seat] += hand_advantage(judge, &position, seat);
    }
    return forecast;
}
