/* What the Tri-Ominos search counts beyond the scores. */
#include "games/triominos/triominos.h"
#include "bots/lookahead.h"

/* Each tile in hand is a turn further from going out, which is worth about this many points. */
enum { TILE_BURDEN = 6 };

static int prospects(const State *state, int seat) {
    const Triominos *game = state;
    return -game->pool.hand_counts[seat] * TILE_BURDEN * LOOKAHEAD_POINT;
}

static bool search(Choice *choice, Move *move) {
    return lookahead_choose(choice, &(Judge){.prospects = prospects}, move);
}

const Strategy triominos_strategy = {.game = &triominos_game, .search = search};
