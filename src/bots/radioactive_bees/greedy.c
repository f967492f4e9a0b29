/* The simplest Radioactive Bees bot: it covers opposing rings, and spares its own. */
#include "bots/radioactive_bees/search.h"

static int rings_covered(const Bees *game, Ply ply) {
    BeesMove move = bees_unpack(ply.move);
    int sum = 0;
    for (int i = 0; i < BEES_TILE_CELLS; i++) {
        const BeesTile *bee = bees_bee_on(game, move.cells[i]);
        if (bee)
            sum += bee->seat == ply.actor ? -bee->rings : bee->rings;
    }
    return sum;
}

bool bees_greedy(Choice *choice, Move *move) {
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        Ply ply = {choice->seat, choice->moves->moves[i]};
        best_offer(&best, ply.move, rings_covered(choice->view, ply), choice->random);
    }
    *move = best.move;
    return true;
}
