#include "support/test.h"

#include "games/triominos/triominos.h"

static void deal(Table *table, const char *hands) {
    char tile[8];
    while (scan_token(&hands, tile, sizeof tile)) {
        char ply[PLY_TEXT_MAX];
        snprintf(ply, sizeof ply, "bag %s %s", actor_name(tri_receiver(table->state)), tile);
        play(table, ply);
    }
}

static Table dealt(const char *options, const char *hands) {
    Table table = start_table("triominos", 2, options);
    deal(&table, hands);
    return table;
}

static void set_hand(Triominos *game, int seat, const char *tiles) {
    game->pool.hands[seat] = 0;
    game->pool.hand_counts[seat] = 0;
    for (char name[4]; scan_token(&tiles, name, sizeof name);) {
        int tile;
        int turn;
        require(tri_identify((TriFace){{(uint8_t)(name[0] - '0'), (uint8_t)(name[1] - '0'),
                                        (uint8_t)(name[2] - '0')}},
                             &tile, &turn));
        pool_add_to_hand(&game->pool, seat, tile);
        game->pool.bag &= ~set_of(tile);
    }
}

/* A made-up table, with p1 to move. Every corner shows `number`, except that corner 1,1, the tip of
 * cell 1,0, shows `tip`. */
static Table arranged(const char *options, const char *cells, int number, int tip,
                      const char *hand) {
    Table table = start_table("triominos", 2, options);
    Triominos *game = table.state;
    for (TriPoint cell; scan_pair(&cells, &cell.x, &cell.y);) {
        TriFace face;
        int tile;
        int turn;
        for (int corner = 0; corner < TRI_CORNERS; corner++) {
            TriPoint point = tri_corner(cell, corner);
            face.at[corner] = (uint8_t)(point.x == 1 && point.y == 1 ? tip : number);
        }
        require(tri_identify(face, &tile, &turn));
        tri_lay(&game->board, cell, tile, turn);
    }
    game->phase = TRI_PLAYING;
    set_hand(game, 0, hand);
    set_hand(game, 1, "002 003");
    return table;
}

static int points_on(const char *options, const char *cells, int number, int tip) {
    char hand[16];
    char move[16];
    snprintf(hand, sizeof hand, "%d%d%d 012", tip, number, number);
    snprintf(move, sizeof move, "p1 %d%d%d@1,0", tip, number, number);
    Table table = arranged(options, cells, number, tip, hand);
    int points = points_for(&table, move);
    table_destroy(&table);
    return points;
}

static int opening_points(const char *hands, const char *move) {
    Table table = dealt("", hands);
    int points = points_for(&table, move);
    table_destroy(&table);
    return points;
}

#define LOW_HAND "001 002 003 004 005 011 012 013 "
#define OTHER_HAND "014 015 022 023 024 025 033 034 "
#define HEXAGON "0,0 2,0 0,1 1,1 2,1 "
#define LEFT_HEXAGON "-1,0 -1,-1 0,-1 1,-1 "
#define RIGHT_HEXAGON "3,0 2,-1 3,-1 "

TEST(the_worked_examples) {
    assert_int_equal(opening_points(LOW_HAND "444 " OTHER_HAND "333", "p1 444@0,0"), 22);
    assert_int_equal(opening_points(LOW_HAND "112 " OTHER_HAND "345", "p2 345@0,0"), 12);
    assert_int_equal(points_on("", "1,-1", 4, 3), 11);
    assert_int_equal(points_on("", "1,-1", 5, 2), 12);
    assert_int_equal(points_on("", HEXAGON, 5, 0), 60);
    assert_int_equal(points_on("", "0,0 3,0", 4, 1), 49);
    assert_int_equal(points_on("", "0,0 2,0", 1, 5), 47);
}

TEST(several_hexagons_at_once) {
    assert_int_equal(points_on("", HEXAGON LEFT_HEXAGON RIGHT_HEXAGON, 5, 0), 60);
    assert_int_equal(points_on("rules=european", HEXAGON, 5, 0), 60);
    assert_int_equal(points_on("rules=european", HEXAGON LEFT_HEXAGON, 5, 0), 70);
    assert_int_equal(points_on("rules=european", HEXAGON LEFT_HEXAGON RIGHT_HEXAGON, 5, 0), 80);
    assert_int_equal(points_on("rules=european", "0,0 2,0", 1, 5), 7);
}

TEST(a_tied_opening_goes_by_the_top_number_then_the_middle) {
    assert_int_equal(opening_points(LOW_HAND "344 " OTHER_HAND "335", "p2 335@0,0"), 11);
    assert_int_equal(opening_points(LOW_HAND "245 " OTHER_HAND "335", "p1 245@0,0"), 11);
}

TEST(opening_with_000_shows_the_higher_triple) {
    Table table = dealt("", "000 002 003 004 005 011 012 013 555 " OTHER_HAND "444");
    assert_int_equal(count_moves(&table, 0), 2);
    assert_refused(&table, "p2 444@0,0", "not-your-turn");
    assert_refused(&table, "p1 002@0,0", "opening-tile");
    assert_refused(&table, "p1 draw", "opening-tile");
    assert_refused(&table, "p1 555@2,0", "opening-place");
    assert_int_equal(points_for(&table, "p1 000@0,0"), 40);
    Triominos view;
    game_view(table.game, table.state, 1, &view);
    assert_int_equal(view.pool.hands[0], set_of(TRI_TILES - 1));
    table_destroy(&table);
}

TEST(each_refusal_has_its_code) {
    Table table = arranged("", "0,0 3,0", 4, 1, "144 145 012");
    assert_refused(&table, "p1 145@1,0", "corner-mismatch");
    assert_refused(&table, "p1 154@1,0", "flipped");
    assert_refused(&table, "p1 146@1,0", "no-such-tile");
    assert_refused(&table, "p1 444@1,0", "not-in-hand");
    assert_refused(&table, "p1 144@0,0", "occupied");
    assert_refused(&table, "p1 144@9,9", "not-touching");
    assert_refused(&table, "p1 144@65,32", "not-touching");
    assert_refused(&table, "p1 144@257,99999999999", "not-touching");
    assert_refused(&table, "p1 144", "unreadable-move");
    assert_refused(&table, "p1 draw", "must-lay");
    assert_refused(&table, "p1 pass", "cannot-pass");
    assert_refused(&table, "p3 pass", "no-such-seat");
    assert_refused(&table, "bag p1 555", "no-draw-due");
    set_hand(table.state, 0, "000");
    assert_refused(&table, "p1 pass", "must-draw");
    assert_int_equal(points_for(&table, "p1 draw"), -5);
    assert_refused(&table, "p1 draw", "draw-due");
    assert_refused(&table, "bag p2 555", "wrong-receiver");
    assert_refused(&table, "bag p1 002", "already-drawn");
    table_destroy(&table);
}

TEST(european_draws_three_at_most) {
    Table table = arranged("rules=european", "0,0", 5, 5, "000");
    play(&table, "p1 draw;bag p1 111;p1 draw;bag p1 222;p1 draw;bag p1 333");
    assert_refused(&table, "p1 draw", "draw-limit");
    assert_int_equal(points_for(&table, "p1 pass"), -10);
    table_destroy(&table);
}

static Table blocked(const char *options, const char *first, const char *second, int opener) {
    Table table = arranged(options, "0,0", 5, 5, first);
    Triominos *game = table.state;
    set_hand(game, 1, second);
    game->pool.bag_count = 0;
    game->opener = opener;
    assert_refused(&table, "p1 draw", "well-empty");
    play(&table, "p1 pass;p2 pass");
    return table;
}

static void assert_blocked(const char *options, const char *first, const char *second, int opener,
                           int p1, int p2) {
    Table table = blocked(options, first, second, opener);
    assert_int_equal(score_of(&table, 0), p1);
    assert_int_equal(score_of(&table, 1), p2);
    table_destroy(&table);
}

TEST(blocked_rounds) {
    assert_blocked("", "444", "001 002", 0, -10 + 3 - 12, -10);
    assert_blocked("rules=european", "444", "001 002", 0, 0, 12 - 3);
    assert_blocked("", "444", "333", 0, -10, -10 + 12 - 9);
    for (int opener = 0; opener < 2; opener++) {
        Table table = blocked("", "003", "111", opener);
        assert_int_equal(((Triominos *)table.state)->last_winner, opener);
        table_destroy(&table);
    }
}

static Set winners_after_going_out(int first_score, int second_score, Set reached) {
    Table table = arranged("", "1,-1", 4, 3, "344");
    Triominos *game = table.state;
    game->scores[0] = first_score;
    game->scores[1] = second_score;
    game->reached = reached;
    assert_int_equal(points_for(&table, "p1 344@1,0"), 11 + 25 + 5);
    Set winners = winners_of(&table);
    table_destroy(&table);
    return winners;
}

TEST(who_wins_the_game) {
    assert_int_equal(winners_after_going_out(358, 399, 0), 0);
    assert_int_equal(winners_after_going_out(359, 500, 2), 1);
    assert_int_equal(winners_after_going_out(358, 390, 2), 2);
}

RUN(CASE(the_worked_examples), CASE(several_hexagons_at_once),
    CASE(a_tied_opening_goes_by_the_top_number_then_the_middle),
    CASE(opening_with_000_shows_the_higher_triple), CASE(each_refusal_has_its_code),
    CASE(european_draws_three_at_most), CASE(blocked_rounds), CASE(who_wins_the_game))
