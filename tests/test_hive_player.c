/* The engine below its best. All are seeded, so they check the wiring and measure nothing. */
#include "support/hive.h"

#include "bots/hive/player.h"
#include "bots/hive/policy.h"

static const HivePosition *position_of(const Table *table) {
    return &((const HiveState *)table->state)->position;
}

static Table seeded_game(uint64_t seed) {
    Table table = start_table("hive", 2, seed / 2 % 2 ? "type=Base+MLP" : "");
    table.seed = seed;
    return table;
}

/* The games that the first of two players wins, as each colour in turn. */
static int wins_of(const char *const seatings[2], int games, int plies) {
    int wins = 0;
    for (int game = 0; game < games; game++) {
        Table table = seeded_game((uint64_t)game);
        play_bots(&table, seatings[game % 2], plies);
        wins += winners_of(&table) == set_of(game % 2);
        table_destroy(&table);
    }
    return wins;
}

TEST(the_lowest_bot_loses_to_one_that_only_attacks) {
    assert_true(wins_of((const char *[]){"greedy rated:400", "rated:400 greedy"}, 60, 300) > 30);
}

TEST(weak_bots_finish_a_won_game) {
    assert_true(wins_of((const char *[]){"rated:400 random", "random rated:400"}, 20, 300) >= 19);
    assert_int_equal(wins_of((const char *[]){"bot:2 random", "random bot:2"}, 20, 100), 20);
}

TEST(bots_below_the_top_vary_their_openings) {
    enum { GAMES = 12 };
    const char *players[] = {"rated:400 rated:400", "bot:2 bot:2", "bot:3 bot:3", "bot:4 bot:4"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        /* By the pieces alone, so that an opening that is only turned does not count. */
        uint32_t placed[GAMES];
        int distinct = 0;
        for (int game = 0; game < GAMES; game++) {
            Table table = seeded_game(4 * (uint64_t)game + 2);
            play_bots(&table, players[i], 6);
            placed[game] = position_of(&table)->on_board;
            int first = 0;
            while (placed[first] != placed[game])
                first++;
            distinct += first == game;
            table_destroy(&table);
        }
        assert_true(distinct >= GAMES / 2);
    }
}

TEST(a_weak_bot_does_not_draw_by_repetition) {
    Table table = start_table("hive", 2, "");
    play(&table, "wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wQ \\wG1;bQ bG1/;wQ -wG1;bQ bG1-;"
                 "wQ \\wG1;bQ bG1/;wQ -wG1");
    HiveEngine *engine = fresh_engine(1);
    HiveChoices choices;
    hive_rate_moves(hive_network(), position_of(&table), &choices);
    int draws = 0;
    for (int i = 0; i < choices.count; i++)
        draws += hive_draws_by_repetition(table.state, choices.moves[i]);
    assert_int_equal(draws, 1);
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        HiveMove move = hive_choose(engine, table.state, i / 2, (HiveLimits){.nodes = 1}, &random);
        assert_false(hive_draws_by_repetition(table.state, move));
    }
    table_destroy(&table);
}

static void search_the_worst_two(const HiveState *state) {
    HiveChoices choices;
    hive_rate_moves(hive_network(), &state->position, &choices);
    if (state->position.plies % 8 != 7 || choices.count < 2)
        return;
    hive_draw_moves(&choices, 0, HIVE_MOVES_MAX, NULL);
    for (int i = 1; i < choices.count; i++)
        assert_true(choices.ratings[i] <= choices.ratings[i - 1]);
    const HiveMove *worst = choices.moves + choices.count - 2;
    HiveLimits limits = {
        .nodes = 77, .lines = 3, .among = worst, .among_count = 2, .any_win = true};
    HiveResult result = hive_search(fresh_engine(1), state, &limits);
    assert_int_equal(result.count, 2);
    assert_true(result.lines[0].moves[0] == worst[0] || result.lines[0].moves[0] == worst[1]);
    /* A few more are counted on the way out, but not so many as between looks at the clock. */
    assert_true(result.nodes < 100 || result.depth == 1);
}

TEST(a_search_keeps_to_its_moves_and_its_nodes) {
    for (uint64_t seed = 0; seed < 6; seed++)
        visit_hive_game(seed, search_the_worst_two);
}

RUN(CASE(the_lowest_bot_loses_to_one_that_only_attacks), CASE(weak_bots_finish_a_won_game),
    CASE(bots_below_the_top_vary_their_openings), CASE(a_weak_bot_does_not_draw_by_repetition),
    CASE(a_search_keeps_to_its_moves_and_its_nodes))
