#include "support/matches.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define SHORT_MATCH "triominos", "greedy", "random", "--set=target=50", "--games=11", "--json"

static Text whole_match(void) {
    enter_scratch_folder();
    return output_of(MATCH(SHORT_MATCH, "--save=whole.pgn"));
}

static void assert_file_is(const char *path, const char *text) {
    Text file = read_file(path);
    assert_string_equal(file.chars, text);
    text_destroy(&file);
}

TEST(a_match_resumes_from_a_file_cut_anywhere) {
    Text result = whole_match();
    Text whole = read_file("whole.pgn");
    long second = strstr(whole.chars, "\n\n\n") + 3 - whole.chars;
    const long cuts[] = {0,          second / 2,  second - 4,   second - 1,        second,
                         second + 3, second + 30, second + 400, (long)whole.length};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        write_file("cut.pgn", whole.chars);
        require(!truncate("cut.pgn", cuts[i]));
        Outcome resumed = MATCH(SHORT_MATCH, "--save=cut.pgn");
        assert_string_equal(resumed.out, result.chars);
        assert_int_equal(count_of(resumed.err, "Resuming after"), cuts[i] >= second);
        assert_same_games("whole.pgn", "cut.pgn", 11);
    }
    assert_file_is("cut.pgn", whole.chars);
    text_destroy(&whole);
    text_destroy(&result);
}

/* The engine stalls in its third game while the file `stall` is there. */
TEST(a_killed_match_resumes_and_a_running_one_is_not_shared) {
#define STALLING \
    "hive", "uhp:sh engine", "bot:1", "--depth=1", "--games=5", "--ply-limit=30", "--json"
    enter_scratch_folder();
    write_file("engine",
               "while read -r line; do\n"
               "  case $line in newgame*) games=x$games;; esac\n"
               "  if [ $games = xxx ] && [ -e stall ]; then touch stalled; read -r _; exit; fi\n"
               "  printf '%s\\n' \"$line\"\n"
               "done | '" PROGRAM "' uhp\n");
    Text result = output_of(MATCH(STALLING, "--save=whole.pgn"));
    write_file("stall", "");
    Terminal terminal = terminal_start(ARGUMENTS("match", STALLING, "--save=killed.pgn"));
    for (int waits = 0; access("stalled", F_OK); waits++)
        require(waits < 3000 && !poll(NULL, 0, 10));
    assert_complaint(MATCH(STALLING, "--save=killed.pgn"), 1, "another match is writing");
    require(!kill(terminal.process, SIGKILL) && !remove("stall"));
    assert_int_equal(terminal_finish(&terminal), 128 + SIGKILL);
    Outcome resumed = MATCH(STALLING, "--save=killed.pgn");
    assert_contains(resumed.err, "Resuming after 2 games");
    assert_string_equal(resumed.out, result.chars);
    assert_same_games("whole.pgn", "killed.pgn", 5);
    text_destroy(&result);
}

TEST(a_resume_with_other_settings_is_refused) {
    static const char *const changes[][2] = {
        {"--seed=2", "its Seed is '1', not '2'"},
        {"--set=target=60", "its target is '50', not '60'"},
        {"depth=2", "its Player2 is 'random', not 'random depth=2'"},
        {"random", "it has 2 seats, not 3"},
        {"--clock=cpu", "its Clock is"},
        {"--ply-limit=99", "its PlyLimit is"},
        {"--random-plies=1", "its RandomPlies is"},
        {"--shard=1/2", "shard 1/1, not 1/2"},
        {"--games=10", "not cut to 10"}};
    Text result = whole_match();
    Text before = read_file("whole.pgn");
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_complaint(MATCH(SHORT_MATCH, "--save=whole.pgn", changes[i][0]), 1, changes[i][1]);
    assert_file_is("whole.pgn", before.chars);
    Text longer = output_of(MATCH(SHORT_MATCH, "--games=14"));
    assert_string_equal(MATCH(SHORT_MATCH, "--games=14", "--save=whole.pgn").out, longer.chars);
    text_destroy(&longer);
    text_destroy(&before);
    text_destroy(&result);
}

#define OLD_MATCH "radioactive-bees", "--set=side=3", "--games=4", "--seed=1", "--random-plies=0"

TEST(a_match_of_another_version_goes_on_unless_its_players_have_changed) {
    enter_scratch_folder();
    Text old = read_file(DATA "match-1.0.0.pgn");
    write_file("1.pgn", old.chars);
    assert_complaint(MATCH(OLD_MATCH, "random", "random", "--shard=1/2", "--save=1.pgn"), 0,
                     "Resuming after 2 games");
    assert_int_equal(MATCH(OLD_MATCH, "random", "random", "--shard=2/2", "--save=2.pgn").status, 0);
    assert_true(match_figure(MATCH("--merge", "1.pgn", "2.pgn", "--json"), "games") == 4);

    static const char *const bots[] = {"bot:1", "Rated:500"};
    for (int i = 0; i < COUNT_OF(bots); i++) {
        assert_int_equal(MATCH(OLD_MATCH, "random", bots[i], "--save=bot.pgn").status, 0);
        Text saved = read_file("bot.pgn");
        strstr(saved.chars, "[Version \"")[strlen("[Version \"")] = '0';
        write_file("bot.pgn", saved.chars);
        assert_complaint(MATCH(OLD_MATCH, "random", bots[i], "--save=bot.pgn"), 1,
                         "its Version is '0.");
        write_file("bot.pgn", "");
        text_destroy(&saved);
    }
    text_destroy(&old);
}

static void assert_left_alone(const char *text, const char *complaint) {
    write_file("other.pgn", text);
    assert_complaint(MATCH(SHORT_MATCH, "--save=other.pgn"), 1, complaint);
    assert_complaint(MATCH("--merge", "other.pgn"), 1, complaint);
    assert_file_is("other.pgn", text);
}

TEST(other_files_are_left_alone) {
    Text result = whole_match();
    assert_left_alone("my notes", "other.pgn:1: this is not a game as waggle match saves them");
    assert_left_alone("[Game \"triominos\"]\n\n1. bag p1 000\n", "not a game as waggle match");
    assert_left_alone("[Game \"triominos\"]\n\n1. bag p1 000\n\n\n", "not saved by waggle match");
    Text converted = output_of(run_program("", ARGUMENTS("convert", "whole.pgn", "--to=pgn")));
    assert_left_alone(converted.chars, "not a game as waggle match");
    Text whole = read_file("whole.pgn");
    char *round = strstr(whole.chars, "[Round \"2\"]");
    round[strlen("[Round \"")] = '0';
    assert_left_alone(whole.chars, "the Round tag of a match's game cannot be '0'");
    assert_complaint(MATCH(SHORT_MATCH, "--save=no/such.pgn"), 1, "cannot open");
    text_destroy(&whole);
    text_destroy(&converted);
    text_destroy(&result);
}

TEST(shards_merge_into_the_single_run) {
    Text result = whole_match();
    assert_int_equal(MATCH(SHORT_MATCH, "--shard=1/3", "--save=1.pgn").status, 0);
    assert_int_equal(MATCH(SHORT_MATCH, "--shard=3/3", "--save=3.pgn").status, 0);
    Text third = read_file("3.pgn");
    third.chars[third.length - 5] = '\0';
    write_file("torn.pgn", third.chars);
    Outcome partial = MATCH("--merge", "1.pgn", "torn.pgn", "--save=merged.pgn");
    assert_complaint(partial, 1, "shard 2/3 is missing\n");
    assert_complaint(partial, 1, "shard 3/3 is missing 1 of its 3 games");
    assert_lacks(partial.err, "shard 1/3");

    assert_int_equal(MATCH(SHORT_MATCH, "--shard=2/3", "--jobs=2", "--save=2.pgn").status, 0);
    Outcome merged =
        MATCH("--merge", "torn.pgn", "3.pgn", "2.pgn", "1.pgn", "--json", "--save=merged.pgn");
    assert_complaint(merged, 0, "Ignored 2 duplicate games");
    assert_string_equal(merged.out, result.chars);
    assert_same_games("whole.pgn", "merged.pgn", 11);
    assert_contains(MATCH(SHORT_MATCH, "--save=merged.pgn").err, "Resuming after 11 games");
    assert_complaint(MATCH("--merge", "whole.pgn", "--save=1.pgn"), 1, "cannot write 1.pgn");

    assert_int_equal(MATCH(SHORT_MATCH, "--shard=2/3", "--seed=5", "--save=stray.pgn").status, 0);
    assert_complaint(MATCH("--merge", "1.pgn", "stray.pgn", "3.pgn"), 1,
                     "stray.pgn:1: this game is of another match: its Seed");
    text_destroy(&third);
    text_destroy(&result);
}

TEST(a_shard_may_have_no_games) {
    Text result = whole_match();
    Outcome idle = MATCH(SHORT_MATCH, "--shard=9/9", "--save=idle.pgn");
    assert_true(match_figure(idle, "games") == 0);
    assert_string_equal(MATCH("--merge", "idle.pgn", "whole.pgn", "--json").out, result.chars);
    assert_complaint(MATCH("--merge", "idle.pgn"), 1, "no whole game");
    text_destroy(&result);
}

TEST(a_merge_can_run_the_sequential_test) {
    enter_scratch_folder();
#define BEES "radioactive-bees", "greedy", "random", "--games=40", "--json"
    Text tested = output_of(MATCH(BEES, "--sprt=0,100"));
    assert_contains(tested.chars, "H1");
    assert_int_equal(MATCH(BEES, "--shard=1/2", "--save=1.pgn").status, 0);
    assert_int_equal(MATCH(BEES, "--shard=2/2", "--save=2.pgn").status, 0);
    assert_string_equal(MATCH("--merge", "2.pgn", "1.pgn", "--sprt=0,100", "--json").out,
                        tested.chars);
    text_destroy(&tested);
}

RUN(CASE(a_match_resumes_from_a_file_cut_anywhere),
    CASE(a_killed_match_resumes_and_a_running_one_is_not_shared),
    CASE(a_resume_with_other_settings_is_refused), CASE(other_files_are_left_alone),
    CASE(a_match_of_another_version_goes_on_unless_its_players_have_changed),
    CASE(shards_merge_into_the_single_run), CASE(a_shard_may_have_no_games),
    CASE(a_merge_can_run_the_sequential_test))
