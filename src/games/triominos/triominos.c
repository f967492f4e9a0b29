#include "games/triominos/triominos.h"

enum { OPTION_RULES, OPTION_TARGET, TARGET_MAX = 10000 };

static bool start(State *state, const Setup *setup, Error *error) {
    Triominos *game = state;
    int european;
    if (!setup_choice(setup, OPTION_RULES, &european, error) ||
        !setup_int(setup, OPTION_TARGET, 1, TARGET_MAX, &game->target, error))
        return false;
    game->european = european;
    game->seats = setup->seats;
    game->round = 1;
    pool_fill(&game->pool, TRI_TILES);
    return true;
}

static Turn turn(const State *state) {
    const Triominos *game = state;
    if (game->phase == TRI_OVER)
        return (Turn){0};
    return (Turn){.must = set_of(game->phase == TRI_PLAYING ? game->on_turn : ACTOR_BAG)};
}

static Move draw(const State *state, Random *random) {
    const Triominos *game = state;
    return tri_pack(
        (TriMove){TRI_RECEIVE, pool_draw(&game->pool, random), .seat = tri_receiver(game)});
}

static void conceal(State *state, int viewer) {
    Triominos *game = state;
    pool_conceal(&game->pool, viewer, game->phase == TRI_OVER ? set_below(TRI_TILES) : game->shown);
    if (viewer != game->on_turn)
        game->drawn = 0;
}

static Move conceal_move(const State *state, Ply ply, int viewer) {
    (void)state;
    TriMove move = tri_unpack(ply.move);
    if (move.action == TRI_RECEIVE && move.seat != viewer)
        move.tile = TRI_HIDDEN_TILE;
    return tri_pack(move);
}

static void sample(State *view, Random *random) {
    Triominos *game = view;
    pool_sample(&game->pool, random);
}

static const OptionSpec options[] = {
    [OPTION_RULES] = {"rules", "classic", "classic|european",
                      "european allows drawing by choice, three tiles at most"},
    [OPTION_TARGET] = {"target", "400", "1 to 10000", "the score that makes a round the last"},
};

const Game triominos_game = {
    .name = "triominos",
    .title = "Tri-Ominos",
    .summary = "match numbered triangles, and build bridges and hexagons",
    .move_help = "453@2,-1   lays a tile in column 2, row -1. Give its numbers clockwise,\n"
                 "           from the corner that points straight up or straight down.\n"
                 "draw       takes a tile from the well, for 5 points\n"
                 "pass       only when you can neither lay nor draw\n",
    .min_seats = 2,
    .max_seats = SEATS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(Triominos),
    .keeps_score = true,
    .hides_hands = true,
    .start = start,
    .turn = turn,
    .list_moves = tri_list_moves,
    .check = tri_check,
    .apply = tri_apply,
    .standings = tri_standings,
    .parse_move = tri_parse_move,
    .format_move = tri_format_move,
    .describe = tri_describe,
    .write_view = tri_write_view,
    .write_move = tri_write_move,
    .draw = draw,
    .conceal = conceal,
    .conceal_move = conceal_move,
    .sample = sample,
};
