/* The trainer, on a few tiny games. */
#include "support/program.h"

#include "uhp/network_file.h"

#include <sys/stat.h>
#include <unistd.h>

static const char trainer[] = PROGRAM "-train";
#define TRAIN(...) run_program("", (const char *[]){trainer, __VA_ARGS__, NULL})

static void play_shard(const char *path, const char *games) {
    assert_int_equal(TRAIN("play", "--output", path, "--games", games, "--nodes", "1").status, 0);
}

static size_t size_of(const char *path) {
    struct stat status;
    require(!stat(path, &status));
    return (size_t)status.st_size;
}

TEST(a_shard_that_was_cut_off_resumes_to_the_same_games) {
    enter_scratch_folder();
    play_shard("whole", "3");
    play_shard("cut", "2");
    require(!truncate("cut", (off_t)size_of("cut") - 5));
    play_shard("cut", "3");
    Text whole = read_file("whole");
    Text cut = read_file("cut");
    assert_int_equal(size_of("cut"), size_of("whole"));
    assert_memory_equal(cut.chars, whole.chars, size_of("whole"));
    text_destroy(&whole);
    text_destroy(&cut);
}

static double loss_after(const char *log, const char *label) {
    const char *at = strstr(log, label);
    require(at);
    return strtod(at + strlen(label), NULL);
}

TEST(fitting_learns_and_its_network_agrees_with_the_floats) {
    enter_scratch_folder();
    play_shard("games", "50");
    Outcome outcome = TRAIN("fit", "--output", "new", "--epochs", "6", "--rate", "0.05", "games");
    assert_int_equal(outcome.status, 0);
    assert_true(loss_after(outcome.err, "epoch 6  trained: value ") <
                0.7 * loss_after(outcome.err, "epoch 1  trained: value "));
    assert_true(loss_after(outcome.err, "rounding changes a win chance by at most ") < 0.02);
    HiveNetwork *network = network_file_read("new", NULL);
    require(network);
    free(network);
}

TEST(bad_input_is_named) {
    enter_scratch_folder();
    write_file("junk", "\1\1\1\1junkjunk");
    Outcome outcome = TRAIN("fit", "--output", "new", "junk");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "junk: game 1 has an illegal move");
    assert_int_equal(TRAIN("play", "--output", "junk").status, 1);
    assert_int_equal(size_of("junk"), 12);
    assert_int_equal(TRAIN("play", "--games", "few").status, 2);
}

RUN(CASE(a_shard_that_was_cut_off_resumes_to_the_same_games),
    CASE(fitting_learns_and_its_network_agrees_with_the_floats), CASE(bad_input_is_named))
