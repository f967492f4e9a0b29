#include "support/matches.h"

#include "arena/entrant.h"
#include "arena/stopwatch.h"

#include <jansson.h>
#include <poll.h>

TEST(every_game_has_a_match_at_every_table_size) {
    enter_scratch_folder();
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        for (int seats = game->min_seats; seats <= game->max_seats; seats++) {
            const char *words[] = {PROGRAM,   "match",  game->name, "--games=3", "--json", "--save",
                                   "all.pgn", "greedy", "random",   "random",    "random", NULL};
            words[7 + seats] = NULL;
            remove("all.pgn");
            Outcome match = run_program("", words);
            double wins = match_figure(match, "wins");
            assert_true(wins + match_figure(match, "draws") + match_figure(match, "losses") == 3);
            assert_true(match_figure(match, "score_low") <= match_figure(match, "score"));
            assert_true(match_figure(match, "elo") <= match_figure(match, "elo_high"));
            assert_int_equal(count_of(match.out, "\"points\""), game->keeps_score ? seats : 0);
            assert_int_equal(count_of(match.err, "a fair share"), seats > 2 && !game->cooperative);
            Outcome replay = run_program("", ARGUMENTS("replay", "--json", "all.pgn"));
            assert_int_equal(count_of(replay.out, "\"over\":true"), 3);
        }
    }
}

/* The first player sits in the seat of its game's number, so the replays can be added up anew. */
TEST(the_score_is_what_the_saved_games_show) {
    enter_scratch_folder();
    Outcome match = MATCH("triominos", "greedy", "random", "random", "--games", "20", "--set",
                          "target=100", "--json", "--save", "all.pgn");
    json_t *line = json_loads(match.out, 0, NULL);
    json_t *first = json_array_get(json_object_get(line, "players"), 0);
    int wins = 0;
    int points = 0;
    for (int number = 0; number < 20; number++) {
        Record record = saved_game("all.pgn", number + 1);
        assert_string_equal(record_tag(&record, record_player_key(&record, number % 3)), "greedy");
        wins += standings_winners(&record.standings) == set_of(number % 3);
        points += record.standings.scores[number % 3];
        record_destroy(&record);
    }
    assert_in_range(wins, 1, 19);
    assert_true(match_figure(match, "wins") == wins);
    assert_float_equal(json_number_value(json_object_get(first, "points")), (float)points / 20,
                       0.001F);
    json_decref(line);
}

TEST(a_seed_gives_the_same_games_whatever_the_jobs) {
    enter_scratch_folder();
#define SEEDED "hive", "bot:5", "bot:2", "--nodes=300", "--games=9", "--ply-limit=60", "--json"
    Text one = output_of(MATCH(SEEDED, "--seed=7", "--save=one.pgn"));
    assert_string_equal(MATCH(SEEDED, "--seed=7", "--jobs=4", "--save=four.pgn").out, one.chars);
    assert_same_games("one.pgn", "four.pgn", 9);
    assert_int_equal(MATCH(SEEDED, "--seed=8", "--save=other.pgn").status, 0);
    Text games = output_of(run_program("", ARGUMENTS("convert", "one.pgn", "--to=uhp")));
    assert_string_not_equal(run_program("", ARGUMENTS("convert", "other.pgn", "--to=uhp")).out,
                            games.chars);
    text_destroy(&one);
    text_destroy(&games);
}

/* The tiles that a round of Tri-Ominos draws, in their order. */
static Text tiles_of_round(const char *path, int game, int wanted) {
    Record record = saved_game(path, game);
    Table table;
    Text tiles = {0};
    require(table_init(&table, &record.setup, 0, NULL));
    for (int node = 1, round = 1; node <= record.plies; node++) {
        Report report = {0};
        require(table_play(&table, record.nodes[node].ply, &report, NULL));
        if (round == wanted && record.nodes[node].ply.actor == ACTOR_BAG)
            text_add(&tiles, strrchr(record.nodes[node].text, ' '));
        round += report.round_over;
    }
    table_destroy(&table);
    record_destroy(&record);
    return tiles;
}

TEST(a_set_draws_each_round_in_one_order) {
    enter_scratch_folder();
    assert_int_equal(
        MATCH("triominos", "greedy", "random", "--games=3", "--set=target=1000", "--save=all.pgn")
            .status,
        0);
    int uneven_rounds = 0;
    for (int round = 1; round <= 3; round++) {
        Text tiles[3];
        for (int game = 0; game < 3; game++)
            tiles[game] = tiles_of_round("all.pgn", game + 1, round);
        require(tiles[0].length && tiles[1].length && tiles[2].length);
        assert_true(starts_with(tiles[0].chars, tiles[1].chars) ||
                    starts_with(tiles[1].chars, tiles[0].chars));
        assert_true(strncmp(tiles[0].chars, tiles[2].chars, 40) != 0);
        uneven_rounds += round < 3 && tiles[0].length != tiles[1].length;
        for (int game = 0; game < 3; game++)
            text_destroy(&tiles[game]);
    }
    assert_true(uneven_rounds);
}

TEST(sets_share_an_opening_and_the_ply_limit_draws) {
    enter_scratch_folder();
    Outcome match =
        MATCH("hive", "bot:1", "random", "--games=4", "--ply-limit=4", "--json", "--save=all.pgn");
    assert_true(match_figure(match, "draws") == 4);
    assert_contains(match.err, "4 drawn by the ply limit");
    char *lines[4];
    Text games = output_of(run_program("", ARGUMENTS("convert", "all.pgn", "--to=uhp")));
    for (int i = 0; i < 4; i++)
        require(lines[i] = strtok(i ? NULL : games.chars, "\n"));
    assert_contains(lines[0], "Base;Draw;White[3]");
    assert_string_equal(lines[0], lines[1]);
    assert_string_not_equal(lines[1], lines[2]);
    assert_string_equal(lines[2], lines[3]);
    text_destroy(&games);
}

TEST(openings_come_from_a_file_in_turn) {
    enter_scratch_folder();
    write_file("book", "Base;InProgress;White[2];wS1;bS1 wS1-\n"
                       "Base;InProgress;Black[2];wA1;bG1 wA1-;wQ -wA1\n");
    Outcome match = MATCH("hive", "random", "random", "--games=6", "--openings=book",
                          "--opening-plies=2", "--ply-limit=2", "--save=all.pgn");
    assert_contains(match.out, "2 of them repeat another game");
    Outcome games = run_program("", ARGUMENTS("convert", "all.pgn", "--to=uhp"));
    assert_int_equal(count_of(games.out, ";wS1;bS1 wS1-\n"), 4);
    assert_int_equal(count_of(games.out, ";wA1;bG1 wA1-\n"), 2);
    assert_complaint(MATCH("triominos", "random", "random", "--openings=book"), 1,
                     "book:1: this is hive for 2");
    write_file("book", "wS1;bS1 wS1-\n\nBase;InProgress;Black[1];wQ\n");
    assert_complaint(MATCH("hive", "random", "random", "--openings=book"), 1,
                     "book:3: ply 1 is against this match's options");
}

TEST(the_sequential_test_stops_at_the_same_game_whatever_the_jobs) {
    enter_scratch_folder();
#define TESTED "--sprt=0,100", "--json"
    Outcome match = MATCH("radioactive-bees", "greedy", "random", TESTED);
    assert_contains(match.out, "\"sprt\":\"H1\"");
    assert_in_range(match_figure(match, "games"), 6, 60);
    Text one = output_of(match);
    assert_string_equal(MATCH("radioactive-bees", "greedy", "random", TESTED, "--jobs=3").out,
                        one.chars);
    assert_contains(MATCH("radioactive-bees", "random", "greedy", TESTED).out, "\"sprt\":\"H0\"");
    assert_contains(MATCH("radioactive-bees", "greedy", "random", TESTED, "--games=2").out,
                    "\"sprt\":\"undecided\"");
    text_destroy(&one);
}

static Entrant settled(const char *player, const char *option, SearchLimits shared) {
    Entrant entrant;
    require(entrant_parse(&entrant, player, game_named("hive", NULL), NULL));
    require(!option || entrant_set(&entrant, option, NULL));
    entrant_settle_limits(&entrant, shared);
    return entrant;
}

TEST(limits_go_to_those_they_are_meant_for) {
    const SearchLimits timed = {.seconds = 0.5};
    const SearchLimits counted = {.nodes = 900, .depth = 3};
    assert_true(settled("bot:5", NULL, timed).bot.limits.nodes == BOT_ALL_NODES);
    assert_int_equal(settled("bot:5", NULL, (SearchLimits){0}).bot.limits.nodes, 0);
    assert_int_equal(settled("bot:4", NULL, timed).bot.limits.nodes, 0);
    assert_int_equal(settled("bot:5", NULL, counted).bot.limits.nodes, 900);
    assert_int_equal(settled("bot:4", NULL, counted).bot.limits.depth, 0);
    assert_int_equal(settled("bot:4", "nodes=7", counted).bot.limits.nodes, 7);
    assert_int_equal(settled("uhp:x", "time=2", counted).limits.nodes, 0);
    assert_true(settled("bot:5", "nodes=7", timed).limits.seconds == 0);
}

TEST(the_cpu_clock_stands_still_while_a_thread_sleeps) {
    Stopwatch wall = stopwatch_start(TIME_WALL, 0.05, NULL);
    Stopwatch cpu = stopwatch_start(TIME_CPU, 0.05, NULL);
    while (!deadline_is_due(stopwatch_deadline(&wall)))
        poll(NULL, 0, 10);
    assert_false(deadline_is_due(stopwatch_deadline(&cpu)));
    while (!deadline_is_due(stopwatch_deadline(&cpu)))
        continue;
    assert_true(stopwatch_read(&cpu) >= 0.049);
}

TEST(the_wall_clock_leaves_out_a_pause_but_not_work) {
    Stopwatch watch = stopwatch_start(TIME_WALL, 0.28, NULL);
    poll(NULL, 0, 300);
    assert_false(deadline_is_due(stopwatch_deadline(&watch)));
    assert_true(stopwatch_read(&watch) < 0.28);
    for (Stopwatch work = stopwatch_start(TIME_CPU, 0.3, NULL);
         !deadline_is_due(stopwatch_deadline(&work));)
        continue;
    assert_true(deadline_is_due(stopwatch_deadline(&watch)));
}

TEST(random_plies_never_open_with_the_queen) {
    enter_scratch_folder();
    Outcome match = MATCH("hive", "random", "random", "--set=opening=free", "--games=60",
                          "--random-plies=2", "--ply-limit=3", "--save=all.pgn");
    assert_int_equal(match.status, 0);
    Text games = read_file("all.pgn");
    assert_int_equal(count_of(games.chars, "\n1. w"), 60);
    assert_int_equal(count_of(games.chars, "\n1. wQ") + count_of(games.chars, "\n2. bQ"), 0);
    text_destroy(&games);
}

TEST(a_terminal_gets_a_bar) {
    enter_scratch_folder();
    Terminal terminal =
        terminal_start(ARGUMENTS("match", "hive", "random", "random", "--games=100000"));
    terminal_expect(&terminal, "[....................] 0/100000");
    terminal_expect(&terminal, " left");
    terminal_type(&terminal, "\003");
    terminal_expect(&terminal, "random #1 scores");
    terminal_expect(&terminal, "the match was interrupted");
    assert_int_equal(terminal_finish(&terminal), 1);
}

TEST(mistakes_are_named) {
    static const char *const mistakes[][2] = {
        {"human", "cannot play a match"},    {"uhp:x", "only Hive"},
        {"--games=0", "--games takes"},      {"--move-time=fast", "--move-time takes seconds"},
        {"--nodes=-1", "--nodes takes"},     {"depth=0", "depth= takes"},
        {"target=100", "go after --set"},    {"option.Hash=1", "is built in"},
        {"--set=colour=red", "no option"},   {"--clock=sun", "wall or cpu"},
        {"--sprt=5,0", "ELO0 below ELO1"},   {"--sprt=0,5,0.1", "--sprt takes"},
        {"--sprt=0,5,nan,0.1", "ALPHA"},     {"--shard=0/2", "--shard takes"},
        {"--shard=3/2", "--shard takes"},    {"--shard=1/2", "needs --save"},
        {"--opening-plies=2", "--openings"}, {"--save=-", "takes a file"}};
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        assert_complaint(MATCH("triominos", "greedy", "random", mistakes[i][0]), 2, mistakes[i][1]);
    assert_complaint(MATCH("hive", "nodes=5", "greedy", "random"), 2, "must follow the player");
    assert_complaint(MATCH("hive", "greedy"), 2, "2");
    assert_complaint(MATCH("honeycombs-puzzle", "greedy", "--sprt=0,5"), 2, "against each other");
    assert_complaint(MATCH("--merge", "a.pgn", "--seed=3"), 2, "takes no --seed");
}

TEST(playouts_are_counted_for_every_game) {
    enter_scratch_folder();
    Text table = output_of(run_program("", ARGUMENTS("playouts", "--seconds=0.01")));
    for (int index = 0; game_at(index); index++) {
        const char *row = strstr(table.chars, game_at(index)->name);
        require(row);
        assert_true(strtod(row + strlen(game_at(index)->name), NULL) > 0);
    }
    text_destroy(&table);
    assert_complaint(run_program("", ARGUMENTS("playouts", "chess")), 2, "chess");
}

RUN(CASE(every_game_has_a_match_at_every_table_size), CASE(the_score_is_what_the_saved_games_show),
    CASE(a_seed_gives_the_same_games_whatever_the_jobs), CASE(a_set_draws_each_round_in_one_order),
    CASE(sets_share_an_opening_and_the_ply_limit_draws), CASE(openings_come_from_a_file_in_turn),
    CASE(the_sequential_test_stops_at_the_same_game_whatever_the_jobs),
    CASE(limits_go_to_those_they_are_meant_for),
    CASE(the_cpu_clock_stands_still_while_a_thread_sleeps),
    CASE(the_wall_clock_leaves_out_a_pause_but_not_work),
    CASE(random_plies_never_open_with_the_queen), CASE(a_terminal_gets_a_bar),
    CASE(mistakes_are_named), CASE(playouts_are_counted_for_every_game))
