#include "support/matches.h"

#include <unistd.h>

#define ENGINE "'" PROGRAM "' uhp"
#define AGAINST_MOCK \
    "hive", "uhp:sh mock", "name=mock", "random", "--games=2", "--ply-limit=12", "--json"

/* An engine that does something of its own when it is asked for a move. With `once`, it is a good
 * engine whenever it is started again. */
static void write_mock(const char *misdeed, bool once) {
    Text script = {0};
    text_printf(&script,
                "if [ -e started ]; then exec " ENGINE "; fi\n%s\necho ok\n"
                "while read -r line; do case $line in bestmove*) %s;; esac; echo ok; done\n",
                once ? "touch started" : "", misdeed);
    write_file("mock", script.chars);
    text_destroy(&script);
}

/* Our own engine, with each command noted in `heard` and put to a shell's `case` first. */
static void write_filter(const char *cases) {
    Text script = {0};
    text_printf(&script,
                "exec 3>&1\nwhile read -r line; do\n"
                "  printf '%%s\\n' \"$line\" >>heard\n"
                "  case $line in %s esac\n"
                "  printf '%%s\\n' \"$line\"\n"
                "done | " ENGINE "\n",
                cases);
    write_file("mock", script.chars);
    text_destroy(&script);
}

static void assert_forfeit(int round, const char *fault, const char *reason) {
    Record record = saved_game("all.pgn", round);
    assert_string_equal(record_tag(&record, "Fault"), fault);
    assert_contains(record_tag(&record, "Termination"), reason);
    assert_int_equal(standings_winners(&record.standings), set_of(round % 2));
    record_destroy(&record);
}

TEST(a_fault_loses_one_game_and_the_engine_is_restarted) {
    static const char *const faults[][3] = {
        {"exit", "death", "the engine stopped"},
        {"echo out of cheese >&2; kill -9 $$", "death", "after writing: out of cheese"},
        {"yes thinking", "flood", "wrote too much"},
        {"echo 'wQ bA3-'", "illegal", "the engine chose wQ bA3-"},
        {"printf '\\033[2J\"]\\n'", "illegal", "the engine chose ?"},
        {":", "illegal", "the engine chose"},
        {"echo err no", "refusal", "the engine answered: err no"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        enter_scratch_folder();
        write_mock(faults[i][0], true);
        Outcome match = MATCH(AGAINST_MOCK, "--depth=1", "--save=all.pgn");
        assert_complaint(match, 0, "game 1: mock loses: ");
        assert_true(match_figure(match, "losses") == 1 && match_figure(match, "draws") == 1);
        assert_contains(match.out, "{\"name\":\"mock\",\"score\":0.25,\"faults\":1}");
        assert_forfeit(1, faults[i][1], faults[i][2]);
        Text result = output_of(match);
        assert_string_equal(MATCH("--merge", "all.pgn", "--json").out, result.chars);
        text_destroy(&result);
    }
}

TEST(a_hung_engine_loses_however_it_hangs) {
    static const char *const hangs[] = {"sleep 600", "yes noise >&2"};
    for (int i = 0; i < COUNT_OF(hangs); i++) {
        enter_scratch_folder();
        write_mock(hangs[i], false);
        Outcome match = MATCH(AGAINST_MOCK, "--depth=1", "--timeout=0.2", "--save=all.pgn");
        assert_complaint(match, 0, "Faults of mock: hang 2.");
        assert_lacks(match.err, "noise");
        assert_true(match_figure(match, "score") == 0);
        assert_forfeit(2, "hang", "did not answer in time");
    }
}

TEST(an_engine_that_never_greets_loses_even_before_the_first_ply) {
    enter_scratch_folder();
    write_file("mock", "exit\n");
    assert_complaint(MATCH(AGAINST_MOCK, "--random-plies=0", "--save=all.pgn"), 0, "death 2");
    assert_forfeit(1, "death", "stopped");
    assert_contains(MATCH("--merge", "all.pgn").out, "Faults of mock: death 2.");
}

TEST(a_late_move_loses_on_time) {
    enter_scratch_folder();
    write_filter("bestmove*) sleep 0.1;;");
    Outcome match = MATCH(AGAINST_MOCK, "--move-time=0.01", "--margin=0.05", "--save=all.pgn");
    assert_complaint(match, 0, "Faults of mock: time 2.");
    assert_forfeit(1, "time", "over a move of 0.01 s");
    match = MATCH(AGAINST_MOCK, "--move-time=0.01", "--margin=30", "--ply-limit=6");
    assert_true(match_figure(match, "draws") == 2);
}

/* The engine's script stops the match that started it, for longer than the margin and the timeout.
 * It answers meanwhile, as under Ctrl-Z, or only afterwards, as if it had been stopped too. */
TEST(a_pause_of_the_match_costs_an_engine_nothing) {
    static const char *const pauses[] = {
        "bestmove*) kill -STOP $PPID; (sleep 1.3; kill -CONT $PPID) >&2 & ;;",
        "bestmove*) kill -STOP $PPID; sleep 1.3; kill -CONT $PPID;;"};
    for (int i = 0; i < COUNT_OF(pauses); i++) {
        enter_scratch_folder();
        write_filter(pauses[i]);
        Outcome match = MATCH("hive", "uhp:sh mock", "random", "--games=1", "--ply-limit=5",
                              "--move-time=0.01", "--margin=1", "--timeout=1.2", "--json");
        assert_lacks(match.err, "loses");
        assert_true(match_figure(match, "draws") == 1);
    }
}

TEST(an_option_that_the_engine_ignores_stops_the_match) {
    static const char *const ignored[][2] = {
        {"'options set'*) line='options get Hash';;", "the engine has it at 32"},
        {"'options set'*) echo ok >&3; continue;;", "the engine has it at 32"},
        {"'options set'*) line='options set Hash 6';;", "the engine has it at 6"},
        {"options*) echo ok >&3; continue;;", "the engine shows no such option"}};
    for (int i = 0; i < COUNT_OF(ignored); i++) {
        enter_scratch_folder();
        write_filter(ignored[i][0]);
        Outcome match = MATCH("hive", "uhp:sh mock", "option.Hash=64", "random");
        assert_complaint(match, 1, "does not take option.Hash=64");
        assert_contains(match.err, ignored[i][1]);
    }
    write_filter("");
    Outcome match =
        MATCH("hive", "uhp:sh mock", "option.hash=08", "option.reportintermediatebestmoves=true",
              "random", "--depth=1", "--games=1", "--ply-limit=6");
    assert_int_equal(match.status, 0);
}

static void assert_heard(const char *part, int times) {
    Text heard = read_file("heard");
    assert_int_equal(count_of(heard.chars, part), times);
    text_destroy(&heard);
}

TEST(an_engine_hears_its_options_its_limits_and_each_move_once) {
    enter_scratch_folder();
    write_filter("'bestmove nodes'*) line='bestmove depth 1';;");
    Outcome match = MATCH("hive", "random", "uhp:sh mock", "option.repetition=off", "nodes=500",
                          "--depth=3", "--games=2", "--ply-limit=12", "--json");
    assert_true(match_figure(match, "draws") == 2);
    assert_heard("options set repetition off\n", 1);
    assert_heard("newgame ", 2);
    assert_heard("bestmove nodes 500\n", 8);
    assert_heard("play ", 12);
    assert_complaint(MATCH("hive", "random", "uhp:sh mock", "option.Colour=red"), 1,
                     "does not take option.Colour=red");
}

TEST(an_engine_is_told_the_time_in_the_form_that_it_takes) {
    enter_scratch_folder();
    write_filter("'bestmove time '*.*) echo 'err no' >&3; echo ok >&3; continue;;");
    assert_true(match_figure(MATCH(AGAINST_MOCK, "--move-time=0.01", "--margin=30"), "draws") == 2);
    assert_heard("bestmove time 00:00:00.010\n", 1);
    assert_heard("bestmove seconds 0.010\n", 8);
}

TEST(no_shell_reads_a_command) {
    enter_scratch_folder();
    write_file("my mock", "printf '<%s>' \"$@\" >heard\nexec " ENGINE "\n");
    Outcome match = MATCH("hive", "uhp:sh 'my mock' $HOME \"a b\" ; touch x >y", "random",
                          "--depth=1", "--games=1", "--ply-limit=6");
    assert_int_equal(match.status, 0);
    assert_heard("<$HOME><a b><;><touch><x><>y>", 1);
    assert_true(access("x", F_OK) && access("y", F_OK));
    assert_complaint(MATCH("hive", "uhp:./missing", "random"), 1, "cannot start './missing'");
    assert_complaint(MATCH("hive", "uhp:sh 'my mock", "random"), 1, "quote that is not closed");
}

RUN(CASE(a_fault_loses_one_game_and_the_engine_is_restarted),
    CASE(a_hung_engine_loses_however_it_hangs),
    CASE(an_engine_that_never_greets_loses_even_before_the_first_ply),
    CASE(a_late_move_loses_on_time), CASE(a_pause_of_the_match_costs_an_engine_nothing),
    CASE(an_option_that_the_engine_ignores_stops_the_match),
    CASE(an_engine_hears_its_options_its_limits_and_each_move_once),
    CASE(an_engine_is_told_the_time_in_the_form_that_it_takes), CASE(no_shell_reads_a_command))
