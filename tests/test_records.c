/* PGN and GameStrings: what is read, what is written, and what is refused. */
#include "support/test.h"

#include "records/writer.h"

#define HIVE_TAGS(result)                                                                \
    "[GameType \"Base\"]\n[Date \"\"]\n[Event \"\"]\n[Site \"\"]\n[Round \"\"]\n[White " \
    "\"\"]\n[Black \"\"]\n[Result \"" result "\"]\n\n"
#define SHORT_GAME "Base;InProgress;Black[2];wS1;bG1 wS1-;wQ \\wS1"
#define SHUFFLE ";wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-"

static void assert_failure(const char *text, const char *code, int line, int ply) {
    ReadError error = read_failure(text);
    assert_string_equal(error.why.code, code);
    assert_int_equal(error.line, line);
    assert_int_equal(error.ply, ply);
}

static Set winners_in(const char *text) {
    Record record = read_record(text);
    Set winners = standings_winners(&record.standings);
    record_destroy(&record);
    return winners;
}

/* One letter a game: g for a good one, and e for an error. */
static void assert_games_in(const char *text, size_t size, const char *expected) {
    Reader reader;
    Record record = {0};
    ReadError error;
    char found[16] = "";
    reader_init(&reader, input_from_bytes(&(Bytes){text, size}));
    ReadResult result;
    for (size_t count = 0;
         count + 1 < sizeof found && (result = reader_next(&reader, &record, &error)) != READ_END;
         count++)
        found[count] = result == READ_GAME ? 'g' : 'e';
    assert_string_equal(found, expected);
    reader_destroy(&reader);
    record_destroy(&record);
}

static void assert_games(const char *text, const char *expected) {
    assert_games_in(text, strlen(text), expected);
}

TEST(the_way_that_a_file_was_typed_changes_nothing) {
    const char *texts[] = {
        "[GameType \"Base\"]\n\n1. wS1\n2. bG1 wS1-\n3. wQ \\wS1\n",
        "\uFEFF[GameType \"Base\"]\r\n\r\n1. wS1\r\n2. bG1 wS1-\r\n3. wQ \\wS1",
        "[GameType \"Base\"]\r1. wS1\r2. bG1 wS1-\r3. wQ \\wS1\r\x1A",
        "[GAMETYPE \"BASE\"]\n1. WS1\n2. BG1 WS1-\n3. wq \\ws1\n",
        "\n\n  [ GameType   \" Base \" ]  \n\n\n[White \"\"]\n\n 1 .  wS1 \n\n\t2.bG1\t "
        "wS1-\n3.\u00A0wQ  \\wS1\n\n",
        "[GameType \u201CBase\u201D]\nwS1\nbG1 wS1-\nwQ \\wS1\n",
        "Club night (final); round 2\n2024 edition\n\n[GameType \"Base\"]\n1 wS1\n2) bG1 wS1-\n3: "
        "wQ \\wS1\n",
        "[Game \"hive\"] [Seats \"2\"]\n1. p1 wS1 2. p2 bG1 wS1- 3. p1 wQ \\wS1 *\n",
        "[wS1 ]\n2. [bG1 wS1- ] [wQ \\wS1]\n",
        "[Result \"error parsing result\"]\n1. wS1 .\n2. bG1 wS1-\n3. wQ \\wS1\n\nerror parsing "
        "result\n",
        "1. wS2\n2. bG3 wS2-\n3. wQ \\wS2\n",
        "# my games\n base ; inprogress ; black[2] ; ws1 ;bg1  ws1-;wQ \\wS1;\r\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_gamestring(texts[i], SHORT_GAME);
}

TEST(comments_and_variations_are_kept) {
    const char *written =
        HIVE_TAGS("InProgress") "{before {it} began}\n1. wS1 !?\n{two\nlines (kept)}\n"
                                "  ({why not} 1. wA1\n   2. bA1 -wA1\n    (2. bQ wA1/ $14))\n  (1. "
                                "wQ)\n2. bG1 wS1-\n{last}\n";
    assert_pgn("[GameType \"Base\"] {before {it} began}\n1. wS1!? {two\nlines (kept)} ({why not} "
               "1. wA3 2. bA1 -wA3 (2... bQ wA3/ $14)) (wQ)\n"
               "2. bG1 wS1- ({last})",
               written);
    assert_pgn(written, written);
}

TEST(tags_stay_text) {
    Record record =
        read_record("[White \"a \"b\" \\c\"]\n[Date \"20-Jan-2024_14:53:24\"]\n[Mine \"x\"]\n");
    assert_string_equal(record_tag(&record, "White"), "a \"b\" \\c");
    assert_string_equal(record_tag(&record, "Date"), "2024.01.20");
    require(record_set_tag(&record, "Black", "x\"]\n[Result \"WhiteWins\"]\n1. wQ", NULL));
    require(record_add_comment(&record, &record.nodes[RECORD_ROOT].after,
                               "}\n1. wQ {\n[Game \"triominos\"]", NULL));
    Text text = {0};
    record_write_pgn(&record, true, &text);
    assert_games(text.chars, "g");
    assert_gamestring(text.chars, "Base;NotStarted;White[1]");
    assert_contains(text.chars, "[Mine \"x\"]");
    text_destroy(&text);
    record_destroy(&record);
}

TEST(results) {
    assert_int_equal(winners_in("[Game \"triominos\"]\n[Result \"p2\"]\n[Termination \"time\"]\n"),
                     2);
    assert_int_equal(winners_in("[Result \"1-0\"]\nwQ\n"), 1);
    assert_int_equal(winners_in("[Result \"BlackWins\"]\nwQ\nBlackWins\n"), 2);
    assert_int_equal(winners_in("[GameType \"Base\"]\n1. wQ 1/2-1/2\n"), 3);
    assert_int_equal(winners_in("Base+MLP;Draw;White[1]"), 3);
    assert_int_equal(winners_in("[Game \"triominos\"]\n[Result \"p1\"]\nbag p1 555\np1\n"), 0);
    const char *surrounded = "Base;WhiteWins;White[7];wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 "
                             "bA1-;wA3 /wQ;bA2 wQ/;wS1 -wA2;bA1 wQ\\";
    assert_int_equal(winners_in(surrounded), 2);
}

TEST(loading_never_stops_at_a_repetition) {
    assert_int_equal(
        winners_in("Base;InProgress;White[9];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE SHUFFLE),
        0);
    assert_int_equal(winners_in("1. wQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE SHUFFLE), 3);
    assert_int_equal(winners_in("1. wQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE ";wA2 -wA1"), 0);
}

TEST(a_forced_pass_may_be_left_out) {
    const char *start = "Base;InProgress;White[8];wA1;bS1 wA1-;wQ -wA1;bQ bS1/;wQ \\wA1;bA1 "
                        "bS1\\;wQ -wA1;bA2 bQ\\;wQ \\wA1;bA1 \\wQ;wG1 /wQ;bA2 /wG1";
    char text[400];
    snprintf(text, sizeof text, "%s;bA3 bQ-", start);
    Record record = read_record(text);
    assert_int_equal(record.plies, 14);
    record_destroy(&record);
    snprintf(text, sizeof text, "%s;wA2 -wG1", start);
    assert_failure(text, "touches-opponent", 1, 13);
}

TEST(errors_name_the_line_the_ply_and_the_cause) {
    ReadError error =
        read_failure("[GameType \"Base\"]\n\n1. wQ\n2. bQ wQ-\n\n3. wA1 bQ- {oops}\n");
    Text text = {0};
    read_error_format("a.pgn", &error, &text);
    assert_string_equal(text.chars, "a.pgn:6: ply 3, wA1 bQ-: a new piece may touch only your own "
                                    "colour, and that cell touches bQ (touches-opponent)");
    text_destroy(&text);
    assert_failure("", "no-game", 1, 0);
    assert_failure("\nhello\n", "not-a-record", 2, 0);
    assert_failure("[Game \"chess\"]\n", "unknown-game", 1, 0);
    assert_failure("[Game \"triominos\"]\n[Seats \"5\"]\n", "bad-seats", 2, 0);
    assert_failure("[Options \"target=0\"]\n[Game \"triominos\"]\n", "bad-option", 1, 0);
    assert_failure("[Game \"triominos\"]\n[Options \"speed=1\"]\n", "unknown-option", 2, 0);
    assert_failure("[Game \"triominos\"]\n[Seats \"2\n", "bad-tag", 2, 0);
    assert_failure("[GameType \"Base+X\"]\n", "bad-game-type", 1, 0);
    assert_failure("1. wQ\n{never\nclosed\n", "open-comment", 2, 1);
    assert_failure("1. wQ\n(1. wA1\n", "open-variation", 2, 1);
    assert_failure("1. wQ\n2. bQ wQ-)\n", "stray-bracket", 2, 2);
    assert_failure("1. wQ\n2. bQ wQ-\n(2. bA1 wQ-\n3. wQ wQ)\n", "same-cell", 4, 3);
    assert_failure("1. wQ\nnonsense\n2. bQ wQ-\n", "unreadable-move", 2, 2);
    assert_failure("Base;Going;White[1]", "bad-state", 1, 0);
    assert_failure("Bse;InProgress;Black[1];wQ", "bad-game-type", 1, 0);
    assert_string_equal(read_failure("1. wQ\n2. \x1B[2J\n").move, "?[2J");
}

TEST(a_bad_game_does_not_stop_the_rest) {
    assert_games("[GameType \"Base\"]\nwQ\n\nGame two\n[GameType \"Base\"]\nbQ\nwQ\n[GameType "
                 "\"Base\"]\n[GameType \"Base+M\"]\nwM\n",
                 "gegg");
    assert_games("[GameType \"Base\"]\nwQ {open\n[GameType \"Base\"]\nwQ {shut}\n", "eg");
    assert_games("[Game \"chess\"]\n[Seats \"2\"]\n1. e4\n[Game \"triominos\"]\n", "eg");
    assert_games(SHORT_GAME "\ndamaged\nBase;InProgress;Black[1];bQ\n" SHORT_GAME
                            "\n(;GM[27])\n[GameType \"Base\"]\n",
                 "geeggg");
}

#define NUMBERED "1. wS1\n2. bG1 wS1-\n3. wQ \\wS1\n"
#define TAGGED "[GameType \"Base\"]\n\n" NUMBERED

TEST(a_title_above_the_first_game_may_begin_with_anything) {
    const char *titles[] = {"2. Partie",     "(final)",         "Base+MLP",
                            "Base; round 2", "Draw your tiles", "1-0 to Ann",
                            "$5 game",       "P1 v P2",         "wQ openings",
                            "Clock game",    "4. Runde",        "Why wQ -wS1 is a poor move",
                            "White wins"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        char text[400];
        snprintf(text, sizeof text, "%s\n" TAGGED, titles[i]);
        assert_games(text, "g");
        assert_pgn(text, HIVE_TAGS("InProgress") NUMBERED);
    }
}

TEST(a_later_title_stands_apart_and_is_not_like_a_ply) {
    const char *titles[] = {"2. Partie",
                            "12.03.2024",
                            "03.04.2024",
                            "(final)",
                            "[Club night] round 2",
                            "[Game 1]",
                            "Base",
                            "Base+MLP",
                            "Base; round 2",
                            "$5 game",
                            "$",
                            "! {x} y",
                            "1. Game\n(second) line",
                            "P1 v P2",
                            "Pass and play",
                            "Bag of tricks",
                            "Round 2\nTable 3",
                            "Game 2: Ann vs Bob",
                            "-----",
                            "2024-01-01",
                            "Партия 2",
                            "제2국"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        char text[400];
        snprintf(text, sizeof text, TAGGED "\n%s\n" TAGGED "1-0\n%s\n" TAGGED, titles[i],
                 titles[i]);
        assert_games(text, "ggg");
        assert_pgn(text, HIVE_TAGS("InProgress") NUMBERED);
    }
    assert_games(TAGGED "Round 2\n\n" TAGGED, "eg");
    assert_games(TAGGED "# a remark\nRound 2\n\n" TAGGED, "eg");
    assert_games(TAGGED "\n4. Runde\n" TAGGED, "eg");
    assert_games(TAGGED "1-0\n4. Runde\n" TAGGED, "gg");
    assert_games(TAGGED "\nwQ openings\n" TAGGED, "eg");
    assert_games(SHORT_GAME "\n\nRound 2\n" SHORT_GAME "\n(;GM[27])\nRound 3\n(;GM[27])", "gggg");
    assert_games("[Game \"triominos\"]\n1. bag p1 555\n\nP1 v P2\n" TAGGED, "gg");
    assert_games("[Game \"triominos\"]\n1. bag p1 555\n\np1 555@0,0\n" TAGGED, "eg");
    assert_games(TAGGED "\n4. bQ wQx\n" TAGGED, "eg");
    assert_games(TAGGED "bQ wQx\n" TAGGED, "eg");
    assert_games("1. wS1\n\n2. bG1 wS1-\n\n3. xyz\n\n" TAGGED, "eg");
    assert_games(TAGGED "\n({or} 3. xyz)\n" TAGGED, "eg");
}

TEST(comments_may_come_between_tags) {
    const char *text = "[White \"Ann\"] {the holder}\n{two\nlines}\n; a remark\n"
                       "[GameType \"Base+M\"]\n\n1. wM\n";
    assert_games(text, "g");
    assert_pgn(text, "[GameType \"Base+M\"]\n[Date \"\"]\n[Event \"\"]\n[Site \"\"]\n[Round \"\"]\n"
                     "[White \"Ann\"]\n[Black \"\"]\n[Result \"InProgress\"]\n\n{the holder}\n"
                     "{two\nlines}\n{a remark}\n1. wM\n");
    assert_games("[GameType \"Base\"]\n{no moves}\n" TAGGED, "gg");
    assert_games("[White \"Ann\"]\n{open\n" TAGGED, "eg");
    assert_gamestring("[GameType \"Base\"];wS1;bG1 wS1-;wQ \\wS1", SHORT_GAME);
}

TEST(a_bad_last_ply_is_no_title) {
    assert_games(TAGGED "4. xyz\n\n" TAGGED, "eg");
    assert_games(TAGGED "\n(3. wQ bG1)\n\n" TAGGED, "eg");
    assert_games(TAGGED "\nbQ wQ\n\n" TAGGED, "eg");
    assert_games(TAGGED "\n! {open\n" TAGGED, "eg");
    assert_games(TAGGED "xyz\n\nWhiteWins\n" TAGGED, "eg");
    assert_games("wS1\nxQ wS1-\n\n" TAGGED, "eg");
}

TEST(the_end_of_each_game_is_found) {
    assert_games(NUMBERED "\n" NUMBERED, "gg");
    assert_games("1. wS1\n2. wQ\n3. wQ\n" NUMBERED, "eg");
    assert_games("[GameType \"Base+X\"]\n" NUMBERED NUMBERED, "eg");
    assert_games(TAGGED "4. wQ\n{a\n[Note this]\nBase\n}\n5. wQ\n" TAGGED, "eg");
    assert_games("(\n;GM[27])\n(;GM[27]\n;P0[1 Dro\n" TAGGED "(;GM[27]\n" TAGGED, "gegeg");
    assert_games("[Game \"triominos\"]\n# three of us\n[Seats \"3\"]\nbag p1 555\n", "g");
    assert_games("[Result \"Draw by agreement\"]\n" NUMBERED "\nDraw by agreement\n", "g");
}

TEST(a_zero_byte_spoils_one_game) {
    static const char text[] = TAGGED "4. \0\n" TAGGED "{\0}\n";
    assert_games_in(text, sizeof text - 1, "eg");
    assert_games_in("\x7F"
                    "ELF\0\n" TAGGED,
                    sizeof TAGGED + 5, "e");
}

static ReadError failure_of_repeated(const char *start, const char *piece, int times) {
    Text text = {0};
    text_add(&text, start);
    while (times--)
        text_add(&text, piece);
    ReadError error = read_failure(text.chars);
    text_destroy(&text);
    return error;
}

static size_t read_endless_spaces(void *context, char *buffer, size_t size) {
    (void)context;
    memset(buffer, ' ', size);
    return size;
}

TEST(limits) {
    assert_string_equal(failure_of_repeated("1. wQ\n", "(wQ", RECORD_NESTING_MAX + 1).why.code,
                        "too-deep");
    assert_string_equal(failure_of_repeated("1. wQ\n", "(wQ", RECORD_NESTING_MAX).why.code,
                        "open-variation");
    assert_string_equal(failure_of_repeated("(;GM[27]", "(", RECORD_NESTING_MAX + 1).why.code,
                        "too-deep");
    assert_string_equal(failure_of_repeated("1. wQ\n", "()", PLIES_MAX + 1).why.code,
                        "too-many-variations");
    ReadError error = failure_of_repeated("[Game \"honeycombs-puzzle\"]\n",
                                          "p1 bbdbfw@0,0\np1 lift 0,0\n", PLIES_MAX / 2 + 1);
    assert_string_equal(error.why.code, "too-many-plies");
    assert_int_equal(error.ply, PLIES_MAX + 1);

    /* Looking for the line's start at each tree would take minutes. */
    Text indented = {0};
    text_printf(&indented, "%*s", 1 << 20, "(;GM[27]");
    assert_string_equal(failure_of_repeated(indented.chars, "(;GM)", 200000).why.code,
                        "too-many-variations");
    text_destroy(&indented);

    Reader reader;
    Record record = {0};
    reader_init(&reader, (Input){.read = read_endless_spaces, .context = NULL});
    assert_int_equal(reader_next(&reader, &record, &error), READ_ERROR);
    assert_string_equal(error.why.code, "too-large");
    assert_int_equal(reader_next(&reader, &record, &error), READ_END);
    reader_destroy(&reader);
}

/* Whatever a damaged file holds, it is refused, or it is read and then written stably. */
static void check_damaged(const Text *text) {
    Reader reader;
    Record record = {0};
    ReadError error;
    reader_init(&reader, input_from_bytes(&(Bytes){text->chars, text->length}));
    for (ReadResult result; (result = reader_next(&reader, &record, &error)) != READ_END;) {
        Text written = {0};
        if (result == READ_GAME) {
            record_write_pgn(&record, true, &written);
            assert_pgn(written.chars, written.chars);
        } else {
            assert_true(error.line > 0 && error.why.code);
        }
        text_destroy(&written);
    }
    reader_destroy(&reader);
}

TEST(damaged_files) {
    const char *seeds[] = {
        "[GameType \"Base+M\"]\n[White \"a\"]\n\n{x}\n1. wS1 !\n2. bG1 wS1- (2. bM -wS1 {y} 3. wQ "
        "wS1/)\n3. wQ \\wS1\n1-0\n" SHORT_GAME "\n",
        "[Game \"honeycombs-turns\"]\n[Seats \"2\"]\n\n1. bag table bbdbfw {a}\n2. bag p1 bbhfhd "
        "(bag p1 bbhjjh)\n",
        "[Game \"radioactive-bees\"]\n[Options \"side=3 values=1,2\"]\n\n1. p1 a1-a2-a3\n2. p2 "
        "c1-c2-d1+0\n",
        "(;GM[27]SU[hive-m]DT[18 April 2024]RE[a won]P0[id \"a\"]\n;P0[1 dropb wQ N 13 "
        ".]C[hi];P0[2 done](;P1[3 movedone B bM1 1A 13 .])(;P1[3 resign]))\n",
    };
    static const char marks[] = "[]{}()\"\\;.-/ \n\r$!?019wbp@,\xC3\xFF";
    Random random = random_stream(3, 0);
    for (int round = 0; round < (SANITIZED ? 8000 : 40000); round++) {
        Text text = {0};
        text_add(&text, seeds[round % COUNT_OF(seeds)]);
        for (int changes = 1 + random_below(&random, 3); changes; changes--)
            text.chars[random_below(&random, (int)text.length)] =
                marks[random_below(&random, sizeof marks)];
        if (!random_below(&random, 5))
            text.length = (size_t)random_below(&random, (int)text.length);
        check_damaged(&text);
        text_destroy(&text);
    }
}

RUN(CASE(the_way_that_a_file_was_typed_changes_nothing), CASE(comments_and_variations_are_kept),
    CASE(tags_stay_text), CASE(results), CASE(loading_never_stops_at_a_repetition),
    CASE(a_forced_pass_may_be_left_out), CASE(errors_name_the_line_the_ply_and_the_cause),
    CASE(a_bad_game_does_not_stop_the_rest),
    CASE(a_title_above_the_first_game_may_begin_with_anything),
    CASE(a_later_title_stands_apart_and_is_not_like_a_ply), CASE(comments_may_come_between_tags),
    CASE(a_bad_last_ply_is_no_title), CASE(the_end_of_each_game_is_found),
    CASE(a_zero_byte_spoils_one_game), CASE(limits), CASE(damaged_files))
