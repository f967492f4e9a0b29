/* The scale of ratings. Nothing here names a game's top, or the rating of a level above 1. */
#include "bots/bot.h"
#include "bots/strength.h"
#include "support/program.h"
#include "support/test.h"

#include <stdio.h>

static bool parse_rating(const Game *game, int rating, BotSpec *spec, Error *error) {
    char name[STRENGTH_NAME_SIZE];
    snprintf(name, sizeof name, "rated:%d", rating);
    return bot_parse(game, name, spec, error);
}

TEST(every_game_with_rivals_has_a_ladder_that_rises) {
    for (int index = 0; game_at(index); index++) {
        const Ladder *ladder = ladder_of(game_at(index));
        assert_int_equal(!ladder, game_at(index)->cooperative);
        if (!ladder)
            continue;
        assert_int_equal(ladder->rungs[0].rating, LOWEST_RATING);
        assert_int_equal(ladder->rungs[ladder->count - 1].skill, TOP_SKILL);
        assert_int_equal(ladder_rating(ladder, LEVEL_SKILL), FIRST_LEVEL_RATING);
        for (const Rung *rung = ladder->rungs + 1; rung < ladder->rungs + ladder->count; rung++)
            require(rung->skill > rung[-1].skill && rung->rating > rung[-1].rating);
    }
}

TEST(ratings_between_rungs_lie_on_their_line) {
    static const Rung rungs[] = {{20, 400}, {100, 600}, {500, 2600}};
    const Ladder ladder = {rungs, COUNT_OF(rungs), .luck = false};
    const Rung expected[] = {{20, 400}, {60, 500}, {100, 600}, {300, 1600}, {500, 2600}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(ladder_skill(&ladder, expected[i].rating), expected[i].skill);
        assert_int_equal(ladder_rating(&ladder, expected[i].skill), expected[i].rating);
    }
    assert_int_equal(ladder_skill(&ladder, 2599), 499);
    assert_int_equal(ladder_skill(&ladder, STRENGTH_MAX), TOP_SKILL);
    assert_int_equal(ladder_rating(&ladder, 0), LOWEST_RATING);
}

TEST(every_rating_names_a_bot_and_others_are_refused_with_the_range) {
    for (int index = 0; game_at(index); index++) {
        const Game *game = game_at(index);
        BotSpec spec;
        Error error;
        if (!ladder_of(game)) {
            assert_false(parse_rating(game, 600, &spec, &error));
            assert_contains(error.text, "bot:1 to bot:5");
            continue;
        }
        int top = ladder_top(ladder_of(game));
        int last = 0;
        for (int rating = LOWEST_RATING; rating <= top; rating++) {
            require(parse_rating(game, rating, &spec, NULL) && spec.skill >= last);
            assert_int_equal(strength_skill(game, rating), spec.skill);
            assert_in_range(strength_level(game, rating), 1, BOT_LEVELS);
            last = spec.skill;
        }
        assert_int_equal(last, TOP_SKILL);
        char range[64];
        snprintf(range, sizeof range, "rated:400 to rated:%d", top);
        const int wrong[] = {-600, 3, LOWEST_RATING - 1, top + 1};
        for (int i = 0; i < COUNT_OF(wrong); i++) {
            assert_false(parse_rating(game, wrong[i], &spec, &error));
            assert_contains(error.text, range);
        }
        const char *const garbled[] = {"rated:", "rated:600x", "rated:6e2", "bot:600", "bot:0"};
        for (int i = 0; i < COUNT_OF(garbled); i++)
            require(is_bot_name(garbled[i]) && !bot_parse(game, garbled[i], &spec, NULL));
    }
}

TEST(a_stored_rating_above_the_ladder_plays_as_its_top) {
    for (int index = 0; game_at(index); index++)
        assert_int_equal(strength_skill(game_at(index), STRENGTH_MAX), TOP_SKILL);
}

TEST(the_mean_pace_falls_evenly_with_skill) {
    enum { MOVES = 20000 };
    Random random = {1};
    for (int skill = 0; skill <= TOP_SKILL; skill += 125) {
        int64_t total = 0;
        for (int move = 0; move < MOVES; move++)
            total += bot_pace(skill, &random);
        int mean = 23000 - 30 * skill;
        assert_in_range(total / MOVES, mean * 97 / 100, mean * 103 / 100);
    }
}

/* Too few games to measure a ladder, but enough to show one that has gone flat or steep. */
TEST(racers_200_apart_win_about_three_games_in_four) {
    enum { GAMES = 50 };
    int wins = 0, games = 0;
    for (int low = LOWEST_RATING; low <= 1600; low += 400) {
        char players[2 * STRENGTH_NAME_SIZE];
        snprintf(players, sizeof players, "rated:%d rated:%d", low, low + 200);
        for (int game = 0; game < GAMES; game++) {
            Table table = start_table("honeycombs-race", 2, "");
            table.seed = (uint64_t)games++;
            play_bots(&table, players, 2000);
            require(table_is_over(&table));
            wins += score_of(&table, 1) > score_of(&table, 0);
            table_destroy(&table);
        }
    }
    assert_in_range(100 * wins / games, 66, 85);
}

TEST(the_commands_take_ratings) {
    enter_scratch_folder();
    assert_contains(
        run_program("", ARGUMENTS("match", "triominos", "rated:450", "rated:600", "--games=2")).out,
        "rated:450 scores");
    assert_contains(run_program("1\n\n650\n", ARGUMENTS("play", "--save=game.pgn")).out,
                    "is rated:650");
    assert_contains(run_program("", ARGUMENTS("play", "--resume=game.pgn")).out, "is rated:650");
    assert_contains(run_program("", ARGUMENTS("play", "hive", "human", "rated:399")).err,
                    "rated:400 to rated:");
}

RUN(CASE(every_game_with_rivals_has_a_ladder_that_rises),
    CASE(ratings_between_rungs_lie_on_their_line),
    CASE(every_rating_names_a_bot_and_others_are_refused_with_the_range),
    CASE(a_stored_rating_above_the_ladder_plays_as_its_top),
    CASE(the_mean_pace_falls_evenly_with_skill),
    CASE(racers_200_apart_win_about_three_games_in_four), CASE(the_commands_take_ratings))
