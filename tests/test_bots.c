#include "support/test.h"

#include "games/hive/hive.h"
#include "games/honeycombs/honeycombs.h"

static Table seeded(const char *game, int seats, const char *options, uint64_t seed) {
    Table table = start_table(game, seats, options);
    table.seed = seed;
    return table;
}

static Move choice_of(const char *player, const Table *table, int seat, Deadline deadline) {
    BotSpec spec;
    Move move = 0;
    require(bot_parse(table->game, player, &spec, NULL));
    Bot *bot = bot_create(table->game, spec, (Random){5});
    State *view = game_clone(table->game, table->state);
    require(bot && view);
    game_view(table->game, table->state, seat, view);
    require(bot_choose(bot, view, seat, deadline, &move));
    require(game_check(table->game, table->state, (Ply){seat, move}, NULL));
    bot_destroy(bot);
    free(view);
    return move;
}

TEST(bots_finish_every_game_at_every_table_size) {
    const char *tables[] = {"", "bot:2", "bot:2 greedy", "random bot:1 greedy",
                            "greedy random bot:2 bot:1"};
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        for (int seats = game->min_seats; seats <= game->max_seats; seats++) {
            Table table = seeded(game->name, seats, "", 11);
            Table again = seeded(game->name, seats, "", 11);
            play_bots(&table, tables[seats], 3000);
            play_bots(&again, tables[seats], 3000);
            assert_true(winners_of(&table));
            assert_int_equal(table.plies, again.plies);
            assert_memory_equal(table.log, again.log, (size_t)table.plies * sizeof(Ply));
            table_destroy(&table);
            table_destroy(&again);
        }
    }
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(every_level_moves_even_when_out_of_time) {
    const char *players[] = {"bot:3", "bot:4", "bot:5"};
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        Table table = seeded(game->name, 2, "", 2);
        play_bots(&table, "greedy greedy", 10);
        while (set_has(table_turn(&table).must, ACTOR_BAG))
            require(table_play(&table, table_draw(&table), NULL, NULL));
        Turn turn = table_turn(&table);
        for (int i = 0; i < COUNT_OF(players); i++) {
            choice_of(players[i], &table, set_first(turn.must ? turn.must : turn.may),
                      (Deadline){always, NULL});
            if (!SANITIZED)
                choice_of(players[i], &table, set_first(turn.must ? turn.must : turn.may),
                          (Deadline){0});
        }
        table_destroy(&table);
    }
}

TEST(greedy_takes_the_most_points) {
    const char *games[] = {"triominos", "honeycombs-turns"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Table table = seeded(games[i], 2, "", 4);
        for (; table.plies < 100 && !table_is_over(&table);
             play_bots(&table, "random random", table.plies + 1)) {
            int seat = set_first(table_turn(&table).must);
            if (!is_seat(seat))
                continue;
            Move chosen = choice_of("greedy", &table, seat, (Deadline){0});
            int best = INT32_MIN;
            int taken = 0;
            for (int move = count_moves(&table, seat); move--;
                 table_rewind(&table, table.plies - 1)) {
                require(table_play(&table, (Ply){seat, listed.moves[move]}, NULL, NULL));
                best = max_int(best, score_of(&table, seat));
                taken = listed.moves[move] == chosen ? score_of(&table, seat) : taken;
            }
            assert_int_equal(taken, best);
        }
        table_destroy(&table);
    }
}

TEST(hive_bots_take_a_win_in_one) {
    const char *players[] = {"greedy", "bot:1", "bot:3", "bot:5"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Table table = start_table("hive", 2, "");
        play(&table, "wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 bA1-;wA3 /wQ;bA2 wQ/;wS1 -wA2");
        require(table_play(&table, (Ply){1, choice_of(players[i], &table, 1, (Deadline){0})}, NULL,
                           NULL));
        assert_int_equal(winners_of(&table), 2);
        table_destroy(&table);
    }
}

TEST(no_hive_bot_opens_with_the_queen) {
    const char *players[] = {"random random", "greedy greedy", "bot:1 bot:1",
                             "bot:2 bot:2",   "bot:3 bot:3",   "bot:4 bot:4"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        for (uint64_t seed = 0; seed < (i < 4 ? 40 : 5); seed++) {
            Table table = seeded("hive", 2, "opening=free", seed);
            play_bots(&table, players[i], 2);
            const HivePosition *position = &((const HiveState *)table.state)->position;
            assert_int_equal(position->plies, 2);
            assert_false(position->on_board & hive_pieces_like(HIVE_QUEEN));
            table_destroy(&table);
        }
    }
}

/* Seeded, so this is a fixed check that the search is wired the right way round, not a measure. */
TEST(the_search_beats_random_play) {
    const char *games[] = {"hive", "triominos", "honeycombs-turns", "honeycombs-race",
                           "radioactive-bees"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        /* Luck decides so much of Tri-Ominos that it takes more games to show. */
        int rounds = same_text(games[i], "triominos") ? 60 : 6;
        int wins = 0;
        for (int round = 0; round < rounds; round++) {
            Table table = seeded(games[i], 2, "", (uint64_t)round / 2);
            play_bots(&table, round % 2 ? "random bot:3" : "bot:3 random", 3000);
            wins += winners_of(&table) == set_of(round % 2);
            table_destroy(&table);
        }
        if (wins * 3 < rounds * 2)
            fail_with("%s: %d wins of %d", games[i], wins, rounds);
    }
}

TEST(racers_call_and_the_clock_stops_those_who_cannot) {
    const char *players[] = {"bot:1 bot:3", "random random"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Table table = seeded("honeycombs-race", 2, "rounds=1", 9);
        play_bots(&table, players[i], 3000);
        assert_int_equal(table.log[table.plies - 1].move, i ? HONEY_STOP : HONEY_CALL);
        table_destroy(&table);
    }
}

TEST(taking_a_move_back_brings_the_same_tiles) {
    Table table = seeded("honeycombs-turns", 2, "", 3);
    play_bots(&table, "random random", 9);
    int tile = honey_unpack(table.log[8].move).tile;
    table_rewind(&table, 7);
    play_bots(&table, "greedy greedy", 9);
    assert_int_equal(honey_unpack(table.log[8].move).tile, tile);
    table_destroy(&table);
}

RUN(CASE(bots_finish_every_game_at_every_table_size), CASE(every_level_moves_even_when_out_of_time),
    CASE(greedy_takes_the_most_points), CASE(hive_bots_take_a_win_in_one),
    CASE(no_hive_bot_opens_with_the_queen), CASE(the_search_beats_random_play),
    CASE(racers_call_and_the_clock_stops_those_who_cannot),
    CASE(taking_a_move_back_brings_the_same_tiles))
