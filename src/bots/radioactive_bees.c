/* The Radioactive Bees bots' idea of a good move. */
#include "bots/lookahead.h"
#include "games/radioactive_bees/bees.h"

static int ring_count(const Bees *game, const BeesTile *bee) {
    (void)game;
    return bee->rings;
}

/* What one more ring adds to a bee. It is earned again each time that the bee is covered later. */
static int ring_worth(const Bees *game, int rings) {
    return (game->values[rings + 1] - game->values[rings]) * 2 * LOOKAHEAD_POINT;
}

/* Covering a bee costs it a ring, but pays its owner. */
static int covering_worth(const Bees *game, const BeesTile *bee) {
    return ring_worth(game, bee->rings) - game->values[bee->rings] * LOOKAHEAD_POINT;
}

/* Sums a measure over the bees that a move covers: for opposing ones, and against its own. */
static int sum_covered(const Bees *game, Ply ply, int (*measure)(const Bees *, const BeesTile *)) {
    BeesMove move = bees_unpack(ply.move);
    int sum = 0;
    for (int i = 0; i < BEES_TILE_CELLS; i++) {
        const BeesTile *bee = bees_bee_on(game, move.cells[i]);
        if (bee)
            sum += bee->seat == ply.actor ? -measure(game, bee) : measure(game, bee);
    }
    return sum;
}

static bool greedy(Choice *choice, Move *move) {
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        Ply ply = {choice->seat, choice->moves->moves[i]};
        best_offer(&best, ply.move, sum_covered(choice->view, ply, ring_count), choice->random);
    }
    *move = best.move;
    return true;
}

static int promise(const State *state, Ply ply) {
    return sum_covered(state, ply, covering_worth);
}

static int prospects(const State *state, int seat) {
    const Bees *game = state;
    int worth = 0;
    for (int shape = 0; shape < BEES_SHAPES; shape++)
        for (int rings = 0; rings < game->queen_rings; rings++)
            worth += game->hands[seat][shape][rings] * game->values[rings] * 2 * LOOKAHEAD_POINT;
    for (const BeesTile *tile = game->laid; tile < game->laid + game->laid_count; tile++) {
        if (tile->seat != seat)
            continue;
        worth += game->values[tile->rings] * 2 * LOOKAHEAD_POINT;
        if (bees_bee_on(game, tile->bee_cell) == tile)
            worth += ring_worth(game, tile->rings);
    }
    return worth;
}

static bool search(Choice *choice, Move *move) {
    return lookahead_choose(choice, &(Judge){prospects, promise}, move);
}

const Strategy bees_strategy = {.game = &radioactive_bees_game, .greedy = greedy, .search = search};
