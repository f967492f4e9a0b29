/* `waggle explore`. */
#include "support/program.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#define GAME(white, black, result, moves)                                                      \
    "[GameType \"Base+MLP\"]\n[White \"" white "\"]\n[Black \"" black "\"]\n[Result \"" result \
    "\"]\n\n" moves "\n\n"

/* The first two reach one position, mirrored and turned. */
// clang-format off
static const char games[] =
    GAME("Ann", "Борис", "1-0", "1. wL\n2. bP wL-\n3. wQ \\wL\n4. bQ bP/")
    GAME("Cy", "Борис", "1/2-1/2", "1. wL\n2. bP /wL\n3. wQ \\wL\n4. bQ -bP")
    GAME("Борис", "Ann", "0-1", "1. wL\n2. bL wL-")
    GAME("Ann", "Cy", "*", "1. wP")
    "Base;WhiteWins;Black[1];wS1\n";
// clang-format on

static const char *explore(const char *const arguments[]) {
    Outcome outcome = run_program(games, arguments);
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

#define AFTER_WL "--after", "Base+MLP;InProgress;Black[1];wL"

TEST(counts) {
    enter_scratch_folder();
    assert_string_equal(explore(ARGUMENTS("explore", "-", "--json")),
                        "{\"games\":4,\"moves\":["
                        "{\"move\":\"wL\",\"games\":3,\"white\":1,\"draws\":1,\"black\":1},"
                        "{\"move\":\"wP\",\"games\":1,\"white\":0,\"draws\":0,\"black\":0}]}\n");
    assert_string_equal(explore(ARGUMENTS("explore", "-", "--json", "--after", "Base")),
                        "{\"games\":1,\"moves\":["
                        "{\"move\":\"wS1\",\"games\":1,\"white\":1,\"draws\":0,\"black\":0}]}\n");
    assert_string_equal(explore(ARGUMENTS("explore", "-", "--json", "--after", "Base+M")),
                        "{\"games\":0,\"moves\":[]}\n");
    assert_contains(explore(ARGUMENTS("explore", "-")), "4 games of Base+MLP");
}

TEST(moves_are_written_on_the_board_that_is_given) {
    enter_scratch_folder();
    assert_string_equal(explore(ARGUMENTS("explore", "-", "--json", "--after",
                                          "Base+MLP;InProgress;Black[2];wL;bP -wL;wQ wL\\")),
                        "{\"games\":2,\"moves\":[{\"move\":\"bQ /bP\",\"games\":2,\"white\":1,"
                        "\"draws\":1,\"black\":0}]}\n");
    assert_contains(explore(ARGUMENTS("explore", "-", "--json", "--after", "pL+Q,b")),
                    "\"games\":2,\"white\":1,\"draws\":1,\"black\":0}]}");
}

TEST(one_player) {
    enter_scratch_folder();
    assert_contains(explore(ARGUMENTS("explore", "-", AFTER_WL, "--player", "борис")), "2 games");
    assert_contains(explore(ARGUMENTS("explore", "-", AFTER_WL, "--player", "ANN")), "\nbL ");
    assert_contains(
        explore(ARGUMENTS("explore", "-", AFTER_WL, "--player", "Ann", "--side", "white")),
        "\nbP ");
    assert_contains(
        explore(ARGUMENTS("explore", "-", AFTER_WL, "--player", "Борис", "--side", "any")),
        "3 games");
    assert_contains(explore(ARGUMENTS("explore", "-", "--player", "An")), "0 games");
}

TEST(bad_input) {
    enter_scratch_folder();
    Outcome outcome = run_program("Base;InProgress;Black[1];wL\nBase;InProgress;Black[1];wQ\n",
                                  ARGUMENTS("explore", "-", "missing.pgn", "--json"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "{\"games\":1,");
    assert_contains(outcome.err, "-:1: ply 1, wL");
    assert_contains(outcome.err, "missing.pgn");
    const char *positions[] = {"Base;InProgress;Black[1];wL", "QQ,w", "", "nonsense"};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        outcome = run_program(games, ARGUMENTS("explore", "-", "--after", positions[i]));
        assert_int_equal(outcome.status, 1);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, "--after");
    }
    assert_int_equal(run_program("", ARGUMENTS("explore")).status, 2);
    assert_int_equal(run_program("", ARGUMENTS("explore", "-", "--side", "white")).status, 2);
}

static void write_zip(const char *path, const char *const names[]) {
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    require(zip);
    for (; *names; names++) {
        zip_int64_t index =
            zip_file_add(zip, *names, zip_source_buffer(zip, games, strlen(games), 0), 0);
        require(index >= 0 &&
                !zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 0));
    }
    require(!zip_close(zip));
}

TEST(folders_and_zips) {
    enter_scratch_folder();
    require(!mkdir("club", 0700) && !mkdir("club/old", 0700) && !symlink("..", "club/old/loop"));
    write_file("club/a.PGN", games);
    write_file("club/.DS_Store", "junk");
    write_zip("club/old/b.zip",
              (const char *[]){"x/b.sgf", "__MACOSX/x/._b.sgf", "c.txt", "index.html", NULL});
    Outcome outcome = run_program("", ARGUMENTS("explore", "club", "--json"));
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "{\"games\":12,");
    assert_contains(outcome.err, "2 files were left out");
}

/* Changes the size that a zip of one file states, in both places. */
static Outcome explore_zip_that_states(uint32_t size) {
    enum { LOCAL_SIZE_AT = 22, CENTRAL_SIZE_AT = 24 };
    remove("a.zip");
    write_zip("a.zip", (const char *[]){"a.pgn", NULL});
    Text zip = read_file("a.zip");
    size_t central = zip.length - 4;
    while (memcmp(zip.chars + central, "PK\1\2", 4) != 0)
        central--;
    for (size_t byte = 0; byte < 4; byte++)
        zip.chars[LOCAL_SIZE_AT + byte] = zip.chars[central + CENTRAL_SIZE_AT + byte] =
            (char)(size >> 8 * byte);
    FILE *file = fopen("a.zip", "wb");
    require(file && fwrite(zip.chars, 1, zip.length, file) == zip.length && !fclose(file));
    text_destroy(&zip);
    Outcome outcome = run_program("", ARGUMENTS("explore", "a.zip", "--json"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "{\"games\":0,");
    return outcome;
}

TEST(the_limits_of_a_zip) {
    enter_scratch_folder();
    assert_contains(explore_zip_that_states(10).err, "a.zip/a.pgn: cannot read the file");
    assert_contains(explore_zip_that_states((256U << 20) + 1).err, "file-too-large");
    assert_contains(explore_zip_that_states((2048U << 20) + 1).err, "zip-too-large");
    write_file("text.zip", games);
    assert_contains(run_program("", ARGUMENTS("explore", "text.zip")).err, "bad-zip");
}

RUN(CASE(counts), CASE(moves_are_written_on_the_board_that_is_given), CASE(one_player),
    CASE(bad_input), CASE(folders_and_zips), CASE(the_limits_of_a_zip))
