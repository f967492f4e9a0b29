#include "bots/radioactive_bees/glance.h"

static BeesPosition after_best_move(BeesGrid *grid, const Bees *game, BeesJudge *judge) {
    BeesPosition position;
    bees_grid_build(grid, game);
    bees_position_read(&position, grid, game);
    bees_judge_set(judge, &position, bees_network(game->seats));
    BeesPlace places[BEES_PLACES_MAX];
    BeesShortlist moves;
    bees_shortlist(judge, &position, places, bees_list_places(&position, places), BEES_UNBOUNDED,
                   &moves);
    bees_position_play(&position, moves.lays[0]);
    return position;
}

void bees_glance_chances(BeesGrid *grid, const Bees *game, double chances[SEATS_MAX]) {
    BeesJudge judge;
    BeesPosition after = after_best_move(grid, game, &judge);
    int worths[SEATS_MAX];
    bees_worths(&judge, &after, worths);
    bees_odds_chances(&judge.odds, game->seats, worths, chances);
}

Forecast bees_glance_forecast(BeesGrid *grid, const Bees *game) {
    BeesJudge judge;
    BeesPosition after = after_best_move(grid, game, &judge);
    BeesOutlook outlook = bees_outlook(&judge, &after);
    return bees_forecast(&judge.stakes, game, &outlook);
}
