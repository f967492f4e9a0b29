/* Bad input to the library gets an error, and changes nothing. */
#include "api/support.h"

#include <limits.h>
#include <math.h>

static char text[TEXT_MAX];

#define assert_needs_it(call, failure)                  \
    do {                                                \
        assert_fails(call, failure, "bad-argument");    \
        assert_non_null(strstr(error.message, "NULL")); \
    } while (0)

TEST(a_null_handle_is_refused) {
    WaggleGame *game = start("hive", 2, NULL);
    WaggleBot *bot = waggle_bot_new("random", 0, NULL);
    WaggleGame *read;
    int actor;
    assert_needs_it(waggle_clone(NULL, &error), NULL);
    assert_needs_it(waggle_copy(NULL, game, &error), false);
    assert_needs_it(waggle_copy(game, NULL, &error), false);
    assert_needs_it(waggle_moves(NULL, 0, moves, 1, &error), -1);
    assert_needs_it(waggle_play(NULL, 0, 0, &error), false);
    assert_needs_it(waggle_play_text(NULL, 0, "wQ", &error), false);
    assert_needs_it(waggle_parse_move(NULL, 0, "wQ", moves, &error), false);
    assert_needs_it(waggle_format_move(NULL, 0, 0, text, 1, &error), -1);
    assert_needs_it(waggle_draw(NULL, 0, &error), -1);
    assert_needs_it(waggle_ply(NULL, 0, &actor, moves, &error), false);
    assert_needs_it(waggle_rewind(NULL, 0, &error), false);
    assert_needs_it(waggle_view(NULL, game, 0, &error), false);
    assert_needs_it(waggle_view(game, NULL, 0, &error), false);
    assert_needs_it(waggle_sample(NULL, game, 0, &error), false);
    assert_needs_it(waggle_sample(game, NULL, 0, &error), false);
    assert_needs_it(waggle_json(NULL, WAGGLE_NOBODY, text, 1, &error), -1);
    assert_needs_it(waggle_picture(NULL, 0, text, 1, &error), -1);
    assert_needs_it(waggle_bot_choose(NULL, game, 0, 0, moves, &error), -1);
    assert_needs_it(waggle_bot_choose(bot, NULL, 0, 0, moves, &error), -1);
    assert_needs_it(waggle_read(NULL, &read, &error), -1);
    assert_needs_it(waggle_write(NULL, "pgn", NULL, text, 1, &error), -1);
    assert_false(waggle_name(NULL) || waggle_seats(NULL) || waggle_option(NULL, "type") ||
                 waggle_must(NULL) || waggle_may(NULL) || waggle_score(NULL, 0) ||
                 waggle_winners(NULL) || waggle_plies(NULL) || waggle_reader_tag(NULL, "White"));
    assert_int_equal(waggle_turn(NULL), WAGGLE_NOBODY);
    assert_false(waggle_play(NULL, 0, 0, NULL));
    waggle_free(NULL);
    waggle_bot_free(NULL);
    waggle_reader_free(NULL);
    waggle_bot_free(bot);
    waggle_free(game);
}

TEST(other_null_arguments_are_refused) {
    WaggleGame *game = read_one("Base;InProgress;Black[1];wQ");
    WaggleBot *bot = waggle_bot_new("random", 0, NULL);
    WaggleReader *reader = waggle_reader_new(NULL, 0, &error);
    WaggleGame *read;
    int actor;
    assert_needs_it(waggle_start(NULL, 2, NULL, &error), NULL);
    assert_needs_it(waggle_moves(game, 1, NULL, 1, &error), -1);
    assert_needs_it(waggle_play_text(game, 1, NULL, &error), false);
    assert_needs_it(waggle_parse_move(game, 1, NULL, moves, &error), false);
    assert_needs_it(waggle_parse_move(game, 1, "bQ wQ-", NULL, &error), false);
    assert_needs_it(waggle_ply(game, 0, NULL, moves, &error), false);
    assert_needs_it(waggle_ply(game, 0, &actor, NULL, &error), false);
    assert_needs_it(waggle_json(game, 0, NULL, 1, &error), -1);
    assert_needs_it(waggle_bot_new(NULL, 0, &error), NULL);
    assert_needs_it(waggle_bot_choose(bot, game, 1, 0, NULL, &error), -1);
    assert_needs_it(waggle_reader_open(NULL, &error), NULL);
    assert_needs_it(waggle_reader_new(NULL, 1, &error), NULL);
    assert_needs_it(waggle_read(reader, NULL, &error), -1);
    assert_needs_it(waggle_write(game, NULL, NULL, text, 1, &error), -1);
    assert_false(waggle_game_info(0, NULL) || waggle_option_info("hive", 0, NULL) ||
                 waggle_option_info(NULL, 0, &(WaggleOptionInfo){0}) || waggle_option(game, NULL) ||
                 waggle_reader_tag(reader, NULL) || waggle_ladder_info("hive", NULL) ||
                 waggle_ladder_info(NULL, &(WaggleLadderInfo){0}));
    assert_fails(waggle_read(reader, &read, &error), -1, "no-game");
    waggle_reader_free(reader);
    waggle_bot_free(bot);
    waggle_free(game);
}

TEST(a_refusal_has_its_own_code) {
    assert_fails(waggle_start("chess", 2, NULL, &error), NULL, "unknown-game");
    assert_fails(waggle_start("hive", INT_MIN, NULL, &error), NULL, "bad-seats");
    assert_fails(waggle_start("hive", 2, "target=1", &error), NULL, "unknown-option");
    assert_fails(waggle_start("triominos", 2, "target=0", &error), NULL, "bad-option");
    assert_fails(waggle_bot_new("bot:6", 0, &error), NULL, "bad-player");
    assert_fails(waggle_reader_new(text, SIZE_MAX, &error), NULL, "out-of-memory");

    WaggleGame *game = read_one("Base;InProgress;White[3];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-");
    WaggleBot *bot = waggle_bot_new("bot:1", 0, NULL);
    assert_fails(waggle_play_text(game, 0, "wQ \\bQ", &error), false, "one-hive");
    assert_fails(waggle_play_text(game, 1, "bA1 -wA1", &error), false, "not-your-turn");
    assert_fails(waggle_play_text(game, 1, "p1 wA1 bA1-", &error), false, "wrong-actor");
    assert_fails(waggle_moves(game, 0, moves, -1, &error), -1, "bad-argument");
    assert_fails(waggle_sample(game, game, 0, &error), false, "not-a-view");
    assert_fails(waggle_rewind(game, 5, &error), false, "no-such-ply");
    assert_fails(waggle_bot_choose(bot, game, 0, NAN, moves, &error), -1, "bad-argument");
    assert_int_equal(waggle_bot_choose(bot, game, 0, INFINITY, moves, &error), 1);
    assert_int_equal(waggle_bot_choose(bot, game, 1, 0, moves, &error), 0);

    assert_works(waggle_view(game, game, 1, &error));
    assert_fails(waggle_play(game, 0, moves[0], &error), false, "concealed");
    assert_fails(waggle_play_text(game, 1, "pass", &error), false, "concealed");
    assert_fails(waggle_parse_move(game, WAGGLE_NOBODY, "pass", moves, &error), false, "concealed");
    assert_fails(waggle_format_move(game, 0, moves[0], text, 9, &error), -1, "concealed");
    assert_fails(waggle_bot_choose(bot, game, 0, 0, moves, &error), -1, "concealed");
    waggle_bot_free(bot);
    waggle_free(game);

    game = start("honeycombs-puzzle", 2, NULL);
    assert_fails(waggle_play_text(game, WAGGLE_NOBODY, "done", &error), false, "no-actor");
    assert_fails(waggle_write(game, "uhp", NULL, NULL, 0, &error), -1, "hive-only");
    waggle_free(game);
}

TEST(nothing_is_written_past_the_room_given) {
    WaggleGame *game = start("hive", 2, NULL);
    WaggleMove two[3] = {0, 0, 77};
    char four[5] = "....!";
    assert_int_equal(waggle_moves(game, 0, two, 2, &error), 5);
    assert_int_equal(two[2], 77);
    assert_true(waggle_write(game, "uhp", NULL, four, 4, &error) > 4);
    assert_memory_equal(four, "Bas\0!", 5);
    waggle_free(game);
}

static void check_any_seat(WaggleGame *game, WaggleBot *bot, int seat) {
    assert_false(waggle_play(game, seat, 0, NULL));
    assert_int_equal(waggle_score(game, seat), 0);
    assert_fails(waggle_moves(game, seat, moves, 1, &error), -1, "no-such-seat");
    assert_fails(waggle_view(game, game, seat, &error), false, "no-such-seat");
    assert_fails(waggle_picture(game, seat, NULL, 0, &error), -1, "no-such-seat");
    assert_fails(waggle_bot_choose(bot, game, seat, 0, moves, &error), -1, "no-such-seat");
}

/* Numbers near a legal move, where mistakes hide, and any at all. */
static void check_any_moves(const WaggleGame *game, WaggleGame *scratch, uint64_t *seed) {
    int actor;
    WaggleMove legal = random_ply(game, seed, &actor);
    for (int probe = 0; probe < 48; probe++) {
        WaggleMove move = probe < 32 ? legal ^ 1U << probe : next_random(seed) >> probe % 16 * 2;
        bool named = waggle_format_move(game, actor, move, text, sizeof text, NULL) > 0;
        assert_works(waggle_copy(scratch, game, &error));
        assert_int_equal(waggle_play(scratch, actor, move, &error), named);
        assert_int_equal(waggle_plies(scratch), waggle_plies(game) + named);
    }
}

static void check_any_text(WaggleGame *game, uint64_t *seed) {
    static const char *const hostile[] = {"", "%s%n", "\x1B[2J\xFF\xC0", "p9 bag clock",
                                          "555@99999999999999,-99999999999999"};
    for (int i = 0; i < 6; i++) {
        memset(text, (int)(next_random(seed) % 255) + 1, sizeof text - 1);
        assert_false(waggle_play_text(game, waggle_turn(game), i < 5 ? hostile[i] : text, &error));
        assert_true(*error.code && !strpbrk(error.message, "\x1B\xFF\n"));
    }
}

/* A shared puzzle ends only when all its seats say so in a row. */
static void finish(WaggleGame *game, uint64_t seed) {
    while (waggle_turn(game) != WAGGLE_NOBODY)
        if (!waggle_play_text(game, waggle_turn(game), "done", NULL))
            play_at_random(game, 1, &seed);
}

static void check_bad_input(WaggleGame *game, uint64_t seed) {
    WaggleBot *bot = waggle_bot_new("greedy", seed, NULL);
    WaggleGame *before = waggle_clone(game, NULL);
    const int seats[] = {INT_MIN, -2, ACTORS, 64, INT_MAX, waggle_seats(game) < 4 ? 3 : 7};
    for (int leg = 0; leg < 12 && play_at_random(game, 9, &seed); leg++) {
        check_any_moves(game, before, &seed);
        assert_works(waggle_copy(before, game, &error));
        check_any_text(game, &seed);
        for (int i = 0; i < 6; i++)
            check_any_seat(game, bot, seats[i]);
        assert_fails(waggle_rewind(game, INT_MIN, &error), false, "no-such-ply");
        assert_same_game(game, before);
    }
    finish(game, seed);
    for (int actor = WAGGLE_NOBODY; actor < ACTORS; actor++) {
        assert_fails(waggle_play(game, actor, 0, &error), false, "game-over");
        assert_fails(waggle_play_text(game, actor, "pass", &error), false, "game-over");
    }
    assert_int_equal(waggle_draw(game, 0, &error), 0);
    assert_int_equal(waggle_bot_choose(bot, game, 0, 0, moves, &error), 0);
    waggle_free(before);
    waggle_bot_free(bot);
}

TEST(any_number_and_any_text_is_safe_in_every_game) {
    for_every_game(check_bad_input);
}

TEST(a_game_and_a_sample_stop_at_the_limit_of_plies) {
    WaggleGame *games[2] = {start("honeycombs-puzzle", 1, NULL), start("hive", 2, NULL)};
    assert_works(waggle_view(games[1], games[0], 0, &error));
    assert_works(waggle_sample(games[1], games[1], 0, &error));
    assert_true(waggle_moves(games[0], 0, moves, 1, &error) > 0);
    for (int i = 0; i < 2; i++) {
        while (waggle_play(games[i], 0, moves[0], &error))
            assert_works(waggle_play_text(games[i], 0, "lift 0,0", &error));
        assert_string_equal(error.code, "too-many-plies");
        assert_int_equal(waggle_plies(games[i]), 100000);
        waggle_free(games[i]);
    }
}

RUN(CASE(a_null_handle_is_refused), CASE(other_null_arguments_are_refused),
    CASE(a_refusal_has_its_own_code), CASE(nothing_is_written_past_the_room_given),
    CASE(any_number_and_any_text_is_safe_in_every_game),
    CASE(a_game_and_a_sample_stop_at_the_limit_of_plies))
