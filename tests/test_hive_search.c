/* The Hive search against a plain exhaustive one, and what it promises of its results. */
#include "support/hive.h"

#include "bots/hive/corrections.h"
#include "games/hive/rules.h"
#include "games/hive/zobrist.h"

enum { GAMES = SANITIZED ? 5 : 24, EXHAUSTED_PLIES = 3 };

static void check_line(const HiveState *state, const HiveLine *line) {
    HivePosition position = state->position;
    assert_in_range(line->length, 1, HIVE_HEIGHT_MAX);
    for (int i = 0; i < line->length; i++) {
        HiveUndo undo;
        require(!hive_is_decided(&position) && hive_check(&position, line->moves[i], NULL));
        hive_generator()->make(&position, line->moves[i], &undo);
    }
}

static int distances_seen[EXHAUSTED_PLIES + 1];

static void check_distance(const HiveState *state) {
    HivePosition position = state->position;
    if (max_int(hive_queen_pressure(&position, HIVE_WHITE),
                hive_queen_pressure(&position, HIVE_BLACK)) < 4)
        return;
    int truth = exhaust(&position, 0, EXHAUSTED_PLIES, -HIVE_WIN, HIVE_WIN);
    HiveResult result =
        hive_search(fresh_engine(1), state, &(HiveLimits){.nodes = truth ? 1000000 : 2000});
    const HiveLine *line = result.lines;
    check_line(state, line);
    if (!truth) {
        assert_true(abs(line->score) < HIVE_WIN - EXHAUSTED_PLIES);
        return;
    }
    assert_true(result.exact);
    assert_int_equal(line->score, truth);
    HiveUndo undo;
    hive_generator()->make(&position, line->moves[0], &undo);
    assert_int_equal(-exhaust(&position, 1, EXHAUSTED_PLIES, -HIVE_WIN, HIVE_WIN), truth);
    distances_seen[HIVE_WIN - abs(truth)]++;
}

TEST(distances_to_a_win_or_a_loss_are_exact) {
    for (uint64_t seed = 0; seed < GAMES; seed++)
        visit_hive_game(seed, check_distance);
    for (int plies = 1; plies <= EXHAUSTED_PLIES; plies++)
        assert_true(distances_seen[plies] > 0);
}

static void check_several_lines(const HiveState *state) {
    HiveMove moves[HIVE_MOVES_MAX];
    HiveLimits limits = {.lines = 3, .nodes = 300 + 40 * (uint64_t)state->position.plies};
    HiveResult result = hive_search(fresh_engine(1), state, &limits);
    assert_int_equal(result.count, min_int(3, hive_legal_moves(&state->position, moves)));
    for (int i = 0; i < result.count; i++) {
        check_line(state, &result.lines[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(result.lines[i].moves[0], result.lines[earlier].moves[0]);
            assert_true(result.lines[i].score <= result.lines[earlier].score);
        }
    }
}

TEST(several_lines_are_legal_different_and_in_order) {
    for (uint64_t seed = 0; seed < GAMES / 2; seed++)
        visit_hive_game(seed, check_several_lines);
}

static void check_keys_after(const HiveState *state) {
    HivePosition position = state->position;
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_legal_moves(&position, moves);
    for (int i = 0; i < count && moves[i] != HIVE_PASS; i++) {
        HiveUndo undo;
        uint64_t foretold = hive_key_after(&position, moves[i]);
        hive_generator()->make(&position, moves[i], &undo);
        assert_int_equal(position.key, foretold);
        hive_generator()->unmake(&position, moves[i], &undo);
    }
}

TEST(the_key_after_a_move_is_known_without_playing_it) {
    for (uint64_t seed = 0; seed < GAMES; seed++)
        visit_hive_game(seed, check_keys_after);
}

TEST(a_correction_nears_the_error_and_stays_small) {
    static Corrections corrections;
    HivePosition position;
    hive_position_init(&position, 0, true);
    Correction correction = correction_of(&corrections, &position, HIVE_PASS);
    for (int i = 0; i < 200; i++)
        correction_learn(correction, 50 - correction_points(correction), 4);
    assert_in_range(correction_points(correction), 45, 50);
    for (int i = 0; i < 200; i++)
        correction_learn(correction, -HIVE_DECIDED, HIVE_DEPTH_MAX);
    assert_in_range(-correction_points(correction), HIVE_LOGIT / 2, HIVE_LOGIT);
}

static bool due_at_third_asking(void *context) {
    return ++*(int *)context >= 3;
}

TEST(limits_end_the_search_at_once) {
    Table table = start_table("hive", 2, "type=Base+MLP");
    play_bots(&table, "random random", 20);
    int asked = 0;
    HiveLimits timed = {.deadline = {due_at_third_asking, &asked}};
    assert_in_range(hive_search(fresh_engine(1), table.state, &timed).nodes, 1, 1000);
    assert_int_equal(asked, 3);
    HiveLimits counted = {.nodes = 5000};
    assert_in_range(hive_search(fresh_engine(1), table.state, &counted).nodes, 5000, 5200);
    assert_int_equal(hive_search(fresh_engine(1), table.state, &(HiveLimits){.depth = 4}).depth, 4);
    table_destroy(&table);
}

TEST(a_repetition_is_sought_or_shunned_by_what_a_draw_is_worth) {
    Table table = start_table("hive", 2, "");
    play(&table,
         "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-;wA1 \\wQ;bA1 bQ/;wA1 -wQ");
    for (int contempt = -5000; contempt <= 5000; contempt += 10000) {
        HiveLimits limits = {.depth = 3, .contempt = contempt};
        HiveMove move = hive_search(fresh_engine(1), table.state, &limits).lines[0].moves[0];
        assert_int_equal(hive_draws_by_repetition(table.state, move), contempt < 0);
    }
    table_destroy(&table);
}

/* Bringing the ant back repeats the board, but not the position: the pillbug cannot throw it now.
 */
TEST(the_search_counts_repetitions_as_the_rules_do) {
    Table table = start_table("hive", 2, "type=Base+P");
    Ply back;
    play(&table, "wP;bP wP-;wQ -wP;bQ bP-;wA1 -wQ;bA1 bQ-;wA1 \\bP;bA1 bQ\\;wA2 -wQ");
    for (int times = 0; times < 2; times++) {
        play(&table, "bA1 bQ-;wA1 \\wQ;bA1 bQ\\");
        require(game_read_ply(table.game, table.state, NO_SEAT, "wA1 \\bP", &back, NULL));
        HiveLimits limits = {
            .depth = 1, .contempt = 5000, .compared = &(HiveMove){(HiveMove)back.move}};
        HiveResult result = hive_search(fresh_engine(1), table.state, &limits);
        assert_int_equal(result.compared.score == -5000, times);
        play(&table, "wA1 \\bP");
    }
    table_destroy(&table);
}

TEST(the_lower_levels_vary_their_openings) {
    const char *players[] = {"bot:1 bot:1", "bot:2 bot:2", "bot:3 bot:3", "bot:4 bot:4"};
    for (int level = 0; level < COUNT_OF(players); level++) {
        uint64_t keys[6];
        int different = 0;
        for (int game = 0; game < COUNT_OF(keys); game++) {
            Table table = start_table("hive", 2, "type=Base+MLP");
            table.seed = (uint64_t)game;
            play_bots(&table, players[level], 4);
            keys[game] = ((const HiveState *)table.state)->position.key;
            int first = 0;
            while (keys[first] != keys[game])
                first++;
            different += first == game;
            table_destroy(&table);
        }
        assert_in_range(different, 4, COUNT_OF(keys));
    }
}

RUN(CASE(distances_to_a_win_or_a_loss_are_exact),
    CASE(several_lines_are_legal_different_and_in_order),
    CASE(the_key_after_a_move_is_known_without_playing_it),
    CASE(a_correction_nears_the_error_and_stays_small), CASE(limits_end_the_search_at_once),
    CASE(a_repetition_is_sought_or_shunned_by_what_a_draw_is_worth),
    CASE(the_search_counts_repetitions_as_the_rules_do), CASE(the_lower_levels_vary_their_openings))
