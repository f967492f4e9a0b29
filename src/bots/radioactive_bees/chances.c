#include "bots/radioactive_bees/chances.h"

#include <math.h>

const StageWeights bees_stage_weights = {
    {0.704, -1.228, -0.577, 0.087, 0.274, -0.646, 0.211, 0.443, 0.252, -0.862},
    {0.000},
};

/* In a round that may be the last, a worth is on another scale, and so has weights of its own. */
Forecast bees_forecast(const BeesJudge *judge, const BeesPosition *position,
                       const int worths[SEATS_MAX]) {
    const Bees *game = position->game;
    double unplayed = log1p((double)bees_outlook(judge, position).doubt / BEES_UNIT);
    double rounds = log(judge->stakes.rounds);
    double crowd = log(judge->seats - 1);
    double room = game->side - 4;
    Forecast forecast = {.seats = judge->seats, .judge = NO_SEAT};
    const double early[STAGE_MEASURES] = {1, rounds, unplayed, crowd, room};
    const double last[STAGE_MEASURES] = {[5] = 1, unplayed, crowd, room, game->round == 1};
    for (int i = 0; i < STAGE_MEASURES; i++)
        forecast.stage[i] = judge->stakes.may_end ? last[i] : early[i];
    for (int seat = 0; seat < judge->seats; seat++)
        forecast.totals[seat] = (double)worths[seat] / BEES_UNIT;
    return forecast;
}

/* The position after the move that looks best. */
Forecast bees_glance_forecast(BeesGrid *grid, const Bees *game) {
    BeesJudge judge;
    BeesPosition position;
    bees_grid_build(grid, game);
    bees_judge_set(&judge, game, bees_network(game->seats));
    bees_position_read(&position, grid, game);
    BeesPlace places[BEES_PLACES_MAX];
    BeesShortlist moves;
    bees_shortlist(&judge, &position, places, bees_list_places(&position, places), BEES_UNBOUNDED,
                   &moves);
    BeesPosition after = position;
    bees_position_play(&after, moves.lays[0]);
    int worths[SEATS_MAX];
    bees_worths(&judge, &after, worths);
    return bees_forecast(&judge, &position, worths);
}
