#include "support/test.h"

#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

/* The table's tile shows b b d b f w, from the north-east. p1 holds an extra, a steal and a double
 * tile; p2 a wild-power tile and a steal; and p3 a steal. */
static Table three_seats(void) {
    Table table = start_table("honeycombs-turns", 3, "");
    play(&table, "bag table bbdbfw;bag p1 bbhfhd;bag p1 bbhjjh;bag p1 bffdhd;bag p2 bfhfbh;bag p2 "
                 "bbjdbj;bag p2 bbdbhh;"
                 "bag p3 dfdjhj;bag p3 bbjwbd;bag p3 bbjwdf");
    return table;
}

static int on_turn(const Table *table) {
    return set_first(table_turn(table).must);
}

TEST(double_and_extra) {
    Table table = three_seats();
    assert_int_equal(points_for(&table, "p1 bffdhd@0,-1"), 2);
    play(&table, "bag p1 bjfddh");
    assert_int_equal(points_for(&table, "p1 bbhfhd@-1,1"), 1);
    play(&table, "bag p1 dddjff");
    assert_int_equal(on_turn(&table), 1);
    assert_refused(&table, "p1 jfddhb@0,1", "extra-not-now");
    assert_refused(&table, "p1 dddjff@0,1", "needs-steal");
    assert_refused(&table, "p3 pass", "not-your-turn");
    table_destroy(&table);
}

TEST(steals_follow_one_another_and_give_no_extra) {
    Table table = three_seats();
    play(&table, "p3 dfdjhj@0,-1;bag p3 bjfddh");
    assert_int_equal(on_turn(&table), 1);
    assert_refused(&table, "p3 bjfddh@-1,1", "extra-not-now");
    play(&table, "p1 bbhjjh@-1,1;bag p1 dddjff");
    assert_int_equal(on_turn(&table), 2);
    table_destroy(&table);
}

TEST(the_wild_power_names_a_side) {
    Table table = three_seats();
    assert_refused(&table, "p1 bffdhd@0,-1 wild 1", "not-wild");
    assert_refused(&table, "p1 bffdhd@1,0", "side-mismatch");
    assert_refused(&table, "p1 bffdhd@5,0", "not-touching");
    assert_refused(&table, "p1 bffdhd@64,-1", "not-touching");
    assert_refused(&table, "p1 bffdhd@0,0", "occupied");
    assert_refused(&table, "p1 dhdffb@0,-1", "no-such-tile");
    assert_refused(&table, "p1 dddjff@0,-1", "not-in-hand");
    assert_refused(&table, "p1 lift 0,0", "other-version");
    assert_refused(&table, "p1 pass", "cannot-pass");
    play(&table, "p1 bffdhd@0,-1;bag p1 dddjff");
    assert_refused(&table, "p2 bfhfbh@0,1", "wild-side-needed");
    assert_refused(&table, "p2 bfhfbh@0,1 wild 7", "bad-wild-side");
    assert_refused(&table, "p2 bfhfbh@0,1 wild 5", "side-mismatch");
    assert_int_equal(points_for(&table, "p2 bfhfbh@0,1 wild 6"), 1);
    table_destroy(&table);
}

TEST(between_bots_the_extra_goes_first_and_then_steals_in_turn_order) {
    Table table = three_seats();
    ((HoneyTurns *)table.state)->tiles.powers[3] = POWER_NONE;
    play(&table, "p1 bffdhd@0,-1;bag p1 dddjff");
    play_bots(&table, "greedy greedy greedy", table.plies + 1);
    assert_int_equal(table.log[table.plies - 1].actor, 0);
    table_destroy(&table);

    table = three_seats();
    play_bots(&table, "greedy greedy greedy", table.plies + 1);
    assert_int_equal(table.log[table.plies - 1].actor, 1);
    table_destroy(&table);
}

/* The default set, with its first tiles replaced. */
static Table with_tiles(const char *game, const char *first_tiles, int replaced) {
    const char *rest = honey_default_tiles;
    while (replaced--)
        rest = strchr(rest, ',') + 1;
    char options[OPTION_VALUE_MAX];
    snprintf(options, sizeof options, "tiles=%s,%s", first_tiles, rest);
    return start_table(game, 2, options);
}

TEST(a_seat_that_cannot_lay_passes_and_all_passing_ends_the_game) {
    Table table =
        with_tiles("honeycombs-turns", "ffffff,jjjjjj,hhhhhh,dddddd,bbbbbb,jhjhjh,jdjdjd", 7);
    play(&table, "bag table ffffff;bag p1 jjjjjj;bag p1 hhhhhh;bag p1 dddddd;bag p2 bbbbbb;bag p2 "
                 "jhjhjh;bag p2 jdjdjd");
    assert_int_equal(count_moves(&table, 0), 1);
    play(&table, "p1 pass");
    assert_false(table_is_over(&table));
    play(&table, "p2 pass");
    assert_int_equal(winners_of(&table), 3);
    table_destroy(&table);
}

TEST(turns_that_look_alike_are_one_move) {
    Table table = with_tiles("honeycombs-turns", "wwwwww,jjjjjj,jhjhjh,jhdjhd", 4);
    play(&table, "bag table wwwwww;bag p1 jjjjjj;bag p1 hjhjhj;bag p1 jhdjhd;bag p2 dddjff;bag p2 "
                 "ddhfjh;bag p2 ddhhff");
    assert_int_equal(count_moves(&table, 0), 6 * (1 + 2 + 3));
    table_destroy(&table);
}

TEST(building_reaches_30_steps) {
    Table table = start_table("honeycombs-puzzle", 2, "");
    assert_refused(&table, "p1 bbdbfw@31,0", "too-far");
    assert_refused(&table, "p1 bbdbfw@16,15", "too-far");
    assert_refused(&table, "p1 bbdbfw@128,0", "too-far");
    assert_refused(&table, "p1 bfhfbh@0,0 wild 1", "no-powers");
    assert_refused(&table, "bbdbfw@0,0", "no-actor");
    play(&table, "p1 bbdbfw@30,-30;p2 bbdbhh@-30,0;p1 done");
    assert_refused(&table, "p1 bbdbfw@0,0", "already-laid");
    assert_refused(&table, "p1 lift 0,0", "nothing-to-lift");
    assert_refused(&table, "p1 lift bbdbfw@0,0", "tile-moved");
    assert_refused(&table, "p1 lift bbdbfw@-30,0", "tile-moved");
    assert_refused(&table, "p1 lift bbdbfw 30,-30", "unreadable-lift");
    assert_refused(&table, "p1 done", "already-done");
    play(&table, "p2 lift dbhhbb@-30,0;p2 lift 30,-30;p2 done");
    assert_false(table_is_over(&table));
    play(&table, "p1 done");
    assert_int_equal(winners_of(&table), 3);
    table_destroy(&table);
}

/* A comb of all-flower tiles, in the order given; `!` before a cell makes its tile all bears. */
static Comb comb_of(const char *cells) {
    Comb comb = {0};
    for (;;) {
        const char *letters = scan_char(&cells, '!') ? "bbbbbb" : "ffffff";
        Face face;
        Hex cell;
        if (!scan_pair(&cells, &cell.q, &cell.r) || !scan_face(&letters, &face))
            return comb;
        comb_lay(&comb, cell, comb.count, 0, face);
    }
}

static Set kept(const char *cells, bool limit_singles) {
    Comb comb = comb_of(cells);
    return comb_tidy(&comb, limit_singles).kept;
}

TEST(tidying) {
    assert_int_equal(kept("0,0 5,0 6,0 1,0", true), 0x9);
    assert_int_equal(kept("0,0 5,0 6,0", true), 0x6);
    assert_int_equal(kept("!1,0 0,0 0,1 -1,1", true), 0xE);
    assert_int_equal(kept("0,0 !1,0", true), 0x1);
    assert_int_equal(kept("0,0 1,0 2,0 3,0", true), 0x3);
    assert_int_equal(kept("0,0 1,0 2,0 3,0", false), 0xF);
    assert_int_equal(kept("0,0 1,0 0,1 2,0", true), 0xF);
}

TEST(the_ceilings) {
    static const int ceilings[][4] = {
        {13, 26, 3, 41}, {17, 36, 5, 61}, {26, 60, 11, 115}, {52, 131, 30, HONEY_PERFECT_SCORE}};
    Comb spiral = comb_of("0,0");
    for (int row = 0; row < COUNT_OF(ceilings); row++) {
        while (spiral.count < ceilings[row][0]) {
            Hex open[COMB_OPEN_MAX];
            int best = 0;
            int best_worth = INT32_MIN;
            for (int i = comb_open_cells(&spiral, open); i--;) {
                int worth = set_size(face_sides_present(comb_needs(&spiral, open[i]))) * 10 -
                            hex_distance(open[i], (Hex){0, 0});
                best = worth > best_worth ? i : best;
                best_worth = max_int(worth, best_worth);
            }
            comb_lay(&spiral, open[best], spiral.count, 0, spiral.laid[0].face);
        }
        Tidied tidied = comb_tidy(&spiral, true);
        assert_int_equal(tidied.matches, ceilings[row][1]);
        assert_int_equal(tidied.cores, ceilings[row][2]);
        assert_int_equal(tidied_points(tidied), ceilings[row][3]);
    }
}

TEST(a_call_is_refused_with_its_reason) {
    Table table = start_table("honeycombs-race", 3, "rounds=1");
    play_bots(&table, "random random random", 51);
    HoneyRace *race = table.state;
    assert_int_equal(race->pool.bag_count, 1);
    assert_refused(&table, "p1 call", "tiles-left");
    assert_refused(&table, "p1 stop", "clock-only");
    race->pool.hand_counts[0] = 0;
    const char *faults[][2] = {{"0,0 2,0", "comb-split"},
                               {"0,0 !1,0", "comb-mismatch"},
                               {"0,0 1,0 2,0", "single-matches"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        race->combs[0] = comb_of(faults[i][0]);
        assert_refused(&table, "p1 call", faults[i][1]);
    }
    play(&table, "clock stop");
    assert_int_equal(score_of(&table, 0), 1 - 15);
    assert_int_equal(score_of(&table, 1), -17);
    table_destroy(&table);
}

RUN(CASE(double_and_extra), CASE(steals_follow_one_another_and_give_no_extra),
    CASE(the_wild_power_names_a_side),
    CASE(between_bots_the_extra_goes_first_and_then_steals_in_turn_order),
    CASE(a_seat_that_cannot_lay_passes_and_all_passing_ends_the_game),
    CASE(turns_that_look_alike_are_one_move), CASE(building_reaches_30_steps), CASE(tidying),
    CASE(the_ceilings), CASE(a_call_is_refused_with_its_reason))
