/* `waggle play`, through pipes and in a terminal. */
#include "support/program.h"

#include <signal.h>
#include <time.h>

#define TURNS_DEAL                                                                         \
    "[Game \"honeycombs-turns\"]\nbag table bbdbfw\nbag p1 bbhfhd\nbag p1 bbhjjh\nbag p1 " \
    "bffdhd\nbag p2 dddjff\nbag p2 ddhfjh\nbag p2 ddhhff\n"

static Record saved(const char *path) {
    Text file = read_file(path);
    Record record = read_record(file.chars);
    text_destroy(&file);
    return record;
}

static int plies_in(const char *path) {
    Record record = saved(path);
    int plies = record.plies;
    record_destroy(&record);
    return plies;
}

static void assert_file_has(const char *path, const char *part) {
    Text file = read_file(path);
    assert_contains(file.chars, part);
    text_destroy(&file);
}

TEST(a_person_plays_each_game_to_its_end) {
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        Text input = {0};
        enter_scratch_folder();
        text_add(&input, "help\nmoves\nhint\n");
        for (int turn = 0; turn < 400; turn++)
            text_add(&input, !game->simultaneous    ? "1\n"
                             : turn < 5             ? "1\n"
                             : game->min_seats == 1 ? "done\n"
                                                    : "wait\n");
        Outcome outcome =
            run_program(input.chars, ARGUMENTS("play", game->name, "human", "bot:2", "--seed", "1",
                                               "--move-time", "0.2", "--save", "game.pgn"));
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, "Hint: ");
        assert_contains(outcome.out, "Game over: ");
        assert_lacks(outcome.out, "\033");
        Record record = saved("game.pgn");
        assert_true(standings_winners(&record.standings));
        record_destroy(&record);
        text_destroy(&input);
    }
}

TEST(refusals_points_undo_and_resuming) {
    enter_scratch_folder();
    write_file("game.pgn", "[Event \"club\"]\n" TURNS_DEAL "{dealt}\n");
    Outcome outcome =
        run_program("bffdhd@1,0\nbffdhd@0,-1\nundo\nundo\nsave copy.pgn\nbbhfhd@0,-1\n",
                    ARGUMENTS("play", "--resume", "game.pgn", "human", "random"));
    assert_int_equal(outcome.status, 0);
    assert_contains(
        outcome.out,
        "No: every side that touches must match, but the hive on side 5 would meet a bear.");
    assert_contains(outcome.out, "8. p1 bffdhd@0,-1: +1 for 1 match, +1 for the double power");
    assert_contains(outcome.out, "There is no move to take back.");
    assert_lacks(outcome.out, "ddhhff");
    assert_int_equal(plies_in("copy.pgn"), 7);
    assert_file_has("game.pgn", "[Event \"club\"]");
    assert_file_has("game.pgn", "{dealt}\n8. p1 bbhfhd@0,-1\n");
}

TEST(a_person_may_steal_from_a_bot) {
    enter_scratch_folder();
    write_file("game.pgn", TURNS_DEAL);
    Outcome outcome = run_program("bffdhd@0,-1\nbbhjjh@-1,1\n",
                                  ARGUMENTS("play", "--resume", "game.pgn", "human", "greedy"));
    assert_contains(outcome.out, "p1, out of turn> ");
    assert_contains(outcome.out, "p1 steals p2's turn");
}

TEST(the_end_of_input_keeps_the_game_and_the_menu_offers_it) {
    enter_scratch_folder();
    Outcome outcome =
        run_program("9\nhive\ntype=Base+X\ntype=Base+M\n7\n1\nwM\n", ARGUMENTS("play"));
    assert_int_equal(outcome.status, 0);
    char path[256];
    const char *advice = strstr(outcome.out, "--resume ");
    require(advice);
    advice += strlen("--resume ");
    require(scan_token(&advice, path, sizeof path));
    assert_int_equal(plies_in(path), 2);
    assert_contains(run_program("r\n1\n", ARGUMENTS("play")).out, "Black is bot:1");
    assert_int_equal(plies_in(path), 4);
}

TEST(saving_never_destroys_another_game) {
    enter_scratch_folder();
    write_file("old.pgn", "1. wQ\n");
    assert_int_equal(run_program("", ARGUMENTS("play", "hive", "--save", "old.pgn")).status, 0);
    assert_int_equal(plies_in("old.pgn~"), 1);
    write_file("two.pgn", "Base\nBase+M\n");
    assert_int_equal(run_program("wM\n", ARGUMENTS("play", "--resume", "two.pgn")).status, 0);
    assert_file_has("two.pgn", "Base\nBase+M\n");
    Outcome outcome = run_program("", ARGUMENTS("play", "hive", "--save", "no/such/folder.pgn"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot save to no/such/folder.pgn");
}

TEST(a_custom_tile_set_travels_in_the_record) {
    enter_scratch_folder();
    Text tiles = read_file(DATA "tiles.txt");
    memcpy(strstr(tiles.chars, "bbdbfw"), "wwwwww", 6);
    write_file("tiles.txt", tiles.chars);
    text_destroy(&tiles);
    assert_int_equal(run_program("", ARGUMENTS("play", "honeycombs-puzzle", "greedy", "--tiles",
                                               "tiles.txt", "--save", "game.pgn"))
                         .status,
                     0);
    assert_file_has("game.pgn", "[Options \"tiles=wwwwww,bbdbhh,bbhfhd:extra,");
    assert_int_equal(plies_in("game.pgn"), 53);
}

TEST(another_engine_can_play_but_a_record_cannot_start_one) {
    enter_scratch_folder();
    Outcome outcome =
        run_program("wS1\n", ARGUMENTS("play", "hive", "human", ("uhp:'" PROGRAM "' uhp"),
                                       "--move-time", "0.05", "--save", "game.pgn"));
    assert_int_equal(outcome.status, 0);
    assert_int_equal(plies_in("game.pgn"), 2);
    assert_contains(run_program("1\n", ARGUMENTS("play", "--resume", "game.pgn")).out,
                    "Black is human, in place of uhp:");
    assert_int_equal(plies_in("game.pgn"), 3);

    write_file("liar", "echo ok; while read -r line; do echo bQ; echo ok; done\n");
    outcome = run_program("wS1\n",
                          ARGUMENTS("play", "hive", "human", "uhp:sh liar", "--save", "lied.pgn"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "the engine chose bQ");
    assert_int_equal(plies_in("lied.pgn"), 1);
    assert_contains(run_program("", ARGUMENTS("play", "hive", "human", "uhp:./missing")).err,
                    "cannot start");
}

#define SHUFFLE ";wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-"

TEST(play_goes_on_when_an_engine_sees_a_draw) {
    enter_scratch_folder();
    write_file("game.pgn",
               "[Options \"repetition=off\"]\nwQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE SHUFFLE);
    Outcome outcome =
        run_program("", ARGUMENTS("play", "--resume", "game.pgn", ("uhp:'" PROGRAM "' uhp"),
                                  "human", "--move-time", "0.05"));
    assert_int_equal(outcome.status, 0);
    assert_int_equal(plies_in("game.pgn"), 17);
}

TEST(tab_completes_and_ctrl_c_saves) {
    enter_scratch_folder();
    Terminal terminal =
        terminal_start(ARGUMENTS("play", "hive", "human", "human", "--save", "game.pgn"));
    assert_contains(terminal_expect(&terminal, "White> "), "\033[0;");
    terminal_type(&terminal, "wa1\t\r");
    terminal_expect(&terminal, "1. White wA1");
    terminal_expect(&terminal, "Black> ");
    terminal_type(&terminal, "bQ\t\t");
    terminal_expect(&terminal, "bQ wA1\\");
    terminal_type(&terminal, "\\\t\r");
    terminal_expect(&terminal, "2. Black bQ \\wA1");
    terminal_expect(&terminal, "White> ");
    terminal_type(&terminal, "\003");
    terminal_expect(&terminal, "The game is saved");
    assert_int_equal(terminal_finish(&terminal), 0);
    assert_int_equal(plies_in("game.pgn"), 2);
}

TEST(no_color_is_respected_and_a_kill_loses_nothing) {
    enter_scratch_folder();
    setenv("NO_COLOR", "1", 1);
    Terminal terminal =
        terminal_start(ARGUMENTS("play", "hive", "human", "random", "--save", "game.pgn"));
    terminal_expect(&terminal, "White> ");
    terminal_type(&terminal, "wQ\r");
    assert_lacks(terminal_expect(&terminal, "White> "), "\033[0;");
    kill(terminal.process, SIGKILL);
    terminal_finish(&terminal);
    assert_int_equal(plies_in("game.pgn"), 2);
}

TEST(two_people_do_not_see_each_others_hands) {
    enter_scratch_folder();
    setenv("NO_COLOR", "1", 1);
    write_file("game.pgn", TURNS_DEAL);
    Terminal terminal = terminal_start(ARGUMENTS("play", "--resume", "game.pgn"));
    assert_lacks(terminal_expect(&terminal, "press Enter. "), "holds");
    terminal_type(&terminal, "\r");
    const char *seen = terminal_expect(&terminal, "p1> ");
    assert_contains(seen, "bbhjjh");
    assert_lacks(seen, "dddjff");
    terminal_type(&terminal, "p2 dddjff@0,-1\r");
    terminal_expect(&terminal, "You cannot move for p2");
    terminal_type(&terminal, "bffdhd@0,-1\r");
    terminal_expect(&terminal, "\033[2J\033[3J");
    seen = terminal_expect(&terminal, "press Enter. ");
    assert_contains(seen, "8. p1 bffdhd@0,-1");
    assert_lacks(seen, "holds");
    assert_lacks(seen, "bag p1");
    terminal_type(&terminal, "\r");
    seen = terminal_expect(&terminal, "p2> ");
    assert_contains(seen, "dddjff");
    assert_lacks(seen, "bbhjjh");
    terminal_type(&terminal, "\004");
    assert_int_equal(terminal_finish(&terminal), 0);
}

TEST(only_enter_shows_the_next_hand) {
    const char *games[] = {"honeycombs-turns", "triominos"};
    const char *slips[] = {"help\r", "board\r", "moves\r",     "hint\r",
                           "1\r",    "pass\r",  "dddjff@9,9\r"};
    setenv("NO_COLOR", "1", 1);
    for (int game = 0; game < COUNT_OF(games); game++) {
        enter_scratch_folder();
        Terminal terminal = terminal_start(ARGUMENTS("play", games[game], "human", "human"));
        terminal_expect(&terminal, "press Enter. ");
        for (int slip = 0; slip < COUNT_OF(slips); slip++) {
            terminal_type(&terminal, slips[slip]);
            const char *seen = terminal_expect(&terminal, "press Enter. ");
            assert_lacks(seen, "holds");
            assert_lacks(seen, "No:");
            assert_lacks(seen, "1) ");
            assert_lacks(seen, "Hint:");
        }
        terminal_type(&terminal, "\r");
        assert_contains(terminal_expect(&terminal, "> "), "holds");
        terminal_type(&terminal, "\004");
        assert_int_equal(terminal_finish(&terminal), 0);
    }
}

/* The tile that p1 has drawn after its first lay, once these lines are typed. */
static Move first_draw(const char *lines, const char *opponent) {
    write_file("game.pgn", TURNS_DEAL);
    run_program(lines, ARGUMENTS("play", "--resume", "game.pgn", "human", opponent, "--seed", "1"));
    Record record = saved("game.pgn");
    require(record.plies >= 9);
    Move draw = record.nodes[9].ply.move;
    record_destroy(&record);
    return draw;
}

TEST(undo_tells_nobody_what_another_will_draw) {
    const char *once = "bffdhd@0,-1\n";
    const char *twice = "bffdhd@0,-1\nundo\nbffdhd@0,-1\n";
    enter_scratch_folder();
    assert_int_equal(first_draw(once, "random"), first_draw(twice, "random"));
    assert_int_not_equal(first_draw(once, "human"), first_draw(twice, "human"));
}

TEST(undo_stops_where_hands_were_shown) {
    Text input = {0};
    enter_scratch_folder();
    for (int turn = 0; turn < 200; turn++)
        text_add(&input, "1\nundo\n1\n");
    Outcome outcome =
        run_program(input.chars, ARGUMENTS("play", "triominos", "human", "human", "--seed", "1"));
    assert_contains(outcome.out, "its hands have been shown");
    text_destroy(&input);
}

/* The minutes on a seat's clock, where it was last shown. */
static int minutes_left(const char *out, const char *seat) {
    const char *line = NULL;
    for (; (out = strstr(out, "Clocks:")); out++)
        line = out;
    require(line && strstr(line, seat));
    return (int)strtol(strstr(line, seat) + strlen(seat), NULL, 10);
}

TEST(a_turn_earns_one_increment_however_many_tiles_it_draws) {
    enter_scratch_folder();
    Outcome outcome = run_program("1\ndraw\ndraw\n", ARGUMENTS("play", "triominos", "human",
                                                               "greedy", "--set=rules=european",
                                                               "--seed=1", "--clock=10.9+180"));
    assert_lacks(outcome.out, "No: ");
    assert_int_equal(minutes_left(outcome.out, "p1"), 13);
    assert_int_equal(minutes_left(outcome.out, "p2"), 13);
    assert_contains(run_program("", ARGUMENTS("play", "hive", "--clock=0+5")).err, "such as 5+3");
    assert_contains(run_program("", ARGUMENTS("play", "honeycombs-race", "--clock=5")).err,
                    "takes no --clock");
}

/* The clock has 6 milliseconds. */
TEST(a_person_loses_on_time_and_a_bot_never_does) {
    enter_scratch_folder();
    Outcome bots = run_program("", ARGUMENTS("play", "radioactive-bees", "bot:5", "bot:5",
                                             "--set=side=4", "--seed=1", "--clock=0.0001"));
    assert_contains(bots.out, "Game over: ");
    assert_lacks(bots.out, "out of time");

    Terminal terminal = terminal_start(ARGUMENTS("play", "radioactive-bees", "human", "bot:1",
                                                 "bot:1", "--clock=0.0001", "--save=game.pgn"));
    terminal_expect(&terminal, "p1> ");
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    terminal_type(&terminal, "1\n");
    terminal_expect(&terminal, "p1 has run out of time");
    assert_int_equal(terminal_finish(&terminal), 0);
    assert_file_has("game.pgn", "[Termination \"time\"]");
    Record record = saved("game.pgn");
    assert_int_equal(standings_winners(&record.standings), set_of(1) | set_of(2));
    assert_int_equal(record.plies, 0);
    record_destroy(&record);
}

RUN(CASE(a_turn_earns_one_increment_however_many_tiles_it_draws),
    CASE(a_person_loses_on_time_and_a_bot_never_does),
    CASE(play_goes_on_when_an_engine_sees_a_draw), CASE(only_enter_shows_the_next_hand),
    CASE(undo_tells_nobody_what_another_will_draw), CASE(undo_stops_where_hands_were_shown),
    CASE(a_person_plays_each_game_to_its_end), CASE(refusals_points_undo_and_resuming),
    CASE(a_person_may_steal_from_a_bot),
    CASE(the_end_of_input_keeps_the_game_and_the_menu_offers_it),
    CASE(saving_never_destroys_another_game), CASE(a_custom_tile_set_travels_in_the_record),
    CASE(another_engine_can_play_but_a_record_cannot_start_one),
    CASE(tab_completes_and_ctrl_c_saves), CASE(no_color_is_respected_and_a_kill_loses_nothing),
    CASE(two_people_do_not_see_each_others_hands))
