#include "support/test.h"

#include "games/hive/gamestring.h"
#include "games/hive/notation.h"

static Table hive_after(const char *options, const char *plies) {
    Table table = start_table("hive", 2, options);
    play(&table, plies);
    return table;
}

static void assert_refusal(const char *options, const char *plies, const char *move,
                           const char *code) {
    Table table = hive_after(options, plies);
    assert_refused(&table, move, code);
    table_destroy(&table);
}

static Move move_of(const Table *table, const char *text) {
    Ply ply;
    Error error;
    if (!game_read_ply(table->game, table->state, NO_SEAT, text, &ply, &error))
        fail_with("%s: %s", text, error.text);
    return ply.move;
}

static void check_case(char *const row[6]) {
    HiveHeader header;
    char field[HIVE_FIELD_MAX];
    char options[64];
    require(hive_parse_header(row[1], &header, NULL));
    snprintf(options, sizeof options, "opening=tournament type=%.*s", (int)strcspn(row[1], ";"),
             row[1]);
    Table table = hive_after(options, header.moves + 1);
    int count = count_moves(&table, table.plies % 2);
    assert_string_equal(hive_result_name(winners_of(&table), table.plies), row[2]);
    assert_int_equal(count, strtol(row[3], NULL, 10));
    for (const char *refused = row[4]; hive_next_field(&refused, field);)
        assert_refused(&table, field, NULL);
    for (const char *legal = row[5]; hive_next_field(&legal, field); count--) {
        Move move = move_of(&table, field);
        int index = 0;
        while (index < listed.count && listed.moves[index] != move)
            index++;
        require(index < listed.count);
        listed.moves[index] = UINT32_MAX;
    }
    assert_int_equal(count, 0);
    table_destroy(&table);
}

TEST(positions_that_other_programs_got_wrong) {
    Text file = read_file(DATA "cases.tsv");
    char *at = file.chars;
    char *row[6];
    int rows = 0;
    for (next_row(&at, row, 6); next_row(&at, row, 6); rows++)
        check_case(row);
    assert_int_equal(rows, 12);
    text_destroy(&file);
}

TEST(refusals_of_placing) {
    assert_refusal("", "", "bQ", "wrong-colour");
    assert_refusal("", "", "wA2", "out-of-order");
    assert_refusal("", "", "wM", "not-in-game");
    assert_refusal("opening=tournament", "", "wQ", "queen-too-early");
    assert_refusal("", "", "pass", "cannot-pass");
    assert_refusal("", "", "wX1", "unreadable-move");
    assert_refusal("", "", "wA4", "unreadable-move");
    assert_refusal("", "wQ", "bQ", "no-place");
    assert_refusal("", "wQ", "bQ -wQ-", "bad-place");
    assert_refusal("", "wQ", "bQ wA1-", "reference-not-placed");
    assert_refusal("", "wQ", "bB1 wQ", "occupied");
    assert_refusal("", "wQ;bQ wQ-", "wA1 wQ/", "touches-opponent");
    assert_refusal("", "wA1;bA1 wA1-", "wA1 bA1/", "queen-in-hand");
    assert_refusal("", "wA1;bA1 wA1-;wA2 -wA1;bA2 bA1-;wA3 -wA2;bA3 bA2-", "wS1 -wA3", "queen-due");
}

TEST(refusals_of_moving) {
    const char *type = "type=Base+MLP";
    assert_refusal(type, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-", "wQ \\bQ", "one-hive");
    assert_refusal(type, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-", "bA1 bQ/", "not-your-piece");
    assert_refusal(type, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-", "wA1 -wQ", "same-cell");
    assert_refusal(type, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-", "wA1 -wA1", "not-touching");
    assert_refusal(type, "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-", "wA1 wQ", "cannot-climb");
    assert_refusal(type, "wQ;bQ wQ-", "wQ bQ-", "one-step");
    assert_refusal(type, "wQ;bQ wQ-;wS1 -wQ;bA1 bQ-", "wS1 \\wQ", "spider-path");
    assert_refusal(type, "wQ;bQ wQ-;wG1 -wQ;bA1 bQ-", "wG1 \\wQ", "grasshopper-path");
    assert_refusal(type, "wQ;bQ wQ-;wL -wQ;bA1 bQ-", "wL \\wQ", "ladybug-path");
    assert_refusal(type, "wQ;bQ wQ-;wM -wQ;bA1 bQ-", "wM bA1-", "mosquito-path");
    assert_refusal(type, "wQ;bQ wQ-;wB1 -wQ;bA1 bQ-;wB1 wQ;bA2 bA1-", "wQ \\bQ", "covered");
    const char *pocket = "wQ;bQ wQ-;wG1 \\wQ;bA1 bQ-;wG2 \\wG1;bA2 bA1-;wG3 -wG2;bA3 bA2-;wS1 "
                         "/wG3;bS1 bA3-;wS2 wS1\\;bS2 bS1-;wA1 \\wG3;bG1 bS2-";
    assert_refusal(type, pocket, "wA1 -wG1", "ant-path");
    assert_refusal(type, pocket, "wS2 -wQ", "spider-path");
}

TEST(a_step_needs_room_and_contact) {
    const char *open = "wG1;bQ wG1-;wG2 \\wG1;bA1 bQ-;wG3 \\wG2;bA2 bA1-;wQ -wG3;bA3 bA2-;wS1 "
                       "/wQ;bS1 bA3-;wB1 wS1\\;bS2 bS1-";
    assert_refusal("", open, "wB1 -wG1", "loses-contact");
    assert_refusal("",
                   "wG1;bQ wG1-;wG2 \\wG1;bA1 bQ-;wG3 -wG2;bA2 bA1-;wQ -wG1;bA3 bA2-;wS1 /wG1;bS1 "
                   "bA3-;wS2 -wS1;bS2 bS1-",
                   "wQ /wG3", "gate");
}

TEST(throws_and_resting) {
    const char *type = "type=Base+P";
    const char *start = "wP;bQ wP-;wQ -wP;bA1 bQ-;wA1 -wQ;bA1 \\wP";
    assert_refusal(type, start, "bA1 wP\\", "resting");
    assert_refusal(type, start, "bA1 bQ-", "resting");
    Table table = hive_after(type, start);
    play(&table, "wA2 -wA1;bA2 bQ/;wA3 -wA2;bA2 wA3/");
    assert_refused(&table, "bA1 bQ-", "throw-too-far");
    assert_refused(&table, "bA2 wP\\", "not-your-piece");
    play(&table, "bA1 wP\\");
    assert_refused(&table, "bA1 bQ-", "resting");
    play(&table, "bA3 bQ/");
    assert_refused(&table, "bA1 wQ", "throw-onto-piece");
    table_destroy(&table);
}

TEST(a_move_has_many_spellings) {
    Table table = hive_after("type=Base+M", "wQ;bQ wQ-;wB1 -wQ;bM bQ-;wB1 wQ;bM bQ/");
    Move down = move_of(&table, "wB1 -wQ");
    const char *same[] = {"wB1 -wB1", "WB1 -WQ", "wb1   -wq", " wB1 -wQ ;", "p1 wB1 -wQ"};
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(move_of(&table, same[i]), down);
    assert_int_equal(move_of(&table, "wB1 wQ-"), move_of(&table, "wB1 bQ"));
    assert_int_equal(move_of(&table, "wB1 /bM1"), move_of(&table, "wB1 bQ."));
    char text[PLY_TEXT_MAX];
    game_format_ply(table.game, table.state, (Ply){0, down}, text);
    assert_string_equal(text, "wB1 -wQ");
    table_destroy(&table);
}

TEST(repetition_counts_cycles_of_any_length) {
    const char *cycle = "wA1 \\wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\\;wA1 -wQ;bA1 bQ-";
    for (int off = 0; off < 2; off++) {
        Table table = hive_after(off ? "repetition=off" : "", "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-");
        play(&table, cycle);
        assert_false(table_is_over(&table));
        play(&table, cycle);
        assert_int_equal(winners_of(&table), off ? 0 : 3);
        table_destroy(&table);
    }
}

TEST(copies_of_a_bug_are_alike_for_repetition) {
    Table table = hive_after("", "wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 /wQ;bA1 bQ/");
    play(&table, "wA1 -wQ;bA1 bQ\\;wA2 \\wQ;bA1 bQ-;wA1 /wQ;bA1 bQ/");
    assert_false(table_is_over(&table));
    play(&table, "wA2 -wQ;bA1 bQ\\;wA1 \\wQ;bA1 bQ-;wA2 /wQ");
    assert_int_equal(winners_of(&table), 3);
    table_destroy(&table);
}

#define PILLBUGS "wP;bP wP-;wQ -wP;bQ bP-;wA1 -wQ;bA1 bQ-"

/* The ant stands beside the black pillbug at first, and later has just arrived there. */
TEST(a_rest_that_takes_a_move_away_makes_another_position) {
    Table table = hive_after("type=Base+P", PILLBUGS ";wA1 \\bP;bA1 bQ\\;wA2 -wQ");
    for (int times = 1; times <= 2; times++) {
        play(&table, "bA1 bQ-;wA1 \\wQ;bA1 bQ\\;wA1 \\bP");
        assert_int_equal(((const HiveState *)table.state)->occurrences, times);
    }
    assert_false(table_is_over(&table));
    table_destroy(&table);
}

TEST(a_rest_that_takes_no_move_away_does_not_count) {
    const char *types[] = {"type=Base+M", "type=Base+MP"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        /* The mosquito touches the ant, but has no pillbug to copy. */
        Table table = hive_after(
            types[i], "wM;bM wM-;wQ -wM;bQ bM-;wA1 -wQ;bA1 bQ-;wA1 \\bM;bA1 bQ\\;wA2 -wQ");
        play(&table, "bA1 bQ-;wA1 \\wQ;bA1 bQ\\;wA1 \\bM");
        assert_false(table_is_over(&table));
        play(&table, "bA1 bQ-;wA1 \\wQ;bA1 bQ\\;wA1 \\bM");
        assert_int_equal(winners_of(&table), 3);
        table_destroy(&table);
    }
}

TEST(a_hive_that_crawls_away_never_repeats) {
    Table table = hive_after("", "wQ;bQ wQ-");
    for (int step = 0; step < 1000; step++)
        play(&table, "wQ /bQ;bQ wQ-");
    assert_false(table_is_over(&table));
    assert_int_equal(((const HiveState *)table.state)->places[0].r, 1000);
    table_destroy(&table);
}

TEST(a_straight_line_of_28) {
    const char *marks[] = {"-", "\\", "/"};
    static const int order[HIVE_SIDE_PIECES] = {0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 8, 9, 10};
    for (int axis = 0; axis < COUNT_OF(marks); axis++) {
        Table table = hive_after("type=Base+MLP", "wQ");
        for (int ply = 1; ply < 2 * HIVE_SIDE_PIECES; ply++) {
            int colour = ply % 2 * HIVE_COLOUR_STRIDE;
            const char *beside = ply == 1 ? "wQ" : hive_piece_name(colour + order[ply / 2 - 1]);
            char text[MOVE_TEXT_MAX];
            snprintf(text, sizeof text, "%s %s%s%s", hive_piece_name(colour + order[ply / 2]),
                     colour ? "" : marks[axis], beside, colour ? marks[axis] : "");
            play(&table, text);
        }
        assert_int_equal(count_moves(&table, 0), 57);
        table_destroy(&table);
    }
}

RUN(CASE(positions_that_other_programs_got_wrong), CASE(refusals_of_placing),
    CASE(refusals_of_moving), CASE(a_step_needs_room_and_contact), CASE(throws_and_resting),
    CASE(a_move_has_many_spellings), CASE(repetition_counts_cycles_of_any_length),
    CASE(copies_of_a_bug_are_alike_for_repetition), CASE(a_hive_that_crawls_away_never_repeats),
    CASE(a_rest_that_takes_a_move_away_makes_another_position),
    CASE(a_rest_that_takes_no_move_away_does_not_count), CASE(a_straight_line_of_28))
