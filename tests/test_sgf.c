/* The parts of BoardSpace's format that real files seldom show. */
#include "support/test.h"

/* Builds a file from a header and actions such as `0 Done|1 Resign`, each on its own line. */
static const char *sgf(const char *header, const char *actions) {
    static Text text;
    text_clear(&text);
    text_printf(&text, " (;\nGM[27]VV[1]%s P0[id \"ann\"] P1[id \"draw\"]\n", header);
    for (int index = 0; *actions; index++) {
        int length = (int)strcspn(actions, "|");
        text_printf(&text, "; P%c[%d %.*s]TM[5]\n", *actions, index, length - 2, actions + 2);
        actions += length + (actions[length] == '|');
    }
    text_add(&text, ";\nP0[time 0:01:00 ]\n)\n");
    return text.chars;
}

#define OPENING "0 Start P0|0 Dropb wQ N 13 .|0 Done|1 MoveDone B bQ O 13 wQ-|"
#define OPENED(state) "Base;" state ";White[2];wQ;bQ wQ-"

TEST(only_what_is_confirmed_is_a_move) {
    assert_gamestring(
        sgf("", OPENING
            "0 Dropb wA1 M 13 .|0 Pickb M 13 wA1|0 Dropb wA1 N 14 .|0 Done|1 Dropb bA1 P 13 ."),
        "Base;InProgress;Black[2];wQ;bQ wQ-;wA1 \\wQ");
    assert_gamestring(sgf("", OPENING "0 Dropb wA1 M 13 .|0 Drop W 1 wA1 x|0 Done"),
                      OPENED("InProgress"));
    assert_gamestring(sgf("", OPENING "0 Dropb wA1 M 13 .|0 Reset|0 Done"), OPENED("InProgress"));
    assert_gamestring(sgf("", OPENING "0 Dropb wA1 M 13 .|0 Undo|0 Done"), OPENED("InProgress"));
    assert_gamestring(sgf("", OPENING "0 Dropb wQ O 14 .|0 Dropb wQ N 13 .|0 Done"),
                      OPENED("InProgress"));
    assert_gamestring(sgf("", OPENING "0 OfferDraw|0 Done|1 DeclineDraw|1 Done|0 AddTime 5"),
                      OPENED("InProgress"));
}

TEST(old_names_and_far_columns) {
    assert_gamestring(sgf("SU[Hive-P]", "0 dropb b2 A -1 .|0 done|1 move B G1 1A -1 .|1 done|0 "
                                        "dropb p B -1 .|0 done|1 dropb bq 2A -2 .|1 done"),
                      "Base+P;InProgress;White[3];wB1;bG1 -wB1;wP wB1-;bQ /bG1");
    assert_gamestring(sgf("SU[hive-lm 2 0 101]", "0 MoveDone W wM1 Z 1 .|1 MoveDone B bL1 1Z 2 ."),
                      "Base+ML;InProgress;White[2];wM;bL wM/");
}

TEST(endings) {
    assert_gamestring(sgf("RE[Game won by ann]", OPENING "0 Resign"), OPENED("BlackWins"));
    assert_gamestring(sgf("", OPENING "0 Resign|0 Dropb wA1 M 13 ."), OPENED("InProgress"));
    assert_gamestring(sgf("", OPENING "0 OfferDraw|0 Done|1 AcceptDraw"), OPENED("Draw"));
    assert_gamestring(sgf("", OPENING "1 WinOnTime"), OPENED("BlackWins"));
    assert_gamestring(sgf("RE[Partie gagnée par ann]", OPENING), OPENED("WhiteWins"));
    assert_gamestring(sgf("RE[Game won by draw]", OPENING), OPENED("BlackWins"));
    assert_gamestring(sgf("RE[Game won by joanna]", OPENING), OPENED("InProgress"));
    assert_gamestring(sgf("RE[ann resigned]", OPENING), OPENED("BlackWins"));
    const char *draws[] = {"RE[The game is a draw]", "RE[La partie est nulle]",
                           "RE[La partida finaliza en empate]", "RE[De partij is remise]",
                           "RE[游戏平局]"};
    for (int i = 0; i < COUNT_OF(draws); i++)
        assert_gamestring(sgf(draws[i], OPENING), OPENED("Draw"));
}

#define STUCK                                                                                      \
    "0 MoveDone W wA1 N 13 .|1 MoveDone B bS1 O 13 .|0 MoveDone W wQ M 13 .|1 MoveDone B bQ P 14 " \
    ".|0 MoveDone W wQ N 14 .|"                                                                    \
    "1 MoveDone B bA1 O 12 .|0 MoveDone W wQ M 13 .|1 MoveDone B bA2 P 13 .|0 MoveDone W wQ N 14 " \
    ".|1 MoveDone B bA1 N 15 .|"                                                                   \
    "0 MoveDone W wG1 M 13 .|1 MoveDone B bA2 L 12 .|"

TEST(a_forced_pass_in_any_form) {
    const char *forms[] = {STUCK "0 PassDone|1 MoveDone B bA3 Q 14 .",
                           STUCK "0 Pass|0 Done|1 MoveDone B bA3 Q 14 .",
                           STUCK "0 Done|1 MoveDone B bA3 Q 14 .", STUCK "1 MoveDone B bA3 Q 14 ."};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Record record = read_record(sgf("", forms[i]));
        assert_int_equal(record.plies, 14);
        assert_string_equal(record.nodes[13].text, "pass");
        record_destroy(&record);
    }
}

TEST(colours_may_be_swapped) {
    Record record = read_record(
        sgf("SU[hive-pielm]",
            "0 MoveDone W wM1 N 13 .|1 Swap|1 Done|0 MoveDone B bP1 O 13 .|1 Resign|1 Done"));
    assert_int_equal(record.plies, 2);
    assert_int_equal(standings_winners(&record.standings), 2);
    assert_string_equal(record_tag(&record, "Black"), "ann");
    record_destroy(&record);
}

TEST(dates) {
    const char *dates[] = {"DT[Thu Apr 18 20:58:31 CEST 2024]",
                           "DT[Thu Apr 18 02:58:31 GMT+01:00 2024]", "DT[18 April 2024]",
                           "DT[April 18, 2024]", "DT[18. April 2024]"};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        Record record = read_record(sgf(dates[i], ""));
        assert_string_equal(record_tag(&record, "Date"), "2024.04.18");
        record_destroy(&record);
    }
}

TEST(branches_and_comments_are_kept) {
    Record record = read_record("(;GM[27];P0[1 MoveDone W wQ N 13 .]C[a \\] b](;P1[2 MoveDone B bQ "
                                "O 13 \\\\wQ])(;P1[2 MoveDone B bA1 M 13 .];P0[3 Resign]))");
    assert_int_equal(record.plies, 2);
    assert_int_equal(standings_winners(&record.standings), 0);
    assert_string_equal(record_string(&record, record.comments[record.nodes[1].after.first].text),
                        "a ] b");
    assert_string_equal(record.nodes[record.nodes[2].alternative].text, "bA1 -wQ");
    record_destroy(&record);
}

static const char *comment_after(const Record *record, int node) {
    int first = record->nodes[node].after.first;
    return first ? record_string(record, record->comments[first].text) : "";
}

TEST(a_comment_belongs_to_the_move_of_its_node) {
    Record record = read_record("(;GM[27]C[start];P0[1 Move W wQ N 13 .]C[one];P0[2 Done]"
                                ";C[two]P1[3 Dropb bQ O 13 .];P1[4 Done]"
                                ";C[three]P0[5 MoveDone W wA1 M 13 .]"
                                ";P1[6 Move B bA1 P 13 .];P1[7 Done]C[four])");
    const char *expected[] = {"start", "one", "two", "three", "four"};
    for (int node = 0; node < COUNT_OF(expected); node++)
        assert_string_equal(comment_after(&record, node), expected[node]);
    record_destroy(&record);
}

TEST(older_boards_wrap_round) {
    assert_gamestring(sgf("",
                          "0 MoveDone W wQ A 26 .|1 MoveDone B bQ Z 26 .|0 MoveDone W wA1 B 1 .|"
                          "1 MoveDone B bA1 Z 1 .|0 Dropb wA1 B 1 .|0 Done"),
                      "Base;InProgress;White[3];wQ;bQ -wQ;wA1 wQ/;bA1 \\bQ");
}

TEST(a_mistyped_action_is_not_skipped) {
    const char *cases[][2] = {{";P0[4 Resgin]", "misspelt-action"},
                              {";P0[4 Dropb wA1 M 13 .];P0[5 Dne]", "misspelt-action"},
                              {";P0[4 Drop wA1 M 13 .];P0[5 Done]", "misspelt-action"},
                              {";P0[4 wA1 M 13 .]", "unknown-action"},
                              {";P0[4 Put wA1 M .]", "unknown-action"},
                              {";PO[4 MoveDone W wA1 M 13 .]", "stray-action"},
                              {";P0 4 Resign]", "stray-action"},
                              {";P0[4 Dropb wA1 M 13 .\n;P0[5 Done]", "stray-action"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text,
                 "(;GM[27];P0[1 MoveDone W wQ N 13 .];P1[2 MoveDone B bQ O 13 .]%s)", cases[i][0]);
        assert_string_equal(read_failure(text).why.code, cases[i][1]);
    }
    assert_gamestring(
        "(;GM[27];P0[MoveDone W wL1 N 13 .];P-1[Pop P0\\[0 Start P0\\]];RE[B+Resign])",
        "Base+L;BlackWins;Black[1];wL");
}

TEST(what_is_not_taken_gets_a_warning) {
    const char *cases[][3] = {{"", OPENING "0 Dropb wA1 M 13 .", "unconfirmed-move"},
                              {"RE[Game won by joanna]", OPENING, "unread-result"},
                              {"RE[ann outplayed draw]", OPENING, "unread-result"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Record record = read_record(sgf(cases[i][0], cases[i][1]));
        assert_int_equal(record.warning_count, 1);
        assert_string_equal(record.warnings[0].why.code, cases[i][2]);
        record_destroy(&record);
    }
}

TEST(refusals) {
    const char *cases[][3] = {
        {"SU[Hive-Ultimate 2 0 101]", "", "hive-ultimate"},
        {"SU[hive-x]", "", "unknown-variant"},
        {"GM[1]", "", "not-hive"},
        {"", OPENING "0 Undo", "unsupported-undo"},
        {"", OPENING "0 Edit|0 Dropb wA1 M 13 .", "edited-position"},
        {"", OPENING "0 Dropb wA1 M", "unreadable-action"},
        {"", OPENING "0 Drpb wA1 M 13 .", "unknown-action"},
        {"", OPENING "0 MoveDone W wA1 M 45 .", "not-touching"},
        {"", OPENING "1 MoveDone B bA1 P 13 .", "not-your-turn"},
        {"", OPENING "0 PassDone", "cannot-pass"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(read_failure(sgf(cases[i][0], cases[i][1])).why.code, cases[i][2]);
    ReadError error = read_failure(sgf("", OPENING "0 Dropb wA1 P 13 bQ-|0 Done"));
    assert_true(error.line == 7 && error.ply == 3);
    assert_string_equal(error.move, "Dropb wA1 P 13 bQ-");
    assert_string_equal(read_failure("(;GM[27]\n;P0[1 Dro").why.code, "cut-short");
}

RUN(CASE(only_what_is_confirmed_is_a_move), CASE(old_names_and_far_columns), CASE(endings),
    CASE(a_forced_pass_in_any_form), CASE(colours_may_be_swapped), CASE(dates),
    CASE(branches_and_comments_are_kept), CASE(a_comment_belongs_to_the_move_of_its_node),
    CASE(older_boards_wrap_round), CASE(a_mistyped_action_is_not_skipped),
    CASE(what_is_not_taken_gets_a_warning), CASE(refusals))
