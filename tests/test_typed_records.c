/* Records as people type them: no ply or result is dropped without a word. */
#include "support/program.h"

#include "records/writer.h"

#define CASES DATA "cases/"
#define NAMES "[White \"Ann Lee\"]\n[Black \"Bob\"]\n"
#define PLIES "1. wS1\n2. bS1 wS1-\n3. wQ -wS1\n4. bQ bS1-\n"
#define NEXT_GAME "[Game \"triominos\"]\n\n1. bag p1 555\n"

TEST(the_sample_files) {
    enter_scratch_folder();
    const char *cases[][3] = {
        {"edge-wrap.sgf", "\"plies\":8,\"over\":true,\"winners\":[2]", "6. bA1 bQ-"},
        {"colour-map.sgf", "\"plies\":4,\"over\":true,\"winners\":[2]", "[White \"bob\"]"},
        {"half-result.pgn", "\"over\":true,\"winners\":[1,2]", "[Result \"Draw\"]"},
        {"result-in-words.pgn", "\"over\":true,\"winners\":[1]", "\"White won\""},
        {"no-game-type.txt", "\"plies\":5", "[GameType \"Base+MLP\"]"},
        {"bracket-moves.txt", "\"plies\":3", "3. wQ wS1/"},
        {"semicolon-remark.pgn", "\"plies\":3", "2. bS1 wS1-\n{the usual reply}\n"},
        {"semicolon-remark.pgn", "\"plies\":3", "[Event \"Club [\\\"A\\\"] night\"]"},
        {"mistyped-last-move.pgn", "\"error\":{\"line\":5,\"ply\":3", "[White \"Bob\"]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char path[sizeof CASES + 40];
        snprintf(path, sizeof path, CASES "%s", cases[i][0]);
        Outcome outcome = run_program("", ARGUMENTS("replay", "--json", path));
        assert_contains(outcome.out, cases[i][1]);
        assert_string_equal(outcome.err, "");
        assert_contains(run_program("", ARGUMENTS("convert", "--to=pgn", path)).out, cases[i][2]);
    }
}

/* The plies of all a file's games; or -1 if any of it was refused or warned of. */
static int plies_in(const char *text) {
    Reader reader;
    Record record = {0};
    ReadError error;
    int plies = 0;
    reader_init(&reader, input_from_bytes(&(Bytes){text, strlen(text)}));
    for (ReadResult result;
         plies >= 0 && (result = reader_next(&reader, &record, &error)) != READ_END;)
        plies = result == READ_ERROR || record.warning_count ? -1 : plies + record.plies;
    reader_destroy(&reader);
    record_destroy(&record);
    return plies;
}

/* What stands before and after each ply; and before the mistyped one alone. */
typedef struct {
    bool numbered, tagged;
    const char *before, *after, *gap;
} Layout;

static void assert_slip_is_noticed(const Record *record, Layout layout, int plies, int bad,
                                   const char *slip) {
    Text text = {0};
    if (layout.tagged) {
        text_printf(&text, "[Game \"%s\"]\n[Seats \"%d\"]\n[Options \"", record->setup.game->name,
                    record->setup.seats);
        setup_format(&record->setup, &text);
        text_add(&text, "\"]\n\n");
    }
    for (int ply = 1; ply <= plies; ply++) {
        text_add(&text, ply == bad ? layout.gap : "");
        if (layout.numbered)
            text_printf(&text, "%d. ", ply);
        text_printf(&text, "%s%s%s", layout.before, ply == bad ? slip : record->nodes[ply].text,
                    layout.after);
    }
    text_add(&text, "\n\n" NEXT_GAME);
    int found = plies_in(text.chars);
    if (found >= 0 ? found != plies + 1 : !bad)
        fail_with("ply %d as '%s' left %d of %d:\n%.300s", bad, slip, found - 1, plies, text.chars);
    text_destroy(&text);
}

/* Each character in turn is left out, doubled, changed, and exchanged with the next. */
static void assert_slips_are_noticed(const Record *record, Layout layout, int plies, int bad) {
    const char *ply = record->nodes[bad].text;
    for (int at = 0; ply[at]; at++) {
        char slips[4][2 * PLY_TEXT_MAX];
        snprintf(slips[0], sizeof slips[0], "%.*s%s", at, ply, ply + at + 1);
        snprintf(slips[1], sizeof slips[1], "%.*s%s", at + 1, ply, ply + at);
        snprintf(slips[2], sizeof slips[2], "%.*sx%s", at, ply, ply + at + 1);
        snprintf(slips[3], sizeof slips[3], "%s", ply);
        if (ply[at + 1]) {
            slips[3][at] = ply[at + 1];
            slips[3][at + 1] = ply[at];
        }
        for (int i = 0; i < COUNT_OF(slips); i++)
            assert_slip_is_noticed(record, layout, plies, bad, slips[i]);
    }
}

TEST(a_slip_in_any_ply_of_any_game_is_noticed) {
    const Layout layouts[] = {{true, true, "", "\n", ""},     {true, true, "", "\n", "\n"},
                              {false, true, "", "\n", ""},    {false, true, "", "\n", "\n"},
                              {false, true, "", ";", ""},     {true, false, "", "\n", ""},
                              {false, false, "", "\n", "\n"}, {false, false, "", ";", ""},
                              {false, false, "[", " ]\n", ""}};
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        char path[sizeof DATA + 60];
        snprintf(path, sizeof path, DATA "releases/1.0.0/%s.pgn", game->name);
        Text file = read_file(path);
        Record record = read_record(file.chars);
        assert_int_equal(record.warning_count, 0);
        for (int i = 0; i < COUNT_OF(layouts) && (layouts[i].tagged || game->seat_names); i++) {
            assert_slip_is_noticed(&record, layouts[i], record.plies, 0, "");
            assert_slips_are_noticed(&record, layouts[i], min_int(record.plies, 9), 1);
            assert_slips_are_noticed(&record, layouts[i], min_int(record.plies, 9), 5);
            for (int last = 2; last <= min_int(record.plies, 44); last += SANITIZED ? 7 : 1)
                assert_slips_are_noticed(&record, layouts[i], last, last);
        }
        record_destroy(&record);
        text_destroy(&file);
    }
}

TEST(a_part_of_a_game_is_no_title) {
    const char *texts[] = {
        "Base;wS1;bS1 wS1-\n",
        "Bse;InProgres;Whte[2];wS1;bS1 wS1-\n",
        "Base;InProgress;Black[1];wS1\nbS1 wS1-\n\n",
        "Base;InProgress;Black[1];wS1\n\npas\n\n",
        "Base;InProgress;Black[1];wS1\n\n1-0\n\n",
        "(;GM[27];P0[1 MoveDone W wQ N 13 .])\n;P1[2 Resign])\n",
        ";GM[27]\n;P0[1 MoveDone W wQ N 13 .])\n",
        "Result \"1-0\"]\n",
        "1. bag p1 555\n\n",
        "1. wS1\n\nWhtieWins\n\n",
        "1. wS1\n\n[Q -wS1]\n\n",
        "1. wS1 {open\n2. bS1 wS1-\n3. wQ -wS1 {shut}\n\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        char text[400];
        snprintf(text, sizeof text, "%s" NEXT_GAME, texts[i]);
        if (plies_in(text) >= 0)
            fail_with("nothing was said of:\n%s", texts[i]);
    }
}

static void assert_result(const char *text, Set winners, const char *warning) {
    Record record = read_record(text);
    if (standings_winners(&record.standings) != winners ||
        record.warning_count != (warning != NULL))
        fail_with("%d warnings, and winners %d:\n%s", record.warning_count,
                  (int)standings_winners(&record.standings), text);
    if (warning)
        assert_string_equal(record.warnings[0].why.code, warning);
    record_destroy(&record);
}

static const char *const result_places[][2] = {{NAMES "[Result \"", "\"]\n\n" PLIES},
                                               {NAMES "\n" PLIES, "\n"},
                                               {NAMES "\n" PLIES "\n", "\n\n" NEXT_GAME}};

static const char *with_result(int place, const char *result) {
    static char text[400];
    snprintf(text, sizeof text, "%s%s%s", result_places[place][0], result, result_places[place][1]);
    return text;
}

TEST(results_in_words) {
    const char *results[][14] = {
        {"White won", "white wins.", "1:0", "1 - 0", "1–0", "1-0 (time)", "Black resigns",
         "Ann Lee beat Bob", "Game won by Ann Lee", "White wins, Black resigned",
         "Ganan las blancas", "백 승", "1-0 to White"},
        {"Black wins by resignation", "0–1", "White lost on time", "White lost to Black",
         "Bob won!", "Winner: Bob", "Победа чёрных", "Les noirs gagnent", "p2 wins"},
        {"½-½", "½ – ½", "0.5-0.5", "Draw by agreement", "Game drawn", "Tie", "Ничья",
         "Partie nulle"}};
    for (int winners = 1; winners <= COUNT_OF(results); winners++)
        for (const char *const *result = results[winners - 1]; *result; result++)
            for (int place = 0; place < COUNT_OF(result_places); place++)
                assert_result(with_result(place, *result), (Set)winners, NULL);
    assert_result(with_result(0, "Bob"), 2, NULL);
    assert_result(with_result(0, "?"), 0, NULL);
    assert_result(with_result(2, "Bob"), 0, NULL);
    assert_result("1. wS1 2. bS1 wS1- ½-½", 3, NULL);
    assert_result("1. wS1\n2. Black resigns {too soon}", 1, NULL);
    assert_result(
        "[Game \"triominos\"]\n[P2 \"Bob\"]\n[Termination \"time\"]\n[Result \"Bob won\"]\n", 2,
        NULL);
}

TEST(a_result_that_cannot_be_read_is_reported_and_kept) {
    enter_scratch_folder();
    const char *results[] = {"White nearly won",
                             "Zed wins",
                             "White wins, Black wins",
                             "lost to Black",
                             "Draw offered",
                             "White wins?",
                             "1-0 for Black",
                             "WhtieWins",
                             "1-O",
                             "½",
                             "White queen surrounded"};
    for (int i = 0; i < COUNT_OF(results); i++) {
        for (int place = 0; place < COUNT_OF(result_places); place++) {
            char tag[80];
            snprintf(tag, sizeof tag, "[Result \"%s\"]", results[i]);
            assert_result(with_result(place, results[i]), 0, "unread-result");
            Outcome outcome =
                run_program(with_result(place, results[i]), ARGUMENTS("convert", "--to=pgn", "-"));
            assert_int_equal(outcome.status, 0);
            assert_contains(outcome.out, tag);
            assert_contains(outcome.err, results[i]);
        }
    }
    assert_contains(run_program(with_result(0, "2-0"), ARGUMENTS("replay", "--json", "-")).out,
                    "\"warnings\":[{\"line\":3,\"code\":\"unread-result\"");
    const char *unexplained =
        "[Game \"triominos\"]\n[Seats \"2\"]\n[Result \"p2\"]\n\n1. bag p1 555\n";
    assert_result(unexplained, 0, "result-without-reason");
    assert_pgn(unexplained, unexplained);
}

#define SURROUNDED "wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 bA1-;wA3 /wQ;bA2 wQ/;wS1 -wA2;bA1 wQ\\"

TEST(results_that_differ_are_reported) {
    assert_result("[Result \"1-0\"]\n" SURROUNDED, 2, "result-differs");
    assert_result("Base;Draw;White[6];" SURROUNDED, 2, "result-differs");
    assert_result("[Result \"1-0\"]\n[Result \"0-1\"]\n" PLIES, 2, "result-differs");
    assert_result("[Result \"junk\"]\n" SURROUNDED, 2, NULL);
    assert_result("[Result \"1-0\"]\n" PLIES "0-1\n", 2, "result-differs");
    assert_result("[Result \"1-0\"]\n" PLIES "\nBlack wins\n" NEXT_GAME, 1, "result-differs");
    assert_result("[Result \"1-0\"]\n" PLIES "\nGame 2: Bob wins at last\n" NEXT_GAME, 1, NULL);
}

TEST(a_semicolon_parts_plies_or_begins_a_remark) {
    const char *remarks[] = {"draw again", "p1 is lucky", "better was p1 555@0,0 (see 3.)", "a } b",
                             "good"};
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        char text[200];
        snprintf(text, sizeof text, NEXT_GAME "2. bag p1 554 ; %s\n3. bag p1 553; bag p1 552\n",
                 remarks[i]);
        Record record = read_record(text);
        assert_int_equal(record.plies, 4);
        assert_string_equal(
            record_string(&record, record.comments[record.nodes[2].after.first].text), remarks[i]);
        record_destroy(&record);
    }
    assert_int_equal(plies_in("1. wS1 ; Q wS1-\n"), -1);
    assert_int_equal(plies_in("wS1;bS1 wS1-;xyz\n"), -1);
}

TEST(the_pieces_played_tell_the_type) {
    assert_gamestring("wS1;bL wS1-", "Base+L;InProgress;White[2];wS1;bL wS1-");
    assert_gamestring("[Game \"hive\"]\n1. wS1 (1. wM) 2. bP wS1-",
                      "Base+MP;InProgress;White[2];wS1;bP wS1-");
    assert_string_equal(read_failure("[GameType \"Base\"]\n1. wM").why.code, "not-in-game");
    assert_string_equal(read_failure("[Options \"type=Base\"]\n1. wM").why.code, "not-in-game");
    assert_int_equal(plies_in("wL;bP wL-;wQ -wL\nwS1;bS1 wS1-\n"), 5);
}

static const char *random_text(Random *random, Text *text) {
    static const char *const parts[] = {"\"", "\\", "]", "[", "{", "}",        "\n",
                                        " ",  "a",  "”", "“", ";", "[Game \"", "2. bQ wQ-"};
    text_clear(text);
    text_add(text, "");
    for (int count = 1 + random_below(random, 8); count; count--)
        text_add(text, parts[random_below(random, COUNT_OF(parts))]);
    return trim(text->chars);
}

TEST(any_name_and_any_comment_read_back) {
    Random random = random_stream(11, 0);
    Text text = {0};
    Text pgn = {0};
    for (int round = 0; round < (SANITIZED ? 4000 : 40000); round++) {
        Record record = read_record(round % 2 ? "1. wS1" : NEXT_GAME);
        require(record_set_tag(&record, "Event", random_text(&random, &text), NULL));
        for (int i = 0; i < 2; i++)
            require(record_add_comment(&record, &record.nodes[1].after, random_text(&random, &text),
                                       NULL));
        text_clear(&pgn);
        record_write_pgn(&record, true, &pgn);
        Record again = read_record(pgn.chars);
        assert_string_equal(record_tag(&again, "Event"), record_tag(&record, "Event"));
        assert_int_equal(again.comment_count, 2);
        for (int i = 1; i <= 2; i++)
            assert_string_equal(record_string(&again, again.comments[i].text),
                                record_string(&record, record.comments[i].text));
        record_destroy(&record);
        record_destroy(&again);
    }
    text_destroy(&text);
    text_destroy(&pgn);
}

/* Mzinga and our first release escape nothing. */
TEST(bare_backslashes_and_braces_are_text) {
    const char *values[] = {"a\\",         "a\\\\", "\\\\host\\b",
                            "a \"b\" \\c", "\"a\"", "Club [\"A\"] night"};
    const char *comments[] = {"better is bQ wQ\\", "a {b}", "a}\\b", "a\n{b} c}", "\\n \\\\"};
    char text[200];
    for (int i = 0; i < COUNT_OF(values); i++) {
        const char *comment = comments[i % COUNT_OF(comments)];
        snprintf(text, sizeof text, "[White \"%s\"] [Black \"b\"]\n1. wS1\n{%s}\n2. bS1 wS1-\n",
                 values[i], comment);
        Record record = read_record(text);
        assert_string_equal(record_tag(&record, "White"), values[i]);
        assert_string_equal(record_string(&record, record.comments[1].text), comment);
        assert_int_equal(record.plies, 2);
        record_destroy(&record);
    }
}

TEST(the_main_line_is_written_for_both_mzinga_and_hivegame) {
    enter_scratch_folder();
    Outcome outcome = run_program(
        "[White \"Ann\"]\n{2 games}\n1. wS1 ! {see\n12. wQ -bQ} (1. wA1)\n2. bS1 wS1-\nDraw\n",
        ARGUMENTS("convert", "--to=pgn", "--main-line", "-"));
    assert_string_equal(outcome.out,
                        "[GameType \"Base\"]\n[Date \"\"]\n[Event \"\"]\n[Site \"\"]\n[Round "
                        "\"\"]\n[White \"Ann\"]\n"
                        "[Black \"\"]\n[Result \"1/2-1/2\"]\n\n1. wS1\n2. bS1 wS1-\n\nDraw\n");
    assert_string_equal(outcome.err, "");
    assert_contains(
        run_program("wS1;bQ wS1-", ARGUMENTS("convert", "--to=pgn", "--main-line", "-")).err,
        "Mzinga will refuse");
}

RUN(CASE(the_sample_files), CASE(a_slip_in_any_ply_of_any_game_is_noticed),
    CASE(a_part_of_a_game_is_no_title), CASE(results_in_words),
    CASE(a_result_that_cannot_be_read_is_reported_and_kept), CASE(results_that_differ_are_reported),
    CASE(a_semicolon_parts_plies_or_begins_a_remark), CASE(the_pieces_played_tell_the_type),
    CASE(any_name_and_any_comment_read_back), CASE(bare_backslashes_and_braces_are_text),
    CASE(the_main_line_is_written_for_both_mzinga_and_hivegame))
