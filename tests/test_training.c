/* The trainer, on a few tiny games. */
#include "support/program.h"

#include "bots/hive/network/network.h"
#include "uhp/network_file.h"

#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char trainer[] = PROGRAM "-train";
#define TRAIN(...) run_program("", (const char *[]){trainer, __VA_ARGS__, NULL})

static void play_shard(const char *path, const char *games) {
    assert_int_equal(
        TRAIN("hive", "play", "--output", path, "--games", games, "--nodes", "1").status, 0);
}

static size_t size_of(const char *path) {
    struct stat status;
    require(!stat(path, &status));
    return (size_t)status.st_size;
}

static void assert_same_files(const char *one, const char *other) {
    Text texts[2] = {read_file(one), read_file(other)};
    assert_int_equal(size_of(one), size_of(other));
    assert_memory_equal(texts[0].chars, texts[1].chars, size_of(one));
    text_destroy(&texts[0]);
    text_destroy(&texts[1]);
}

TEST(a_shard_that_was_cut_off_resumes_to_the_same_games) {
    enter_scratch_folder();
    play_shard("whole", "3");
    play_shard("cut", "2");
    require(!truncate("cut", (off_t)size_of("cut") - 5));
    play_shard("cut", "3");
    assert_same_files("cut", "whole");
}

static double loss_after(const char *log, const char *label) {
    const char *at = strstr(log, label);
    require(at);
    return strtod(at + strlen(label), NULL);
}

TEST(fitting_learns_and_its_network_agrees_with_the_floats) {
    enter_scratch_folder();
    play_shard("games", "200");
    Outcome outcome =
        TRAIN("hive", "fit", "--output", "new", "--epochs", "6", "--rate", "0.02", "games");
    assert_int_equal(outcome.status, 0);
    assert_true(loss_after(outcome.err, "epoch 6  trained: value ") <
                0.7 * loss_after(outcome.err, "epoch 1  trained: value "));
    assert_true(loss_after(outcome.err, "rounding changes a win chance by at most ") < 0.02);
    HiveNetwork *network = network_file_read("new", "hive", sizeof *network, NULL);
    require(network);
    free(network);
}

/* The same command then takes the new network, and the one that ships, to start from. */
static void check_course(const char *game, const char *name, const char *games,
                         const char *folder) {
    enter_scratch_folder();
    Outcome outcome = TRAIN(game, name, "--output", "new", "--games", games, "--rate", "0.02");
    assert_int_equal(outcome.status, 0);
    char text[PATH_MAX];
    snprintf(text, sizeof text, " %s games, loss ", games);
    assert_true(loss_after(outcome.err, text) < 0.9 * loss_after(outcome.err, "loss "));
    assert_int_equal(TRAIN(game, name, "--network", "new", "--output", "a", "--games", "1").status,
                     0);
    snprintf(text, sizeof text, DATA "../../src/bots/%s/%s-%s.network", folder, game, name);
    assert_int_equal(TRAIN(game, name, "--network", text, "--output", "b", "--games", "1").status,
                     0);
}

TEST(the_other_games_learn_as_they_play) {
    check_course("triominos", "classic", "2000", "triominos");
    check_course("honeycombs-turns", "more", "400", "honeycombs/turns");
    check_course("radioactive-bees", "two", "250", "radioactive_bees");
}

TEST(self_play_that_was_killed_resumes_to_the_same_network) {
    enter_scratch_folder();
    const char *words[] = {trainer, "triominos", "crowd", "--games",
                           "120",   "--output",  "cut",   NULL};
    Terminal terminal = terminal_start(words);
    terminal_expect(&terminal, "games, loss");
    kill(terminal.process, SIGKILL);
    waitpid(terminal.process, NULL, 0);
    close(terminal.master);
    text_destroy(&terminal.screen);
    Outcome outcome = run_program("", words);
    assert_int_equal(outcome.status, 0);
    size_t reported = strlen(outcome.err);
    words[6] = "whole";
    assert_true(strlen(run_program("", words).err) > reported);
    assert_same_files("cut", "whole");

    words[4] = "121";
    assert_contains(run_program("", words).err, "whole.progress is of a run with other settings");
    outcome = TRAIN("triominos", "classic", "--network", "whole", "--output", "new");
    assert_contains(outcome.err, "whole is not a network for triominos-classic");
    require(!truncate("whole", 100));
    outcome = TRAIN("triominos", "crowd", "--network", "whole", "--output", "new");
    assert_contains(outcome.err, "whole is not a network of this version");
}

TEST(bad_input_is_named) {
    enter_scratch_folder();
    write_file("junk", "\1\1\1\1junkjunk");
    Outcome outcome = TRAIN("hive", "fit", "--output", "new", "junk");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "junk: game 1 has an illegal move");
    assert_int_equal(TRAIN("hive", "play", "--output", "junk").status, 1);
    assert_int_equal(size_of("junk"), 12);
    assert_int_equal(TRAIN("hive", "play", "--games", "few").status, 2);
    assert_int_equal(TRAIN("triominos", "two", "--output", "new").status, 2);
    assert_int_equal(TRAIN("triominos", "crowd").status, 2);
}

RUN(CASE(a_shard_that_was_cut_off_resumes_to_the_same_games),
    CASE(fitting_learns_and_its_network_agrees_with_the_floats),
    CASE(the_other_games_learn_as_they_play),
    CASE(self_play_that_was_killed_resumes_to_the_same_network), CASE(bad_input_is_named))
