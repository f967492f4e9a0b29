#include "support/program.h"

#include "games/honeycombs/tiles.h"

static const char started[] = "[Game \"honeycombs-puzzle\"]\n[Seats \"1\"]\n\n"
                              "1. p1 bbdbfw@4,4\n2. p1 hbbdbh@5,4\n3. p1 fhdbbh@6,4\n"
                              "4. p1 ddhhff@-9,0\n";

/* Checks that a run's record replays to the score that it claims, which it returns. */
static int replayed_score(Outcome outcome) {
    assert_int_equal(outcome.status, 0);
    Record record = read_record(outcome.out);
    int score = record.standings.scores[0];
    char claim[32];
    snprintf(claim, sizeof claim, "{%d point", score);
    assert_contains(outcome.out, claim);
    assert_string_equal(record.setup.game->name, "honeycombs-puzzle");
    assert_int_equal(record.standings.ranks[0], 1);
    record_destroy(&record);
    return score;
}

/* Thirteen tiles of flowers and jars, and the rest of the other symbols: no comb has them all. */
static void write_split_tiles(const char *path) {
    TileSet tiles = {0};
    Random random = {1};
    while (tiles.count < HONEY_TILES) {
        const char *letters = tiles.count < 13 ? "fj" : "hdb";
        char name[HONEY_FACE_TEXT_MAX] = "";
        for (int side = 0; side < HEX_SIDES; side++)
            name[side] = letters[random_below(&random, (int)strlen(letters))];
        tile_set_add(&tiles, &(const char *){name}, NULL);
    }
    Text text = {0};
    tile_set_format(&tiles, &text);
    write_file(path, text_string(&text));
    text_destroy(&text);
}

TEST(it_writes_a_perfect_comb_and_says_so) {
    enter_scratch_folder();
    Outcome outcome = run_program("", ARGUMENTS("solve", "--seed", "7"));
    assert_int_equal(replayed_score(outcome), 281);
    assert_contains(outcome.err, " s  281 points, 52 of 52 tiles\n");
    assert_contains(outcome.err, "Proven best");
    assert_lacks(outcome.out, "Options");
    char *first = strdup(outcome.out);
    require(first);
    outcome = run_program("", ARGUMENTS("solve", "--seed", "7", "--quiet"));
    assert_string_equal(outcome.out, first);
    assert_string_equal(outcome.err, "");
    assert_string_not_equal(run_program("", ARGUMENTS("solve", "--seed", "8")).out, first);
    assert_contains(run_program(first, ARGUMENTS("replay", "-", "--json")).out, "\"scores\":[281]");
    outcome = run_program(first, ARGUMENTS("solve", "--from", "-", "--rearrange", "--nodes", "1"));
    assert_int_equal(replayed_score(outcome), 281);
    free(first);
}

TEST(a_limit_ends_it_without_a_proof) {
    enter_scratch_folder();
    write_split_tiles("split.txt");
    const char *limits[][2] = {{"--nodes", "100000"}, {"--time", "0.05"}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Outcome outcome =
            run_program("", ARGUMENTS("solve", "--tiles", "split.txt", limits[i][0], limits[i][1]));
        require(replayed_score(outcome) > 0);
        assert_contains(outcome.out, "[Options \"tiles=");
        assert_contains(outcome.err, "Not proven best: the upper bound is 281.");
    }
}

TEST(ctrl_c_ends_it_with_the_best_so_far) {
    enter_scratch_folder();
    write_split_tiles("split.txt");
    Terminal terminal = terminal_start(ARGUMENTS("solve", "--tiles", "split.txt", "--time", "999"));
    terminal_expect(&terminal, "of 52 tiles");
    terminal_type(&terminal, "\003");
    terminal_expect(&terminal, "p1 done");
    terminal_expect(&terminal, "Interrupted.");
    assert_int_equal(terminal_finish(&terminal), 0);
}

TEST(it_takes_a_hand) {
    enter_scratch_folder();
    Outcome outcome = run_program("", ARGUMENTS("solve", "--hand", "wbbdbf, bbhfhd:extra bbjwbd"));
    assert_int_equal(replayed_score(outcome), 3);
    assert_contains(outcome.err, "3 of 3 tiles. Proven best");
    outcome = run_program("", ARGUMENTS("solve", "--hand", "bbdbhh,ffhjfj,fhjhjh", "--race"));
    assert_contains(outcome.err, "In the race it scores");
}

TEST(a_record_s_tiles_stay_put_unless_they_may_move) {
    enter_scratch_folder();
    Outcome outcome = run_program(started, ARGUMENTS("solve", "--from", "-"));
    assert_int_equal(replayed_score(outcome), 281);
    assert_contains(outcome.out, "1. p1 bbdbfw@4,4\n2. p1 hbbdbh@5,4\n3. p1 fhdbbh@6,4\n");
    assert_contains(outcome.err, "took 1 tile back");
    assert_contains(outcome.err, "3 tiles stay put");
    outcome = run_program(started, ARGUMENTS("solve", "--from", "-", "--rearrange"));
    assert_int_equal(replayed_score(outcome), 281);
    assert_lacks(outcome.out, "@6,4");
    assert_lacks(outcome.err, "stay put");
}

TEST(it_takes_a_seat_of_a_race) {
    enter_scratch_folder();
    run_program("", ARGUMENTS("play", "honeycombs-race", "bot:1", "greedy", "bot:2", "--seed", "1",
                              "--save", "race.pgn"));
    Outcome outcome =
        run_program("", ARGUMENTS("solve", "--from", "race.pgn", "--seat", "3", "--rearrange"));
    assert_int_equal(replayed_score(outcome), 61);
    assert_contains(outcome.err, "17 of 17 tiles. In the race it scores 61.");
    outcome = run_program("", ARGUMENTS("solve", "--from", "race.pgn", "--seat", "4"));
    assert_contains(outcome.err, "there is no seat 4");
}

TEST(bad_input_is_explained) {
    enter_scratch_folder();
    const struct {
        const char *input, *flag, *value, *message;
        int status;
    } cases[] = {
        {"", "--hand", "bbdbfw,bbx", "'bbx' is not a tile", 1},
        {"", "--hand", "bbdbfw,wbbdbf", "is the same tile as", 1},
        {"", "--hand", "ffffff", "no tile of this set reads ffffff", 1},
        {"", "--hand", " ", "name some tiles", 1},
        {"bbdbfw\n", "--tiles", "-", "this one has 1", 1},
        {"Base;NotStarted;White[1]\n", "--from", "-", "this is a game of hive", 1},
        {"[Game \"honeycombs-race\"]\n[Seats \"2\"]\n", "--from", "-", "not all been dealt", 1},
        {"", "--time", "soon", "--time takes seconds", 2},
        {"", "--seed", "-1", "--seed takes a whole number", 2},
        {"", "--seat", "2", "--seat needs --from", 2},
        {"", "--quiet", "tiles.txt", "'tiles.txt' needs --tiles", 2},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome =
            run_program(cases[i].input, ARGUMENTS("solve", cases[i].flag, cases[i].value));
        assert_contains(outcome.err, cases[i].message);
        assert_int_equal(outcome.status, cases[i].status);
        assert_string_equal(outcome.out, "");
    }
}

RUN(CASE(it_writes_a_perfect_comb_and_says_so), CASE(a_limit_ends_it_without_a_proof),
    CASE(ctrl_c_ends_it_with_the_best_so_far), CASE(it_takes_a_hand),
    CASE(a_record_s_tiles_stay_put_unless_they_may_move), CASE(it_takes_a_seat_of_a_race),
    CASE(bad_input_is_explained))
