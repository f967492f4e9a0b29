/* One Big Honeycomb's bot, held against the real rules. */
#include "support/test.h"

#include "bots/honeycombs/turns/search.h"

static TurnsSearch search;

/* Random faces, with a bee on about one side in `bee_odds`, and a power on half of the tiles. */
static void random_tiles(uint64_t seed, int bee_odds, Text *options) {
    Random random = {seed};
    TileSet set = {0};
    const char *repeating[] = {"fjfjfj:wild", "fjhfjh:steal", "wwwwww", "bbbbbb:extra"};
    for (int i = 0; i < COUNT_OF(repeating); i++)
        require(tile_set_add(&set, &repeating[i], NULL));
    while (set.count < HONEY_TILES) {
        char face[HONEY_FACE_TEXT_MAX] = {0};
        for (int side = 0; side < HEX_SIDES; side++)
            face[side] = "fjhdbw"[random_below(&random, bee_odds) ? random_below(&random, 5) : 5];
        if (tile_set_add(&set, &(const char *){face}, NULL) && random_below(&random, 2))
            set.powers[set.count - 1] = (uint8_t)(1 + random_below(&random, POWERS - 1));
    }
    text_printf(options, "tiles=");
    tile_set_format(&set, options);
}

/* Odd seeds get tiles of their own. */
static Table dealt(int seats, uint64_t seed) {
    Text options = {0};
    if (seed % 2)
        random_tiles(seed, seed % 4 == 1 ? 50 : 3, &options);
    Table table = start_table("honeycombs-turns", seats, text_string(&options));
    text_destroy(&options);
    table.seed = seed;
    return table;
}

static void draw_all(Table *table) {
    while (set_has(table_turn(table).must, ACTOR_BAG))
        require(table_play(table, table_draw(table), NULL, NULL));
}

/* Lets greedy bots play until so many tiles are left in the hands and the bag, or the game ends. */
static void play_until(Table *table, int left) {
    const char *players[] = {"greedy greedy", "greedy greedy greedy",
                             "greedy greedy greedy greedy"};
    const HoneyTurns *game = table->state;
    while (HONEY_TILES - game->comb.count > left && !table_is_over(table))
        play_bots(table, players[game->seats - 2], table->plies + 1);
    draw_all(table);
}

static bool ask(const Table *table, BotSpec spec, int seat, Deadline deadline, Move *move) {
    HoneyTurns view;
    game_view(table->game, table->state, seat, &view);
    Bot *bot = bot_create(table->game, spec, (Random){7});
    require(bot);
    bool moves = bot_choose(bot, &view, seat, deadline, move);
    bot_destroy(bot);
    require(moves ? game_check(table->game, table->state, (Ply){seat, *move}, NULL)
                  : seat != view.on_turn);
    return moves;
}

static int compare_lays(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Lay));
}

static void check_lays(const Table *table, const TurnsPosition *position, int seat) {
    static Lay real[BOARD_LAYS_MAX];
    static Lay own[BOARD_LAYS_MAX];
    int count = count_moves(table, seat);
    count -= count && listed.moves[0] == HONEY_PASS;
    for (int i = 0; i < count; i++)
        real[i] = board_read_move(&search.board, listed.moves[i]);
    Set tiles = turns_playable(position, &search.board, seat);
    assert_int_equal(board_list(&search.board, tiles, own), count);
    qsort(real, (size_t)count, sizeof(Lay), compare_lays);
    qsort(own, (size_t)count, sizeof(Lay), compare_lays);
    assert_memory_equal(real, own, (size_t)count * sizeof(Lay));
    /* Whatever lifting left wrong would show at a later ply. */
    for (int i = 0; i < count; i += 7) {
        board_lay(&search.board, own[i]);
        board_lift(&search.board);
    }
}

static void check_position(const Table *table, const TurnsPosition *position) {
    const HoneyTurns *game = table->state;
    assert_int_equal(turns_is_over(position), table_is_over(table));
    assert_memory_equal(position->scores, game->scores, sizeof game->scores);
    assert_memory_equal(position->hand_counts, game->pool.hand_counts, sizeof game->scores);
    assert_int_equal(position->bag_count, game->pool.bag_count);
    if (table_is_over(table))
        return;
    assert_int_equal(position->on_turn, game->on_turn);
    for (int seat = 0; seat < game->seats; seat++)
        check_lays(table, position, seat);
}

static void play_both(Table *table, TurnsPosition *position, Random *random) {
    const HoneyTurns *game = table->state;
    int seat = random_below(random, game->seats);
    if (!count_moves(table, seat))
        count_moves(table, seat = game->on_turn);
    Move move = listed.moves[random_below(random, listed.count)];
    /* Half of the time it takes the most points, so that there are cores and holes. */
    for (int i = random_below(random, 2) * listed.count; i--;)
        if (board_read_move(&search.board, listed.moves[i]).points >
            board_read_move(&search.board, move).points)
            move = listed.moves[i];
    require(table_play(table, (Ply){seat, move}, NULL, NULL));
    draw_all(table);
    if (move == HONEY_PASS)
        turns_wait(position, seat);
    else if (turns_play(position, &search.board, seat, board_read_move(&search.board, move)))
        position->hands[seat] = game->pool.hands[seat];
}

TEST(the_private_board_follows_the_rules) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        Table table = dealt(2 + (int)(seed % 3), seed);
        Random random = {seed};
        TurnsPosition position;
        draw_all(&table);
        for (int ply = 0; !table_is_over(&table); ply++) {
            if (ply % 30 == 0)
                turns_load(&position, &search.board, table.state);
            play_both(&table, &position, &random);
            check_position(&table, &position);
        }
        table_destroy(&table);
    }
}

static int true_lead(const HoneyTurns *game, int seat, bool offered);

static int lead_after(const HoneyTurns *game, int seat, Ply ply) {
    HoneyTurns next = *game;
    honeycombs_turns_game.apply(&next, ply, NULL);
    return true_lead(&next, seat, false);
}

/* Plain minimax on the real rules for two seats. `offered` is whether the seat that is not on turn
 * has had its chance. */
static int true_lead(const HoneyTurns *game, int seat, bool offered) {
    if (game_is_over(&honeycombs_turns_game, game))
        return game->scores[seat] - game->scores[!seat];
    int actor = offered ? game->on_turn : !game->on_turn;
    int best = !offered ? true_lead(game, seat, true) : actor == seat ? INT32_MIN : INT32_MAX;
    MoveList *moves = malloc(sizeof *moves);
    require(moves);
    game_list_moves(&honeycombs_turns_game, game, actor, moves);
    for (int i = 0; i < moves->count; i++) {
        int lead = lead_after(game, seat, (Ply){actor, moves->moves[i]});
        best = actor == seat ? max_int(best, lead) : min_int(best, lead);
    }
    free(moves);
    return best;
}

static void check_ending(const Table *table, int seat) {
    const HoneyTurns *game = table->state;
    BotSpec spec = {BOT_SEARCH, TOP_SKILL, {.nodes = BOT_ALL_NODES}};
    Move move;
    int lead = ask(table, spec, seat, (Deadline){0}, &move)
                   ? lead_after(game, seat, (Ply){seat, move})
                   : true_lead(game, seat, true);
    assert_int_equal(lead, true_lead(game, seat, seat == game->on_turn));

    HoneyTurns view;
    game_view(table->game, game, seat, &view);
    turns_search_start(&search, &(Choice){.view = &view, .seat = seat}, spec.limits);
    count_moves(table, seat);
    Option best = {.lay = board_read_move(&search.board, listed.moves[0])};
    assert_true(turns_solve(&search, &best));
    assert_int_equal(best.worth, lead * TURNS_POINT);
}

TEST(endings_are_solved_exactly) {
    int out_of_turn = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        Table table = dealt(2, seed);
        HoneyTurns *game = table.state;
        /* Plain minimax is slow, so it gets a third tile only in a few of the narrower games. */
        play_until(&table, seed % 4 == 0 && !SANITIZED ? 3 : 2);
        /* Greedy bots keep no steal or extra for the end, so the last tiles get new powers. */
        for (Set held = game->pool.hands[0] | game->pool.hands[1]; held;) {
            int tile = set_take(&held);
            game->tiles.powers[tile] = (uint8_t)(mix64(seed + (uint64_t)tile) % POWER_WILD);
        }
        for (int seat = 0; seat < 2; seat++) {
            if (!count_moves(&table, seat) || listed.moves[0] == HONEY_PASS)
                continue;
            check_ending(&table, seat);
            out_of_turn += seat != game->on_turn;
        }
        table_destroy(&table);
    }
    assert_true(out_of_turn > 0);
}

TEST(hidden_tiles_never_change_a_move) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Table table = dealt(2 + (int)(seed % 3), seed);
        HoneyTurns *game = table.state;
        play_until(&table, 42 - 3 * (int)seed);
        BotSpec spec = {BOT_SEARCH, TOP_SKILL, {.nodes = 5000}};
        Move moves[2];
        for (int i = 0; i < COUNT_OF(moves); i++) {
            ask(&table, spec, game->on_turn, (Deadline){0}, &moves[i]);
            table.game->conceal(game, game->on_turn);
            table.game->sample(game, &(Random){seed});
        }
        assert_int_equal(moves[0], moves[1]);
        table_destroy(&table);
    }
}

static bool at_once(void *context) {
    (void)context;
    return true;
}

static void play_game(Table *table, const BotSpec specs[SEATS_MAX], Deadline deadline) {
    Host host;
    require(host_init(&host, table, NULL));
    for (int seat = 0; seat < min_int(table->setup.seats, SEATS_MAX); seat++)
        require(host_seat_bot(&host, seat, specs[seat], NULL));
    for (Cue cue; (cue = host_next(&host, deadline)).kind != CUE_OVER;)
        require(host_play(&host, cue.ply, NULL, NULL));
    host_destroy(&host);
}

TEST(every_level_finishes_games_with_any_tiles_and_limits) {
    const BotLimits limits[] = {{1, 0}, {3000, 0}, {1500, 1000}, {BOT_ALL_NODES, 0}};
    for (int round = 0; round < 12; round++) {
        Table table = dealt(2 + round % 3, (uint64_t)round / 2);
        BotSpec specs[SEATS_MAX] = {{BOT_SEARCH, TOP_SKILL, limits[round % 4]}};
        for (int seat = 1; seat < SEATS_MAX; seat++)
            specs[seat] =
                (BotSpec){.kind = BOT_SEARCH, .skill = (1 + (round + seat) % 4) * LEVEL_SKILL};
        play_game(&table, specs, (Deadline){.is_due = round % 4 == 3 ? at_once : NULL});
        assert_true(winners_of(&table));
        table_destroy(&table);
    }
}

TEST(a_steal_is_sometimes_kept_and_sometimes_used) {
    int choices[2] = {0};
    for (uint64_t seed = 0; seed < 8; seed += 2) {
        Table table = dealt(2, seed);
        const HoneyTurns *game = table.state;
        for (draw_all(&table); !table_is_over(&table); draw_all(&table)) {
            BotSpec spec = {.kind = BOT_SEARCH, .skill = 400};
            Ply ply = {.actor = !game->on_turn};
            bool offered = count_moves(&table, ply.actor) > 0;
            bool taken = offered && ask(&table, spec, ply.actor, (Deadline){0}, &ply.move);
            choices[taken] += offered;
            if (!taken)
                ask(&table, spec, ply.actor = game->on_turn, (Deadline){0}, &ply.move);
            require(table_play(&table, ply, NULL, NULL));
        }
        table_destroy(&table);
    }
    assert_true(choices[false] > 0 && choices[true] > 0);
}

/* Seeded, so this is a check that the weights still suit the features, not a measure. */
TEST(both_networks_outplay_greedy) {
    for (int seats = 2; seats <= 3; seats++) {
        int wins = 0;
        for (int round = 0; round < 12; round++) {
            Table table = dealt(seats, 2 * (uint64_t)round);
            BotSpec specs[SEATS_MAX];
            for (int seat = 0; seat < SEATS_MAX; seat++)
                specs[seat] = (BotSpec){.kind = BOT_GREEDY};
            specs[round % seats] = (BotSpec){.kind = BOT_SEARCH, .skill = 400};
            play_game(&table, specs, (Deadline){0});
            wins += winners_of(&table) == set_of(round % seats);
            table_destroy(&table);
        }
        assert_in_range(wins, seats == 2 ? 9 : 7, 12);
    }
}

TEST(the_network_outplays_greedy_with_other_tiles) {
    int wins = 0;
    for (int round = 0; round < 40; round++) {
        Table table = dealt(2, 2 * (uint64_t)round + 1);
        BotSpec specs[SEATS_MAX] = {{.kind = BOT_GREEDY}, {.kind = BOT_GREEDY}};
        specs[round / 2 % 2] = (BotSpec){.kind = BOT_SEARCH, .skill = 400};
        play_game(&table, specs, (Deadline){0});
        wins += winners_of(&table) == set_of(round / 2 % 2);
        table_destroy(&table);
    }
    assert_in_range(wins, 30, 40);
}

TEST(the_less_its_skill_the_more_points_a_bot_overlooks) {
    int points[3] = {0};
    for (uint64_t seed = 0; seed < 8; seed += 2) {
        Table table = dealt(2, seed);
        const HoneyTurns *game = table.state;
        for (int left = 42; left > 6; left -= 3) {
            play_until(&table, left);
            TurnsPosition position;
            turns_load(&position, &search.board, game);
            for (int i = 0; i < COUNT_OF(points); i++) {
                Move move;
                ask(&table, (BotSpec){BOT_SEARCH, .skill = 90 * i}, game->on_turn, (Deadline){0},
                    &move);
                points[i] += move == HONEY_PASS ? 0 : board_read_move(&search.board, move).points;
            }
        }
        table_destroy(&table);
    }
    assert_true(points[0] < points[1] && points[1] < points[2]);
}

RUN(CASE(the_private_board_follows_the_rules), CASE(endings_are_solved_exactly),
    CASE(hidden_tiles_never_change_a_move),
    CASE(every_level_finishes_games_with_any_tiles_and_limits),
    CASE(a_steal_is_sometimes_kept_and_sometimes_used), CASE(both_networks_outplay_greedy),
    CASE(the_network_outplays_greedy_with_other_tiles),
    CASE(the_less_its_skill_the_more_points_a_bot_overlooks))
