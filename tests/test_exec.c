/* `exec:COMMAND`, in matches and in the terminal. */
#include "protocol/position.h"
#include "support/matches.h"

#include <jansson.h>

#define BOT "exec:sh bot"

/* A shell's bot, which notes each question in `heard`. `$first` is the text of its first move. */
static void write_bot(const char *answer) {
    Text script = {0};
    text_printf(&script,
                "while read -r line; do printf '%%s\\n' \"$line\" >>heard\n"
                "  first=null\n"
                "  case $line in *'\"moves\":[{'*)\n"
                "    first=$(printf %%s \"$line\" | sed "
                "'s/.*\"moves\":.{\"text\":\\(\"[^\"]*\"\\).*/\\1/');;\n"
                "  esac\n  %s\ndone\n",
                answer);
    enter_scratch_folder();
    write_file("bot", script.chars);
    text_destroy(&script);
}

#define PLAY_FIRST "printf '{\"move\":%s}\\n' \"$first\""

static json_t *read_questions(void) {
    Text heard = read_file("heard");
    json_t *questions = json_array();
    for (char *line = strtok(heard.chars, "\n"); line; line = strtok(NULL, "\n"))
        require(!json_array_append_new(questions, json_loads(line, 0, NULL)));
    text_destroy(&heard);
    return questions;
}

static int number_in(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

/* The table is made up afresh around all that the seat cannot see, and must give the same JSON. */
static void assert_from_view(const Record *record, const json_t *question) {
    Table table;
    int seat = number_in(question, "seat");
    Random random = random_stream(7, 0);
    require(record_to_table(record, 0, &table, NULL));
    table_rewind(&table, number_in(question, "ply"));
    if (table.game->conceal) {
        table.game->conceal(table.state, seat);
        table.game->sample(table.state, &random);
    }
    Text text = {0};
    Json json = {.text = &text};
    json_open(&json, NULL);
    write_position(&table, seat, &listed, &json);
    json_close(&json);
    json_t *position = json_loads(text.chars, 0, NULL);
    assert_true(json_equal(json_object_get(position, "view"), json_object_get(question, "view")));
    assert_int_equal(json_array_size(json_object_get(position, "moves")),
                     json_array_size(json_object_get(question, "moves")));
    assert_int_equal(json_is_true(json_object_get(question, "must")),
                     set_has(table_turn(&table).must, seat));
    json_decref(position);
    text_destroy(&text);
    table_destroy(&table);
}

/* Its logs, end to end, are the seats' plies so far, each once. */
static void assert_log_follows(const Record *record, const json_t *question, int *told) {
    const json_t *log = json_object_get(question, "log");
    Table table;
    size_t entry = 0;
    require(record_to_table(record, 0, &table, NULL));
    for (; *told < number_in(question, "ply"); ++*told)
        if (table.log[*told].actor != ACTOR_BAG)
            assert_int_equal(number_in(json_array_get(log, entry++), "ply"), *told + 1);
    assert_int_equal(json_array_size(log), entry);
    table_destroy(&table);
}

TEST(it_plays_every_game_and_is_told_only_what_its_seat_knows) {
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        write_bot(PLAY_FIRST);
        Outcome match =
            MATCH(game->name, BOT, "time=20", "random", "--games=1", "--save=all.pgn", "--json",
                  game->hides_hands || game->time_limit ? "--ply-limit=70" : "--ply-limit=20");
        assert_complaint(match, 0, "1 game");
        assert_int_equal(count_of(match.out, "\"faults\":0"), 2);
        Record record = saved_game("all.pgn", 1);
        json_t *questions = read_questions();
        int told = 0;
        assert_true(json_array_size(questions) > 0);
        for (size_t i = 0; i < json_array_size(questions); i++) {
            const json_t *question = json_array_get(questions, i);
            assert_int_equal(json_is_true(json_object_get(question, "fresh")), i == 0);
            assert_true(json_number_value(json_object_get(question, "seconds")) == 20);
            assert_from_view(&record, question);
            assert_log_follows(&record, question, &told);
        }
        json_decref(questions);
        record_destroy(&record);
    }
}

TEST(it_may_move_out_of_turn_or_let_the_chance_go) {
    for (int takes = 0; takes < 2; takes++) {
        write_bot(takes ? PLAY_FIRST
                        : "case $line in *'\"must\":false'*) first=null;; esac; " PLAY_FIRST);
        Outcome match = MATCH("honeycombs-turns", BOT, "time=20", "greedy", "--games=1", "--seed=2",
                              "--save=all.pgn");
        assert_lacks(match.err, "loses");
        Record record = saved_game("all.pgn", 1);
        json_t *questions = read_questions();
        Table table;
        int offers = 0;
        int taken = 0;
        require(record_to_table(&record, 0, &table, NULL));
        for (size_t i = 0; i < json_array_size(questions); i++) {
            const json_t *question = json_array_get(questions, i);
            bool offered = json_is_false(json_object_get(question, "must"));
            offers += offered;
            taken += offered && table.log[number_in(question, "ply")].actor == 0;
        }
        assert_true(offers > 0);
        assert_int_equal(taken, takes ? offers : 0);
        table_destroy(&table);
        json_decref(questions);
        record_destroy(&record);
    }
}

TEST(it_builds_in_the_race_and_the_puzzle) {
    static const char lay_one[] =
        "case $line in *'\"fresh\":true'*) printf '%s\\n' \"$line\" |"
        " sed 's/.*\"hand\":.{\"face\":\"\\([a-z]*\\)\".*/\\1@0,0/';; *) echo null;; esac";
    write_bot(lay_one);
    Outcome played =
        run_program("", ARGUMENTS("play", "honeycombs-puzzle", BOT, "--save=puzzle.pgn"));
    assert_contains(played.out, "Game over");
    Text puzzle = read_file("puzzle.pgn");
    assert_contains(puzzle.chars, "@0,0\n2. p1 done");
    played = run_program(
        "", ARGUMENTS("play", "honeycombs-race", BOT, BOT, "--set=rounds=1", "--save=race.pgn"));
    assert_contains(played.out, "Game over");
    Text race = read_file("race.pgn");
    assert_int_equal(count_of(race.chars, "@0,0"), 2);
    assert_contains(race.chars, "clock stop");
    text_destroy(&puzzle);
    text_destroy(&race);
}

TEST(a_move_may_be_written_in_any_usual_way) {
    static const char *const answers[] = {"wG1", "\"wG1\"", "{\"text\":\"wG1\",\"x\":1}",
                                          " {\"move\": \"wG1\"}\r"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        write_bot("cat answer");
        char line[64];
        snprintf(line, sizeof line, "%s\n", answers[i]);
        write_file("answer", line);
        Outcome played =
            run_program("quit\n", ARGUMENTS("play", "hive", BOT, "human", "--save=game.pgn"));
        assert_int_equal(played.status, 0);
        assert_contains(played.out, "wG1");
    }
}

TEST(a_fault_loses_the_game_as_an_engines_does) {
    static const char *const faults[][3] = {
        {"echo no cheese >&2; exit", "death", "after writing: no cheese"},
        {"printf 'thinking\\ndraw\\n'", "flood", "more than one line"},
        {"cat /dev/zero", "flood", "too much"},
        {"echo 999@0,0", "illegal", "the engine chose 999@0,0"},
        {"echo bag p1 000", "illegal", "the engine chose bag"},
        {"echo null", "illegal", "had to move"},
        {"echo '{\"mov\":1}'", "illegal", "or null"},
        {"echo", "illegal", "or null"},
        {":", "hang", "flush"},
        {"case $line in *'\"fresh\":false'*) sleep 0.3;; esac; " PLAY_FIRST, "time",
         "over a move of 0.01 s"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        write_bot(faults[i][0]);
        Outcome match = MATCH("triominos", BOT, "name=mock", "random", "random", "--games=1",
                              "--move-time=0.01", "--margin=0.01",
                              same_text(faults[i][1], "hang") ? "--timeout=0.2" : "--timeout=30",
                              "--save=all.pgn", "--json");
        assert_complaint(match, 0, "game 1: mock loses: ");
        assert_contains(match.err, faults[i][2]);
        assert_int_equal(count_of(match.out, "\"score\":0.5"), 2);
        Text result = output_of(match);
        assert_string_equal(MATCH("--merge", "all.pgn", "--json").out, result.chars);
        Record record = saved_game("all.pgn", 1);
        assert_string_equal(record_tag(&record, "Fault"), faults[i][1]);
        record_destroy(&record);
        text_destroy(&result);
    }
}

TEST(a_fault_ends_a_puzzle_and_is_counted) {
    write_bot("exit");
    assert_complaint(MATCH("honeycombs-puzzle", BOT, "--games=1"), 0, "ends the game");
    Text result = output_of(
        MATCH("honeycombs-puzzle", "random", BOT, "--games=2", "--save=all.pgn", "--json"));
    assert_contains(result.chars, "\"faults\":0},{");
    assert_contains(result.chars, "\"faults\":2}]");
    assert_string_equal(MATCH("--merge", "all.pgn", "--json").out, result.chars);
    text_destroy(&result);
}

TEST(a_bad_command_is_named_and_no_record_starts_a_program) {
    write_bot("exit");
    assert_complaint(MATCH("triominos", "exec:", "random"), 2, "exec: needs");
    assert_complaint(MATCH("triominos", "exec:./nothing", "random"), 1, "cannot start './nothing'");
    assert_complaint(MATCH("triominos", BOT, "option.A=1", "random"), 2, "in its command");
    assert_complaint(run_program("", ARGUMENTS("play", "hive", BOT, "random", "--save=game.pgn")),
                     1, "the engine stopped");
    assert_contains(run_program("quit\n", ARGUMENTS("play", "--resume=game.pgn")).out,
                    "human, in place of exec:");
}

RUN(CASE(it_plays_every_game_and_is_told_only_what_its_seat_knows),
    CASE(it_may_move_out_of_turn_or_let_the_chance_go), CASE(it_builds_in_the_race_and_the_puzzle),
    CASE(a_move_may_be_written_in_any_usual_way), CASE(a_fault_loses_the_game_as_an_engines_does),
    CASE(a_fault_ends_a_puzzle_and_is_counted),
    CASE(a_bad_command_is_named_and_no_record_starts_a_program))
