/* How the Radioactive Bees bots differ with their skill. */
#include "support/test.h"

#include "bots/radioactive_bees/search.h"

enum { DRAWS = 2000 };

/* Of so many draws of one place, how many cover this cell. */
static int times_covered(const BeesPosition *position, double heed, Cells cell) {
    Random random = {1};
    int times = 0;
    for (int i = 0; i < DRAWS; i++) {
        BeesPlace places[BEES_PLACES_MAX];
        assert_int_equal(bees_notice(position, (BeesSight){heed, 1}, &random, places), 1);
        times += (bees_place_cells(places[0]) & cell) != 0;
    }
    return times;
}

/* The second layer is about to begin. */
static BeesPosition position_with_bees_to_cover(Table *table) {
    static BeesGrid grid;
    BeesPosition position;
    bees_grid_build(&grid, table->state);
    do {
        play_bots(table, "random random", table->plies + 1);
        bees_position_read(&position, &grid, table->state);
    } while (!position.layer);
    return position;
}

TEST(a_rivals_bee_draws_the_eye_and_ones_own_repels_it) {
    Table table = start_table("radioactive-bees", 2, "");
    BeesPosition position = position_with_bees_to_cover(&table);
    Cells own = position.owned[position.mover];
    Cells rivals = position.exposed & ~own;
    require(times_covered(&position, 1, rivals) > times_covered(&position, 0, rivals) + DRAWS / 10);
    require(times_covered(&position, 1, own) < times_covered(&position, 0, own) - DRAWS / 10);
    table_destroy(&table);
}

TEST(a_part_of_a_place_is_a_chance_of_one_more) {
    Table table = start_table("radioactive-bees", 2, "");
    BeesPosition position = position_with_bees_to_cover(&table);
    Random random = {2};
    int total = 0;
    for (int i = 0; i < DRAWS; i++) {
        BeesPlace places[BEES_PLACES_MAX];
        total += bees_notice(&position, (BeesSight){1, 1.25}, &random, places);
    }
    assert_in_range(total, DRAWS * 120 / 100, DRAWS * 130 / 100);
    table_destroy(&table);
}

TEST(close_moves_are_confused_and_bad_ones_are_not) {
    const BeesShortlist moves = {
        3, {{.rings = 0}, {.rings = 1}, {.rings = 2}}, {0, -BEES_UNIT / 4, -4 * BEES_UNIT}};
    Random random = {3};
    int times[BEES_VALUES_MAX] = {0};
    for (int i = 0; i < DRAWS; i++)
        times[bees_sample(&moves, 0.25, &random).rings]++;
    /* 1 / (1 + e) is 27%. */
    assert_in_range(times[1], DRAWS * 24 / 100, DRAWS * 30 / 100);
    assert_int_equal(times[2], 0);
}

/* How far each tile's cells are from the centre, which no turn or flip of the board changes. */
static uint64_t opening_of(uint64_t seed) {
    Table table = start_table("radioactive-bees", 2, "");
    const Bees *game = table.state;
    Bot *bot = bot_create(table.game, (BotSpec){BOT_SEARCH, TOP_SKILL, {.depth = 2}},
                          random_stream(seed, 0));
    uint64_t opening = 0;
    while (table.plies < 4) {
        Move move = 0;
        require(bot && bot_choose(bot, game, game->on_turn, (Deadline){0}, &move));
        require(table_play(&table, (Ply){game->on_turn, move}, NULL, NULL));
        opening <<= 8;
        for (int i = 0; i < BEES_TILE_CELLS; i++)
            opening += (uint64_t)hex_distance(bees_hex(game, bees_unpack(move).cells[i]),
                                              bees_hex(game, game->cells / 2));
    }
    bot_destroy(bot);
    table_destroy(&table);
    return opening;
}

TEST(even_the_top_bot_varies_its_opening) {
    uint64_t openings[20];
    int distinct = 0;
    for (int i = 0; i < COUNT_OF(openings); i++) {
        openings[i] = opening_of((uint64_t)i);
        int first = 0;
        while (openings[first] != openings[i])
            first++;
        distinct += first == i;
    }
    require(distinct >= COUNT_OF(openings) / 2);
}

/* Seeded, so this is a fixed check that the ladder fits the bots, not a measure. */
TEST(ratings_400_apart_win_most_games_and_the_lowest_loses_to_greedy) {
    enum { GAMES = 12 };
    const char *pairs[] = {"greedy rated:400", "rated:800 rated:400", "rated:1400 rated:1000",
                           "rated:2000 rated:1600", "rated:2600 rated:2200"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Table table = start_table("radioactive-bees", 2, "");
            table.seed = (uint64_t)game;
            play_bots(&table, pairs[i], PLIES_MAX);
            wins += winners_of(&table) == set_of(0);
            table_destroy(&table);
        }
        if (wins * 3 < GAMES * 2)
            fail_with("%s: %d wins of %d", pairs[i], wins, GAMES);
    }
}

RUN(CASE(a_rivals_bee_draws_the_eye_and_ones_own_repels_it),
    CASE(a_part_of_a_place_is_a_chance_of_one_more),
    CASE(close_moves_are_confused_and_bad_ones_are_not), CASE(even_the_top_bot_varies_its_opening),
    CASE(ratings_400_apart_win_most_games_and_the_lowest_loses_to_greedy))
