#include "support/test.h"

#include "games/radioactive_bees/bees.h"

TEST(d4_touches_its_six_neighbours) {
    Table table = start_table("radioactive-bees", 2, "");
    const Bees *game = table.state;
    const char *expected[HEX_SIDES] = {"c4", "d5", "e4", "e3", "d3", "c3"};
    assert_int_equal(game->cells, 37);
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        char name[BEES_CELL_TEXT_MAX];
        bees_format_cell(game, game->neighbours[bees_cell(game, 3, 3)][direction], name);
        assert_string_equal(name, expected[direction]);
    }
    table_destroy(&table);
}

TEST(the_other_two_cells_are_read_in_any_order) {
    Table table = start_table("radioactive-bees", 2, "");
    Ply ply;
    char text[PLY_TEXT_MAX];
    require(game_read_ply(table.game, table.state, NO_SEAT, "P1 D4 - D5 - C4 +0", &ply, NULL));
    game_format_ply(table.game, table.state, ply, text);
    assert_string_equal(text, "p1 d4-c4-d5");
    table_destroy(&table);
}

TEST(each_refusal_has_its_code) {
    Table table = start_table("radioactive-bees", 2, "");
    play(&table, "p1 d4-c4-d5;p2 d3-d1-d2");
    assert_refused(&table, "p1 a1-a2-a5", "off-board");
    assert_refused(&table, "p1 a1-a2-a4", "not-a-shape");
    assert_refused(&table, "p1 a1-a2-a2", "not-a-shape");
    assert_refused(&table, "p1 a2-a1-a3", "bee-in-middle");
    assert_refused(&table, "p1 d5-d6-d7", "not-flat");
    assert_refused(&table, "p1 d1-d2-d3", "covers-whole-tile");
    assert_refused(&table, "p1 d2-d3-d4", "lower-layer");
    assert_refused(&table, "p1 a1-a2-a3+1", "not-in-hand");
    assert_refused(&table, "p1 pass", "cannot-pass");
    assert_refused(&table, "p1 a1-a2", "unreadable-move");
    assert_refused(&table, "p2 a1-a2-a3", "not-your-turn");
    table_destroy(&table);
}

TEST(a_covered_bee_scores_for_its_owner_unless_it_is_the_movers) {
    Table table = start_table("radioactive-bees", 2, "side=3 values=7,9");
    play(&table, "p1 a3-a1-a2;p2 b3-b1-b2;p1 c1-c2-c3;p2 d1-d2-d3;p1 e1-e2-e3;p2 b4-c4-c5");
    assert_int_equal(points_for(&table, "p1 a2-a3-b3"), 0);
    assert_int_equal(score_of(&table, 1), 7);
    table_destroy(&table);
}

TEST(bad_options_are_refused) {
    const char *bad[] = {
        "side=2",      "side=6",     "side=x", "values=1", "values=1,2,3,4,5,6,7,8,9",
        "values=1,-2", "values=1,,2"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Setup setup = {.game = &radioactive_bees_game, .seats = 2};
        Error error;
        require(setup_parse(&setup, bad[i], NULL));
        require(!game_start(&setup, &error));
        assert_string_equal(error.code, "bad-option");
    }
}

RUN(CASE(d4_touches_its_six_neighbours), CASE(the_other_two_cells_are_read_in_any_order),
    CASE(each_refusal_has_its_code),
    CASE(a_covered_bee_scores_for_its_owner_unless_it_is_the_movers), CASE(bad_options_are_refused))
