/* The greedy bot for any game of turns and points, through the Game interface alone. */
#include "bots/strategy.h"

#include <stdlib.h>
#include <string.h>

static Move most_points(Choice *choice, State *dealt, State *after) {
    const Game *game = choice->game;
    if (game->sample)
        game->sample(dealt, choice->random);
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        Ply ply = {choice->seat, choice->moves->moves[i]};
        game->apply(memcpy(after, dealt, game->state_size), ply, NULL);
        best_offer(&best, ply.move, game_standings(game, after).scores[ply.actor], choice->random);
    }
    return best.move;
}

bool choose_most_points(Choice *choice, Move *move) {
    State *dealt = game_clone(choice->game, choice->view);
    State *after = game_clone(choice->game, choice->view);
    *move = dealt && after ? most_points(choice, dealt, after) : choice->moves->moves[0];
    free(dealt);
    free(after);
    return true;
}
