/* Judging the moves that someone tries in a puzzle. */
#include "support/hive.h"

#include "games/hive/generator.h"
#include "puzzles/attempt.h"
#include "puzzles/collection.h"

static HiveState state;
static Attempt attempt;

/* Slices of about a thousand nodes. */
static bool is_often_due(void *context) {
    int *calls = context;
    return ++*calls % 8 == 0;
}

/* Gives the number of slices. */
static int judge(HiveMove move, int plies, Deadline deadline) {
    memset(&attempt, 0, sizeof attempt);
    attempt_start(&attempt, &state, move, plies);
    int slices = 1;
    while (!attempt_go_on(&attempt, deadline))
        require(++slices < 10000);
    return slices;
}

static void set_up(int index, HiveMove *solution) {
    Puzzle puzzle = collection_get(index);
    require(puzzle_set_up(&puzzle, &state, NULL));
    require(puzzle_read_solution(&puzzle, &state, solution, NULL));
}

static void judge_text(const char *game, const char *text, int plies) {
    Ply ply;
    require(puzzle_set_up(&(Puzzle){.game = game}, &state, NULL));
    require(game_read_ply(&hive_game, &state, NO_SEAT, text, &ply, NULL));
    judge((HiveMove)ply.move, plies, (Deadline){0});
}

static void check_claims(const HiveState *position) {
    HivePosition copy = position->position;
    int side = hive_side_to_move(&copy);
    if (hive_queen_pressure(&copy, !side) < 4 && hive_queen_pressure(&copy, side) < 4)
        return;
    HiveEngine *engine = fresh_engine(1);
    int score = exhaust(&copy, 0, 3, -HIVE_WIN, HIVE_WIN);
    for (int plies = 1; plies <= 3; plies++) {
        for (int winner = 0; winner < 2; winner++) {
            HiveClaim claim = {winner, plies, HIVE_PASS, false};
            HiveProof proof = hive_prove(engine, position, claim, &(HiveLimits){0});
            assert_int_equal(proof.holds, (winner == side ? score : -score) >= HIVE_WIN - plies);
        }
    }
}

TEST(claims_hold_just_when_a_plain_search_agrees) {
    for (uint64_t seed = 0; seed < (SANITIZED ? 2 : 8); seed++)
        visit_hive_game(seed, check_claims);
}

TEST(each_move_but_the_key_is_slower_or_has_an_escape) {
    HiveMove solution[PUZZLE_PLIES_MAX];
    HiveMove moves[HIVE_MOVES_MAX];
    int index = 0;
    while (collection_get(index).length != 2)
        index++;
    set_up(index, solution);
    int side = hive_side_to_move(&state.position);
    int verdicts[ATTEMPT_VERDICTS] = {0};
    for (int i = hive_legal_moves(&state.position, moves); i--;) {
        if (i % (SANITIZED ? 40 : 8) && moves[i] != solution[0])
            continue;
        judge(moves[i], 3, (Deadline){0});
        verdicts[attempt.verdict]++;
        assert_int_equal(attempt.verdict == ATTEMPT_RIGHT, moves[i] == solution[0]);
        if (attempt.verdict >= ATTEMPT_UNPROVED) {
            assert_int_equal(attempt.line.count, 2);
            require(exhaust(&attempt.line.state.position, 0, 3, 0, 1) <= 0);
        } else {
            assert_int_equal(hive_winners(&attempt.line.state), set_of(side));
            assert_int_equal(attempt.line.count > 3, attempt.verdict == ATTEMPT_SLOWER);
        }
    }
    require(verdicts[ATTEMPT_RIGHT] == 1 &&
            verdicts[ATTEMPT_WRONG] + verdicts[ATTEMPT_UNPROVED] + verdicts[ATTEMPT_SLOWER] > 0);
}

TEST(a_proof_that_is_cut_short_again_and_again_still_ends) {
    int most_slices = 0;
    for (int place = 1; place <= 8; place++) {
        HiveMove solution[PUZZLE_PLIES_MAX];
        set_up(shipped_puzzle_count - place, solution);
        int slices = judge(solution[0], 7, (Deadline){is_often_due, &(int){0}});
        most_slices = max_int(most_slices, slices);
        assert_int_equal(attempt.verdict, ATTEMPT_RIGHT);
        assert_int_equal(attempt.line.count, 7);
        assert_int_equal(hive_winners(&attempt.line.state), set_of(attempt.line.winner));
    }
    require(most_slices > 10);
}

TEST(a_long_forced_win_is_slower_and_not_wrong) {
    static const char *const tries[][2] = {
        {"1xvz7mfc", "bA1 bA3\\"}, {"grvg0d2b", "wA2 bG1-"}, {"3x6wzztc", "bA3 -wA3"}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Puzzle puzzle = collection_get(collection_find(tries[i][0]));
        judge_text(puzzle.game, tries[i][1], puzzle_plies(&puzzle));
        assert_int_equal(attempt.verdict, ATTEMPT_SLOWER);
        assert_int_equal(hive_winners(&attempt.line.state), set_of(attempt.line.winner));
        assert_true(attempt.line.count > 9);
    }
}

/* Another search, with a table and a budget of its own, must not find what the attempt denied. */
TEST(a_wrong_move_has_no_win_and_slices_change_no_verdict) {
    int verdicts[ATTEMPT_VERDICTS] = {0};
    Random random = {1};
    for (int index = 0; index < shipped_puzzle_count; index += SANITIZED ? 350 : 60) {
        HiveMove moves[HIVE_MOVES_MAX];
        set_up(index, moves);
        HiveMove move = moves[random_below(&random, hive_legal_moves(&state.position, moves))];
        int plies = 2 * collection_get(index).length - 1;
        judge(move, plies, (Deadline){is_often_due, &(int){0}});
        AttemptVerdict sliced = attempt.verdict;
        judge(move, plies, (Deadline){0});
        assert_int_equal(attempt.verdict, sliced);
        verdicts[sliced]++;
        hive_play(&state, move);
        if (sliced == ATTEMPT_WRONG && !hive_winners(&state))
            assert_true(hive_search(fresh_engine(1), &state, &(HiveLimits){.nodes = 500000})
                            .lines[0]
                            .score > -HIVE_DECIDED);
    }
    assert_true(SANITIZED || (verdicts[ATTEMPT_WRONG] && verdicts[ATTEMPT_UNPROVED]));
}

TEST(surrounding_both_queens_is_no_win) {
    judge_text("Base;InProgress;Black[6];wQ;bQ /wQ;wS1 \\wQ;bB1 -bQ;wG1 wQ-;bS1 bQ\\;wG1 -wQ;"
               "bB2 -bS1;wS2 wS1-;bA1 bS1-;wA1 wQ-",
               "bA1 bQ-", 1);
    assert_int_equal(hive_winners(&attempt.line.state), set_below(2));
    assert_int_equal(attempt.verdict, ATTEMPT_WRONG);
    assert_int_equal(attempt.line.count, 1);
}

TEST(a_forced_self_surround_counts_by_its_plies) {
    static const char game[] =
        "Base;InProgress;White[13];wS1;bQ wS1-;wB1 \\wS1;bA1 bQ/;wQ /wS1;bG1 bQ-;wQ wS1\\;bB1 "
        "\\bA1;"
        "wS2 wQ\\;bB1 wB1-;wG1 -wQ;bA1 wQ-;wG1 bA1-;bB2 bB1/;wB2 wG1-;bB2 wB1/;wB1 bB2;bG2 bG1/;"
        "wA1 wB2/;bG3 \\bG2;wA2 -wQ;bA2 \\bG3;wA1 bA2/;bS1 bG2-";
    judge_text(game, "wA2 bS1/", 1);
    assert_int_equal(attempt.verdict, ATTEMPT_SLOWER);
    judge_text(game, "wA2 bS1/", 3);
    assert_int_equal(attempt.verdict, ATTEMPT_RIGHT);
    assert_int_equal(attempt.line.count, 2);
    assert_int_equal(hive_winners(&attempt.line.state), set_of(HIVE_WHITE));
}

RUN(CASE(claims_hold_just_when_a_plain_search_agrees),
    CASE(each_move_but_the_key_is_slower_or_has_an_escape),
    CASE(a_proof_that_is_cut_short_again_and_again_still_ends),
    CASE(a_long_forced_win_is_slower_and_not_wrong),
    CASE(a_wrong_move_has_no_win_and_slices_change_no_verdict),
    CASE(surrounding_both_queens_is_no_win), CASE(a_forced_self_surround_counts_by_its_plies))
