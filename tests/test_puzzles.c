/* The shipped puzzles, the command that mines them, and the plain prover that checks both. */
#include "support/program.h"

#include "core/scan.h"
#include "games/hive/generator.h"
#include "games/hive/rules.h"
#include "puzzles/collection.h"
#include "puzzles/line.h"
#include "puzzles/themes.h"

static const char prover[] = PROGRAM "-prove";

static Outcome prove(const char *lines) {
    enter_scratch_folder();
    return run_program(lines, (const char *[]){prover, NULL});
}

static void assert_all_proved(const char *lines) {
    Outcome outcome = prove(lines);
    assert_contains(outcome.err, " 0 too costly, 0 wrong");
    assert_string_equal(outcome.out, lines);
}

static void set_up(const Puzzle *puzzle, HiveState *state, HiveMove *solution) {
    require(puzzle_set_up(puzzle, state, NULL));
    require(puzzle_read_solution(puzzle, state, solution, NULL));
}

TEST(the_collection_is_spread_over_lengths_and_themes) {
    int by_length[PUZZLE_LENGTH_MAX] = {0};
    int by_theme[THEMES] = {0};
    for (int i = 0; i < shipped_puzzle_count; i++) {
        Puzzle puzzle;
        require(puzzle_parse(shipped_puzzles[i], &puzzle));
        puzzle_name(&puzzle);
        assert_int_equal(collection_find(puzzle.id), i);
        by_length[puzzle.length - 1]++;
        for (Set themes = puzzle.themes; themes;)
            by_theme[set_take(&themes)]++;
    }
    require(shipped_puzzle_count >= 500);
    for (int i = 0; i < PUZZLE_LENGTH_MAX; i++)
        require(by_length[i] >= 50);
    for (int i = 0; i < THEMES; i++)
        require(by_theme[i] >= 40);
}

static bool suits_a_newcomer(const Puzzle *puzzle) {
    return puzzle->length == 1 && starts_with(puzzle->game, "Base;");
}

TEST(a_newcomer_starts_with_wins_in_one_of_the_base_game) {
    enum { FIRST_LEVEL = 800, FIRST_PUZZLES = 40 };
    for (int i = 0; i < shipped_puzzle_count; i++) {
        Puzzle puzzle = collection_get(i);
        assert_true(puzzle.difficulty >= 950 || suits_a_newcomer(&puzzle));
    }
    bool *seen = calloc((size_t)shipped_puzzle_count, sizeof *seen);
    require(seen);
    Random random = {1};
    for (int i = 0; i < FIRST_PUZZLES; i++) {
        int index = collection_choose((PuzzleWish){FIRST_LEVEL, 0, seen}, &random);
        Puzzle puzzle = collection_get(index);
        assert_true(suits_a_newcomer(&puzzle));
        seen[index] = true;
    }
    free(seen);
}

/* By the rule checker, which the themes do not use for this. */
static bool pins_a_piece(HiveState state, HiveMove move) {
    int loser = !hive_side_to_move(&state.position);
    hive_play(&state, move);
    for (Set pieces = state.position.on_board & hive_pieces_of(loser); pieces;) {
        int piece = set_take(&pieces);
        Error error;
        if (!hive_check(&state.position, hive_move(piece, state.position.cells[0]), &error) &&
            same_text(error.code, "one-hive"))
            return true;
    }
    return false;
}

TEST(themes_are_those_of_the_solution) {
    static HiveState state;
    for (int i = 0; i < shipped_puzzle_count; i++) {
        Puzzle puzzle = collection_get(i);
        HiveMove line[PUZZLE_PLIES_MAX];
        set_up(&puzzle, &state, line);
        assert_int_equal(themes_of(state.position, line, puzzle_plies(&puzzle)), puzzle.themes);
        Set kinds = 0;
        bool throws = false;
        bool pins = false;
        for (int ply = 0; ply < puzzle_plies(&puzzle); hive_play(&state, line[ply++])) {
            if (ply % 2)
                continue;
            kinds |= set_of((int)hive_kind(hive_move_piece(line[ply])));
            throws |= hive_thrower(&state.position, line[ply]) != HIVE_NO_PIECE;
            pins |= pins_a_piece(state, line[ply]);
        }
        require(!set_has(puzzle.themes, THEME_BEETLE) ||
                kinds & (set_of(HIVE_BEETLE) | set_of(HIVE_MOSQUITO)));
        require(!set_has(puzzle.themes, THEME_LADYBUG) || set_has(kinds, HIVE_LADYBUG));
        require(!set_has(puzzle.themes, THEME_PIN) || pins);
        assert_int_equal(set_has(puzzle.themes, THEME_PILLBUG), throws);
    }
}

TEST(a_sample_of_every_length_is_proved_again) {
    static const int wanted[PUZZLE_LENGTH_MAX] = {200, 200, SANITIZED ? 2 : 25, SANITIZED ? 1 : 3};
    int taken[PUZZLE_LENGTH_MAX] = {0};
    Text sample = {0};
    for (int i = 0; i < shipped_puzzle_count; i++) {
        int kind = collection_get(i).length - 1;
        if (taken[kind]++ < wanted[kind])
            text_printf(&sample, "%s\n", shipped_puzzles[i]);
    }
    assert_all_proved(text_string(&sample));
    text_destroy(&sample);
}

/* Adds a puzzle whose solution goes on from one of its plies with other moves. */
static void add_spoiled(Puzzle puzzle, int from, Text *lines) {
    static HiveState state;
    static WinningLine line;
    HiveMove solution[PUZZLE_PLIES_MAX];
    set_up(&puzzle, &state, solution);
    for (int ply = 0; ply < puzzle_plies(&puzzle); ply++) {
        HiveMove moves[HIVE_MOVES_MAX];
        int last = hive_legal_moves(ply ? &line.state.position : &state.position, moves) - 1;
        HiveMove move = ply < from ? solution[ply] : moves[moves[last] == solution[ply] ? 0 : last];
        if (ply)
            winning_line_add(&line, move);
        else
            winning_line_start(&line, &state, move);
    }
    memcpy(puzzle.solution, line.text, sizeof puzzle.solution);
    puzzle_format(&puzzle, lines);
}

static void assert_caught(int length, int from, const char *fault) {
    Text lines = {0};
    for (int i = 0, count = 0; count < 3; i++) {
        if (collection_get(i).length == length) {
            add_spoiled(collection_get(i), from, &lines);
            count++;
        }
    }
    Outcome outcome = prove(text_string(&lines));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "0 proved, 0 too costly, 3 wrong");
    assert_contains(outcome.err, fault);
    text_destroy(&lines);
}

TEST(the_plain_prover_refuses_each_kind_of_false_puzzle) {
    assert_caught(1, 0, "another first move wins as fast");
    assert_caught(2, 2, "does not win in time");
    assert_caught(3, 1, "there is a faster win");
    assert_contains(prove("nonsense\n").err, "line 1: this is not a puzzle");
}

/* It ends in a win in two. */
static const char attack[] =
    "Base;WhiteWins;Black[12];wG1;bA1 wG1-;wA1 -wG1;bQ bA1-;wQ wA1\\;bG1 bA1/;wA1 bQ\\;bG2 "
    "bG1/;wB1 wA1-;bA2 -bG2;wB1 bQ-;bA2 wB1-;wA2 /wQ;bA3 \\bG2;wA2 -wA1;bB1 -bG2;wA3 wA1\\;bA2 "
    "wB1/;wG2 wA1-;bA3 wG2-;wG3 /wA2;bA3 /wG3;wG2 bG1-";

static void play_games(void) {
    enter_scratch_folder();
    Outcome match =
        run_program("", ARGUMENTS("match", "hive", "bot:3", "bot:2", "--games", "4", "--set",
                                  "type=Base+MLP", "--ply-limit", "60", "--save", "games.pgn"));
    assert_int_equal(match.status, 0);
}

TEST(what_is_mined_passes_the_plain_prover) {
    play_games();
    Outcome mined = run_program("", ARGUMENTS("puzzles", "games.pgn", "--nodes", "20000"));
    assert_int_equal(mined.status, 0);
    assert_contains(mined.err, "4 games, ");
    char *lines = strdup(mined.out);
    require(lines && *lines);
    assert_all_proved(lines);
    free(lines);
}

TEST(an_attack_gives_one_puzzle_which_is_its_longest) {
    Outcome mined = run_program(attack, ARGUMENTS("puzzles", "-", "--json"));
    assert_contains(mined.err, "1 game, 1 puzzle: 0 in 1, 1 in 2, 0 in 3, 0 in 4.");
    assert_contains(mined.out, "\"solution\":[\"wG3 /wA2\",");
    assert_contains(mined.out, "\"position\":\"Base");
    assert_contains(mined.out, "\"file\":\"-\"}\n");
}

TEST(a_bad_game_is_reported_and_the_rest_are_mined) {
    enter_scratch_folder();
    write_file("other.pgn", "[Game \"honeycombs-puzzle\"]\n[Seats \"1\"]\n\n1. p1 done\n");
    write_file("bad.txt", "Base;InProgress;White[2];wS1;bS1 wQ-\nBase\n");
    Outcome mined =
        run_program(attack, ARGUMENTS("puzzles", "other.pgn", "bad.txt", "absent", "-"));
    assert_int_equal(mined.status, 1);
    assert_contains(mined.err, "other.pgn:1: puzzles are mined from Hive");
    assert_contains(mined.err, "bad.txt:1: ply 2");
    assert_contains(mined.err, "absent: cannot read");
    assert_contains(mined.err, "2 games, 1 puzzle");
    assert_int_equal(run_program("", ARGUMENTS("puzzles")).status, 2);
    assert_int_equal(run_program("", ARGUMENTS("puzzles", "-", "--nodes", "0")).status, 2);
}

TEST(the_daily_puzzle_does_not_come_again_for_most_of_a_year) {
    enum { FIRST_DAY = 20000, DAYS = 300 };
    int chosen[DAYS];
    for (int day = 0; day < DAYS; day++) {
        chosen[day] = collection_daily(FIRST_DAY + day);
        assert_in_range(collection_get(chosen[day]).length, 2, 3);
        for (int earlier = 0; earlier < day; earlier++)
            assert_int_not_equal(chosen[earlier], chosen[day]);
    }
}

RUN(CASE(the_collection_is_spread_over_lengths_and_themes),
    CASE(a_newcomer_starts_with_wins_in_one_of_the_base_game),
    CASE(themes_are_those_of_the_solution), CASE(a_sample_of_every_length_is_proved_again),
    CASE(the_plain_prover_refuses_each_kind_of_false_puzzle),
    CASE(what_is_mined_passes_the_plain_prover),
    CASE(an_attack_gives_one_puzzle_which_is_its_longest),
    CASE(a_bad_game_is_reported_and_the_rest_are_mined),
    CASE(the_daily_puzzle_does_not_come_again_for_most_of_a_year))
