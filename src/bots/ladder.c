#include "bots/ladder.h"

#include "bots/strategy.h"

const Ladder *ladder_of(const Game *game) {
    return strategy_of(game).ladder;
}

int ladder_top(const Ladder *ladder) {
    return ladder->rungs[ladder->count - 1].rating;
}

static int interpolate(int x, int x0, int x1, int y0, int y1) {
    return y0 + (clamp_int(x, x0, x1) - x0) * (y1 - y0) / (x1 - x0);
}

int ladder_skill(const Ladder *ladder, int rating) {
    const Rung *low = ladder->rungs;
    while (low + 2 < ladder->rungs + ladder->count && low[1].rating < rating)
        low++;
    return interpolate(rating, low[0].rating, low[1].rating, low[0].skill, low[1].skill);
}

int ladder_rating(const Ladder *ladder, int skill) {
    const Rung *low = ladder->rungs;
    while (low + 2 < ladder->rungs + ladder->count && low[1].skill < skill)
        low++;
    return interpolate(skill, low[0].skill, low[1].skill, low[0].rating, low[1].rating);
}
