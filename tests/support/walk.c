#include "support/walk.h"

Walk walk_start(WalkKind kind, const char *player, uint64_t seed) {
    Walk walk = {start_table(kind.game, kind.seats, kind.options), .at = -1};
    Text players = {0};
    for (int seat = 0; seat < kind.seats; seat++)
        text_printf(&players, "%s%s", seat ? " " : "", player);
    walk.table.seed = seed;
    play_bots(&walk.table, text_string(&players), 1000);
    text_destroy(&players);
    walk.game = walk.table.game;
    walk.analyst = analyst_create(walk.game, seed);
    walk.state = game_clone(walk.game, walk.table.first_state);
    walk.view = game_clone(walk.game, walk.state);
    require(walk.analyst && walk.state && walk.view);
    return walk;
}

void walk_destroy(Walk *walk) {
    analyst_destroy(walk->analyst);
    free(walk->state);
    free(walk->view);
    table_destroy(&walk->table);
}

bool walk_on(Walk *walk) {
    do {
        if (walk->at >= 0)
            walk->game->apply(walk->state, walk->ply, NULL);
        if (++walk->at < walk->table.plies) {
            walk->ply = walk->table.log[walk->at];
            continue;
        }
        walk_destroy(walk);
        return false;
    } while (!is_seat(walk->ply.actor));
    return true;
}

int walk_plies_left(const Walk *walk) {
    return walk->table.plies - walk->at;
}

Opinion walk_ask(Walk *walk, int seat, Question question) {
    Opinion opinion;
    game_view(walk->game, walk->state, seat, walk->view);
    analyst_rate(walk->analyst, walk->view, seat, &question, &opinion);
    return opinion;
}

Opinion walk_review(Walk *walk, uint64_t nodes) {
    return walk_ask(walk, walk->ply.actor, (Question){1, &walk->ply.move, .nodes = nodes});
}

State *walk_shuffled(const Walk *walk, Random *random) {
    State *state = game_clone(walk->game, walk->state);
    require(state);
    game_view(walk->game, walk->state, walk->ply.actor, state);
    if (walk->game->sample)
        walk->game->sample(state, random);
    return state;
}
