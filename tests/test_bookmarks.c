#include "records/file_cursor.h"
#include "records/writer.h"
#include "support/test.h"

/* Each way for a game to end and the next to begin, good and bad. */
static const char file[] = "Club night\r\n"
                           "[White \"Zoe\"]\r\n\r\n1. wS1\r\n2. bS1 wS1-\r\n"
                           "  [White \"Bad\"]\r1. wS1 2. bS1 wQ-\r\n"
                           "(;GM[27]SU[hive];P0[1 dropb wQ N 13 .];P0[2 done]) "
                           "(;GM[27]SU[hive];P0[1 dropb wA1 N 13 .];P0[2 done])\n"
                           "Base;InProgress;Black[1];wG1\r\n"
                           "a damaged line\r\n"
                           "Base;InProgress;Black[1];wB1\n"
                           "1. wQ\n2. bQ wQ-\n"
                           "1. wA1 {the last}";

enum { GAMES = 9 };

/* All that the next game has to tell. False at the end. */
static bool describe_next(FileCursor *cursor, Text *out) {
    Record record = {0};
    ReadError error;
    ReadResult result = file_cursor_next(cursor, &record, &error);
    text_printf(out, "game %d, line %d: ", cursor->games, cursor->reader.first_line);
    if (result == READ_GAME)
        record_write_pgn(&record, true, out);
    if (result == READ_ERROR)
        read_error_format("file", &error, out);
    record_destroy(&record);
    return result != READ_END;
}

static void assert_each_mark_resumes(Bytes bytes, const char *encoding) {
    Bookmark marks[GAMES + 1] = {0};
    size_t starts[GAMES + 1] = {0};
    Text whole = {0};
    FileCursor cursor;
    file_cursor_open(&cursor, bytes, encoding, &marks[0]);
    while (describe_next(&cursor, &whole)) {
        require(cursor.games <= GAMES);
        starts[cursor.games] = whole.length;
        assert_int_equal(file_cursor_mark(&cursor, &marks[cursor.games]), cursor.games < GAMES);
    }
    assert_int_equal(cursor.games, GAMES);
    file_cursor_close(&cursor);
    for (int game = 1; game < GAMES; game++) {
        Text rest = {0};
        assert_true(marks[game].offset > 0);
        file_cursor_open(&cursor, bytes, encoding, &marks[game]);
        while (describe_next(&cursor, &rest))
            continue;
        assert_string_equal(rest.chars, whole.chars + starts[game]);
        file_cursor_close(&cursor);
        text_destroy(&rest);
    }
    text_destroy(&whole);
}

TEST(reading_from_a_mark_gives_the_same_games) {
    static const char *const encodings[][2] = {
        {NULL, "latin1"}, {"utf-16le", "utf-16be"}, {"utf-32le", "utf-32be"}};
    for (size_t width = 1; width <= 4; width *= 2) {
        for (size_t big_endian = 0; big_endian < 2; big_endian++) {
            char wide[4 * sizeof file] = {0};
            for (size_t i = 0; file[i]; i++)
                wide[i * width + big_endian * (width - 1)] = file[i];
            assert_each_mark_resumes((Bytes){wide, width * strlen(file)},
                                     encodings[width / 2][big_endian]);
        }
    }
}

TEST(no_mark_is_made_within_a_long_line) {
    Text text = {0};
    for (int game = 0; game < 10; game++)
        text_add(&text, "(;GM[27]SU[hive];P0[1 dropb wQ N 13 .];P0[2 done])");
    FileCursor cursor;
    Bookmark mark = {0};
    file_cursor_open(&cursor, (Bytes){text.chars, text.length}, NULL, &mark);
    Text first = {0};
    assert_true(describe_next(&cursor, &first));
    assert_false(file_cursor_mark(&cursor, &mark));
    file_cursor_close(&cursor);
    text_destroy(&first);
    text_destroy(&text);
}

RUN(CASE(reading_from_a_mark_gives_the_same_games), CASE(no_mark_is_made_within_a_long_line))
