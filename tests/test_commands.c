/* The command line: output, JSON and exit status. */
#include "support/program.h"

#include <jansson.h>

static void assert_usage_error(const char *const arguments[], const char *cause) {
    Outcome outcome = run_program("", arguments);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, cause);
}

TEST(help_and_wrong_usage) {
    const char *commands[] = {"serve",   "play", "replay", "convert", "review",
                              "puzzles", "uhp",  "perft",  "explore"};
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(run_program("", ARGUMENTS("--help")).out, commands[i]);
        Outcome outcome = run_program("", ARGUMENTS(commands[i], "--help"));
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, "Usage: waggle");
        assert_usage_error(ARGUMENTS(commands[i], "--nonsense"), "--nonsense");
    }
    assert_usage_error(ARGUMENTS("dance"), "dance");
    assert_usage_error(ARGUMENTS("replay"), "needs a file");
    assert_usage_error(ARGUMENTS("convert", "-", "--to", "sgf"), "--to");
    assert_usage_error(ARGUMENTS("review", "-", "--move-time", "soon"), "soon");
    assert_usage_error(ARGUMENTS("review", "-", "--json", "--pgn"), "not both");
    assert_usage_error(ARGUMENTS("perft", "deep"), "depth");
    assert_usage_error(ARGUMENTS("play", "chess"), "honeycombs-puzzle, radioactive-bees");
    assert_usage_error(ARGUMENTS("play", "hive", "human", "bot:6"), "bot:6");
    assert_usage_error(ARGUMENTS("play", "hive", "human", "human", "human"), "2 seats");
    assert_usage_error(ARGUMENTS("play", "triominos", "--set", "rules=martian"),
                       "classic|european");
    assert_usage_error(ARGUMENTS("play", "triominos", "human", "uhp:x"), "only Hive");
    assert_usage_error(ARGUMENTS("play", "hive", "--seed", "-1"), "--seed");
}

TEST(replay_gives_a_line_for_each_game) {
    enter_scratch_folder();
    write_file("a \"b\".pgn", "[Game \"triominos\"]\n\n1. bag p2 122\n");
    const char *good = DATA "conformance/triominos-01.pgn";
    Outcome outcome =
        run_program("Base;Draw;Black[1];wQ\n",
                    ARGUMENTS("replay", "a \"b\".pgn", "none\xFF", "-", good, "--json"));
    assert_int_equal(outcome.status, 1);
    assert_contains(
        outcome.out,
        "{\"file\":\"a \\\"b\\\".pgn\",\"error\":{\"line\":3,\"ply\":1,\"move\":\"bag p2 "
        "122\",\"code\":\"wrong-receiver\",\"message\":\"the next tile goes to p1\"}}\n"
        "{\"file\":\"none?\",\"error\":{\"line\":0,\"ply\":0,\"move\":\"\",\"code\":\"unreadable-"
        "file\",");
    assert_contains(outcome.out, "\n{\"file\":\"-\",\"game\":\"hive\",\"plies\":1,\"over\":true,"
                                 "\"winners\":[1,2],\"scores\":[0,0]}\n");
    assert_contains(outcome.out, "\"game\":\"triominos\",\"plies\":419,\"over\":true,\"winners\":["
                                 "2],\"scores\":[624,580]}\n");

    outcome = run_program("", ARGUMENTS("replay", "a \"b\".pgn", good));
    assert_contains(outcome.err, "a \"b\".pgn:3: ply 1, bag p2 122: the next tile goes to p1");
    assert_contains(outcome.out, "triominos, 419 plies, p2 wins (p1 624, p2 580)\n");
}

TEST(the_trace_has_an_entry_for_each_ply) {
    enter_scratch_folder();
    Outcome outcome = run_program(
        "", ARGUMENTS("replay", "--json", "--trace", (DATA "conformance/triominos-01.pgn")));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "{\"move\":\"bag p2 113\",\"scores\":[0,0]},{\"move\":\"p2 "
                                 "555@0,0\",\"scores\":[0,25],\"legal\":1}");
    json_t *game = json_loads(outcome.out, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(game, "trace")), 419);
    json_decref(game);
    assert_lacks(run_program("", ARGUMENTS("replay", "--json", "--trace",
                                           (DATA "conformance/honeycombs-race-01.pgn")))
                     .out,
                 "legal");
}

TEST(convert) {
    enter_scratch_folder();
    const char *games = "1. wQ (1. wA1)\n[Game \"triominos\"]\n";
    Outcome outcome = run_program(games, ARGUMENTS("convert", "-", "--to", "uhp"));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "Base;InProgress;Black[1];wQ\n");
    assert_contains(outcome.err, "-:2: only Hive");
    assert_contains(run_program(games, ARGUMENTS("convert", "-", "--to=pgn")).out,
                    "1. wQ\n  (1. wA1)\n\n[Game \"triominos\"]\n[Seats \"2\"]\n");
    assert_lacks(run_program(games, ARGUMENTS("convert", "-", "--to", "pgn", "--main-line")).out,
                 "wA1");
}

TEST(review) {
    enter_scratch_folder();
    const char *games = "Base;InProgress;Black[6];wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 bA1-;wA3 "
                        "/wQ;bA2 wQ/;wS1 -wA2;bS1 bA1-\n[Game \"honeycombs-puzzle\"]\n";
    Outcome outcome = run_program(games, ARGUMENTS("review", "-", "--move-time", "0.01", "--json"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "{\"ply\":10,\"move\":\"bS1 bA1-\",\"best\":\"bA1 ");
    assert_contains(outcome.out, "\"seat\":2,\"best_win_chance\":1.0,");
    assert_contains(outcome.out, "\n{\"file\":\"-\",\"error\":{\"line\":2,");
    assert_contains(outcome.out, "\"code\":\"no-review\"");
    outcome = run_program(games, ARGUMENTS("review", "-", "--move-time", "0.01"));
    assert_contains(outcome.out, "\nBlack: accuracy ");
    assert_contains(outcome.err, "-:2: honeycombs-puzzle has no turns");
    assert_contains(
        run_program(games, ARGUMENTS("review", "-", "--move-time", "0.01", "--pgn")).out,
        "[Annotator \"Waggle ");
}

TEST(perft) {
    enter_scratch_folder();
    assert_string_equal(run_program("", ARGUMENTS("perft", "4")).out, "21600\n");
    assert_string_equal(run_program("", ARGUMENTS("perft", "0")).out, "1\n");
    assert_string_equal(run_program("Base+M\r\n", ARGUMENTS("perft", "3", "-", "--portable")).out,
                        "2610\n");
    const char *over = "Base;BlackWins;White[6];wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 bA1-;wA3 "
                       "/wQ;bA2 wQ/;wS1 -wA2;bA1 wQ\\";
    assert_string_equal(run_program("", ARGUMENTS("perft", "2", over)).out, "0\n");
    Outcome outcome =
        run_program("", ARGUMENTS("perft", "1", "Base;InProgress;White[2];wS1;wS2 wS1-"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "ply 2");
}

TEST(bench_counts_the_same_nodes_each_time) {
    enter_scratch_folder();
    long first = strtol(run_program("", ARGUMENTS("bench", "--depth", "2")).out, NULL, 10);
    assert_true(first > 1000);
    assert_int_equal(strtol(run_program("", ARGUMENTS("bench", "--depth", "2")).out, NULL, 10),
                     first);
    assert_true(strtol(run_program("", ARGUMENTS("bench", "--depth", "3")).out, NULL, 10) > first);
    assert_contains(run_program("", ARGUMENTS("bench", "Base", "--move-time", "0")).out,
                    "depth 1 ");
    assert_contains(run_program("", ARGUMENTS("bench", "Chess")).err, "Chess");
    assert_int_equal(run_program("", ARGUMENTS("bench", "--move-time", "1")).status, 2);
}

RUN(CASE(bench_counts_the_same_nodes_each_time), CASE(help_and_wrong_usage),
    CASE(replay_gives_a_line_for_each_game), CASE(the_trace_has_an_entry_for_each_ply),
    CASE(convert), CASE(review), CASE(perft))
