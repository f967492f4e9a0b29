/* Reading and writing records through the public header. */
#include "api/support.h"

static char text[TEXT_MAX];

static void check_round_trip(WaggleGame *game, uint64_t seed) {
    for (int leg = 0; leg < 3; leg++) {
        int length = waggle_write(game, "pgn", NULL, NULL, 0, &error);
        assert_in_range(length, 1, TEXT_MAX - 1);
        assert_int_equal(waggle_write(game, "pgn", NULL, text, sizeof text, &error), length);
        WaggleGame *read = read_one(text);
        assert_same_game(game, read);
        waggle_free(read);
        play_at_random(game, 30 + 300 * leg, &seed);
    }
}

TEST(every_game_reads_back_as_it_was_written) {
    for_every_game(check_round_trip);
}

TEST(reading_goes_on_after_a_bad_game_and_says_where_it_is) {
    static const char file[] = "[Game \"triominos\"]\n[Event \"First\"]\n\n1. bag p1 555\n\n"
                               "[Game \"triominos\"]\n\n1. bag p1 555\n2. bag p1 555\n\n"
                               "Base+M;InProgress;Black[1];wM\n";
    WaggleReader *reader = waggle_reader_new(file, sizeof file - 1, &error);
    WaggleGame *game;
    assert_int_equal(waggle_read(reader, &game, &error), 1);
    assert_string_equal(waggle_reader_tag(reader, "event"), "First");
    waggle_free(game);

    assert_fails(waggle_read(reader, &game, &error), -1, "already-drawn");
    assert_true(!game && error.line == 9 && error.ply == 2);
    assert_string_equal(error.message, "bag p1 555: 555 has already been drawn");
    assert_null(waggle_reader_tag(reader, "Event"));

    assert_int_equal(waggle_read(reader, &game, &error), 1);
    assert_works(waggle_write(game, "uhp", NULL, text, sizeof text, &error) > 0);
    assert_string_equal(text, "Base+M;InProgress;Black[1];wM\n");
    waggle_free(game);
    assert_int_equal(waggle_read(reader, &game, &error), 0);
    assert_int_equal(waggle_read(reader, &game, &error), 0);
    waggle_reader_free(reader);
}

/* As a trainer walks through a record. */
static void assert_replays(const WaggleGame *game) {
    WaggleGame *walker = waggle_clone(game, &error);
    assert_works(waggle_rewind(walker, 0, &error));
    for (int index = 0; index < waggle_plies(game); index++) {
        int actor;
        WaggleMove move;
        assert_works(waggle_ply(game, index, &actor, &move, &error));
        assert_works(waggle_play(walker, actor, move, &error));
    }
    assert_same_game(game, walker);
    waggle_free(walker);
}

TEST(a_file_is_read_by_its_path) {
    WaggleReader *reader = waggle_reader_open(DATA "conformance/triominos-01.pgn", &error);
    WaggleGame *game;
    assert_works(waggle_read(reader, &game, &error) == 1);
    waggle_reader_free(reader);
    assert_true(waggle_winners(game) && waggle_plies(game) > 400);
    assert_replays(game);
    waggle_free(game);

    assert_fails(waggle_reader_open(DATA "absent", &error), NULL, "cannot-read");
    assert_non_null(strstr(error.message, "No such file"));
    reader = waggle_reader_open(DATA, &error);
    assert_fails(waggle_read(reader, &game, &error), -1, "cannot-read");
    assert_int_equal(waggle_read(reader, &game, &error), 0);
    waggle_reader_free(reader);
}

TEST(a_hive_record_may_play_on_through_a_repetition) {
#define SHUFFLE ";wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-"
#define THRICE ";wQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE
    static const struct {
        const char *record, *repetition;
        unsigned winners;
    } cases[] = {
        {"Base;Draw;White[7]" THRICE, "draw", 3},
        {"Base;InProgress;White[7]" THRICE, "off", 0},
        {"Base;InProgress;White[9]" THRICE SHUFFLE, "off", 0},
    };
    for (int i = 0; i < 3; i++) {
        WaggleGame *game = read_one(cases[i].record);
        assert_string_equal(waggle_option(game, "repetition"), cases[i].repetition);
        assert_int_equal(waggle_winners(game), cases[i].winners);
        assert_replays(game);
        waggle_free(game);
    }
}

TEST(a_resigned_game_is_over_until_it_is_rewound) {
    WaggleGame *game =
        read_one("[Game \"radioactive-bees\"]\n[Result \"p2\"]\n[Termination \"resigned\"]\n");
    WaggleGame *copy = waggle_clone(game, &error);
    assert_works(waggle_write(copy, "pgn", NULL, text, sizeof text, &error) > 0);
    waggle_free(game);
    game = read_one(text);
    assert_int_equal(waggle_winners(game), 2);
    assert_int_equal(waggle_turn(game), WAGGLE_NOBODY);
    assert_int_equal(waggle_moves(game, 0, NULL, 0, &error), 0);
    assert_fails(waggle_play_text(game, 0, "d4-c4-d5", &error), false, "game-over");
    assert_works(waggle_rewind(game, 0, &error));
    assert_int_equal(waggle_turn(game), 0);
    waggle_free(game);
    waggle_free(copy);
}

TEST(a_reader_gives_warnings) {
    static const char file[] = "[White \"Ann\"]\n[Result \"adjourned\"]\n1. wS1\n";
    WaggleGame *game;
    WaggleError warning;
    WaggleReader *reader = waggle_reader_new(file, sizeof file - 1, &error);
    assert_works(waggle_read(reader, &game, &error) == 1);
    assert_true(waggle_reader_warning(reader, 0, &warning));
    assert_string_equal(warning.code, "unread-result");
    assert_int_equal(warning.line, 2);
    assert_false(waggle_reader_warning(reader, 1, &warning));
    waggle_free(game);
    waggle_reader_free(reader);
}

TEST(a_reader_takes_an_encoding) {
    WaggleGame *game;
    WaggleReader *reader = waggle_reader_open(DATA "cases/cyrillic-1251.pgn", &error);
    assert_fails(waggle_read(reader, &game, &error), -1, "not-utf8");
    assert_fails(waggle_reader_set_encoding(reader, "cp1251", &error), false, "bad-argument");
    waggle_reader_free(reader);
    reader = waggle_reader_open(DATA "cases/cyrillic-1251.pgn", &error);
    assert_fails(waggle_reader_set_encoding(reader, "klingon", &error), false, "unknown-encoding");
    assert_works(waggle_reader_set_encoding(reader, "cp1251", &error));
    assert_works(waggle_read(reader, &game, &error) == 1);
    assert_string_equal(waggle_reader_tag(reader, "White"), "Иван");
    waggle_free(game);
    waggle_reader_free(reader);
}

TEST(tags_cannot_break_a_record) {
    static const char *const bad_keys[] = {"", "two words", " Event", "1st", "a\"]", "result"};
    WaggleGame *game = start("hive", 2, NULL);
    const char *tags[] = {"White", "Zoë", "Note", "a\"]\n[Game \"triominos\xFF", NULL};
    int length = waggle_write(game, "pgn", tags, text, sizeof text, &error);
    WaggleReader *reader = waggle_reader_new(text, (size_t)length, &error);
    WaggleGame *read;
    assert_works(waggle_read(reader, &read, &error) == 1);
    assert_string_equal(waggle_reader_tag(reader, "White"), "Zoë");
    assert_same_game(game, read);
    waggle_reader_free(reader);
    waggle_free(read);
    for (int i = 0; i < 6; i++) {
        tags[0] = bad_keys[i];
        assert_fails(waggle_write(game, "pgn", tags, text, sizeof text, &error), -1, "bad-tag");
    }
    assert_fails(waggle_write(game, "pgn", (const char *[]){"Event", NULL}, NULL, 0, &error), -1,
                 "bad-tag");
    assert_fails(waggle_write(game, "sgf", NULL, NULL, 0, &error), -1, "unknown-format");
    waggle_free(game);
}

static void check_damage(WaggleGame *game, uint64_t seed) {
    play_at_random(game, 40, &seed);
    for (int round = 0; round < 40; round++) {
        uint32_t length = (uint32_t)waggle_write(game, "pgn", NULL, text, sizeof text, &error);
        text[next_random(&seed) % length] = (char)next_random(&seed);
        WaggleReader *reader = waggle_reader_new(text, length - next_random(&seed) % 9, &error);
        WaggleGame *read;
        int results = 0;
        for (int result; (result = waggle_read(reader, &read, &error)); waggle_free(read)) {
            assert_true(result == 1 ? read != NULL : !read && error.line > 0);
            assert_in_range(++results, 1, 3);
        }
        assert_true(results > 0);
        waggle_reader_free(reader);
    }
}

TEST(a_damaged_record_gives_a_game_or_a_place) {
    for_every_game(check_damage);
}

RUN(CASE(every_game_reads_back_as_it_was_written),
    CASE(reading_goes_on_after_a_bad_game_and_says_where_it_is), CASE(a_file_is_read_by_its_path),
    CASE(a_hive_record_may_play_on_through_a_repetition),
    CASE(a_resigned_game_is_over_until_it_is_rewound), CASE(a_reader_gives_warnings),
    CASE(a_reader_takes_an_encoding), CASE(tags_cannot_break_a_record),
    CASE(a_damaged_record_gives_a_game_or_a_place))
