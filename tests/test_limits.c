/* The limits of docs/limits.md, but for the server's. The program runs under a cap on its memory
 * and its CPU time, which ends it with another status than a refusal's. */
#include "support/program.h"

#include "uhp/engine.h"

/* ASan reserves terabytes of addresses, so under it the cap is on the memory that is in use. */
#if SANITIZED
#define CAPS "ulimit -t 10; export ASAN_OPTIONS=exitcode=99:hard_rss_limit_mb=600; "
#else
#define CAPS "ulimit -t 3; ulimit -v 200000; "
#endif

#define HIVE "[GameType \"Base\"]\n1. wQ\n"
#define OPENED "Base;InProgress;White[3];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-"
#define SHUFFLE ";wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-"

/* Runs a line of the shell, in which `waggle` is the program. Its errors join its output. */
static Outcome run_capped(const char *input, const char *line) {
    Text script = {0};
    text_printf(&script, CAPS "waggle() { '%s' \"$@\" 2>&1; }; %s", PROGRAM, line);
    Outcome outcome = run_program(input, (const char *[]){"/bin/sh", "-c", script.chars, NULL});
    text_destroy(&script);
    return outcome;
}

static void assert_outcome(const char *input, const char *line, int status, const char *words) {
    Outcome outcome = run_capped(input, line);
    if (outcome.status != status || !strstr(outcome.out, words))
        fail_with("%.200s\ngave %d, not %d and '%s':\n%.400s", line, outcome.status, status, words,
                  outcome.out);
}

/* Good until the next call. A `#` in the piece becomes its number. */
static const char *repeated(const char *start, const char *piece, int times, const char *end) {
    static Text text;
    const char *mark = strchr(piece, '#');
    text_clear(&text);
    text_add(&text, start);
    for (int i = 0; i < times; i++) {
        if (mark)
            text_printf(&text, "%.*s%d%s", (int)(mark - piece), piece, i, mark + 1);
        else
            text_add(&text, piece);
    }
    text_add(&text, end);
    return text.chars;
}

TEST(records_are_read_at_each_limit_and_refused_past_it) {
    static const struct {
        const char *start, *piece;
        int most;
        const char *end, *code;
    } limits[] = {
        {"", "[Tag# \"x\"]\n", RECORD_TAGS_MAX, "", "too-many-tags"},
        {HIVE, "()", PLIES_MAX, "", "too-many-variations"},
        {"(;GM[27]", "()", PLIES_MAX, ")", "too-many-variations"},
        {HIVE, "(wS1)", PLIES_MAX - 1, "", "too-many-plies"},
        {OPENED, SHUFFLE, PLIES_MAX / 4 - 1, "", "too-many-plies"},
    };
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(limits); i++)
        for (int past = SANITIZED; past <= 1; past++)
            assert_outcome(
                repeated(limits[i].start, limits[i].piece, limits[i].most + past, limits[i].end),
                "waggle replay -", past, past ? limits[i].code : ": hive, ");
    assert_outcome(repeated(HIVE, "(wQ", RECORD_NESTING_MAX + 1, ""), "waggle replay -", 1,
                   "too-deep");
    assert_outcome(repeated("(;GM[27]", "(", RECORD_NESTING_MAX + 1, ""), "waggle replay -", 1,
                   "too-deep");
}

TEST(a_game_or_a_tile_file_that_is_too_large_is_refused) {
    enter_scratch_folder();
    assert_outcome(repeated("wQ {", "abc\n", GAME_BYTES_MAX / 4 - 1, "}"), "waggle replay -", 1,
                   "too-large");
    assert_outcome("", "yes '# a remark without end' | waggle solve --tiles -", 1, "too-large");
    assert_outcome("", "(cat '" DATA "tiles.txt'; yes ffffff) | waggle solve --tiles -", 1,
                   "too-many-tiles");
}

/* Each would take minutes if the line were searched again from every piece. */
TEST(long_lines_are_read_in_one_pass) {
    static const char *const shapes[][2] = {{HIVE "2. bQ wQ ", "{}[a "},
                                            {HIVE "2. bQ wQ ", "{}Base "},
                                            {"[Game \"x\"]", "{}[a \"\"]"},
                                            {"[White ", "\" "},
                                            {"(;GM[27]", "C[]"}};
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(shapes); i++)
        assert_outcome(repeated(shapes[i][0], shapes[i][1], SANITIZED ? 10000 : 300000, ""),
                       "waggle replay --json - >all; tail -n 1 all", 0, "\"file\"");
}

TEST(options) {
    static const char *const refusals[][2] = {
        {"triominos random random --set target=10001", "1 to 10000"},
        {"honeycombs-race random random --set rounds=101", "1 to 100"},
        {"honeycombs-race random random --set minutes=1441", "1 to 1440"},
        {"radioactive-bees random random --set side=6", "3 to 5"},
        {"radioactive-bees random random --set values=0,10001", "0 to 10000"},
        {"radioactive-bees random random --set values=1,2,3,4,5,6,7,8,9", "2 to 8 numbers"},
        {"triominos random random --set target=$(printf %01024d 1)", "1 to 1023 characters"},
    };
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(refusals); i++)
        assert_outcome("", repeated("waggle match ", refusals[i][0], 1, ""), 2, refusals[i][1]);
}

TEST(flags) {
#define MATCH "waggle match hive random random "
    static const char *const refusals[][2] = {
        {MATCH "--games 10000001", "to 10000000"},
        {MATCH "--jobs 1025", "to 1024"},
        {MATCH "--shard 1/100001", "--shard"},
        {MATCH "--move-time 86401", "up to 86400"},
        {MATCH "--depth 1001", "to 1000"},
        {MATCH "--ply-limit 100001", "to 100000"},
        {MATCH "--sprt 0,1201", "1200"},
        {MATCH "$(yes random | head -n 31)", "at most 32 players"},
        {MATCH "$(yes -- --set=type=Base | head -n 33)", "at most 32 times"},
        {"waggle match hive random uhp:true $(yes option.A=1 | head -n 33)", "at most 32"},
        {"waggle play hive random random --move-time 86401", "up to 86400"},
        {"waggle perft 21", "0 to 20"},
        {"waggle serve --workers 257", "to 256"},
        {"waggle serve --max-tables 1000001", "to 1000000"},
        {"waggle serve --max-connections 1000001", "to 1000000"},
        {"waggle serve --max-uploads 1000001", "to 1000000"},
        {"waggle serve $(yes -- --origin=http://localhost | head -n 9)", "at most 8 times"},
    };
    enter_scratch_folder();
    for (int i = 0; i < COUNT_OF(refusals); i++)
        assert_outcome("", refusals[i][0], 2, refusals[i][1]);
}

TEST(other_engines) {
    enter_scratch_folder();
    assert_outcome("", repeated("waggle match hive random 'uhp:true", " x", 64, "'"), 1,
                   "at most 64 words");
    assert_outcome("", "waggle match hive random uhp:yes --games 2", 0, "wrote too much");
}

TEST(names_and_typed_lines_are_cut_short) {
    enter_scratch_folder();
    Outcome outcome = run_capped("", repeated("waggle match hive random random name=", "n", 63,
                                              "X --games 2 --ply-limit 4 --json"));
    assert_contains(outcome.out, repeated("\"", "n", 60, "...\""));
    outcome = run_capped(repeated("wQ", " ", 4094, "junk\nquit\n"),
                         "waggle play hive human human --save a.pgn >/dev/null; cat a.pgn");
    assert_contains(outcome.out, "1. wQ");
}

TEST(our_engine_goes_on_after_each_refusal) {
    enter_scratch_folder();
    assert_outcome(repeated("info", " ", UHP_LINE_MAX - 3, "\nnewgame\n"), "waggle uhp", 0,
                   "at most 2 MB\nok\nBase;NotStarted");
    assert_outcome(repeated("Base", " ", UHP_LINE_MAX - 3, ""), "waggle perft 1 -", 1,
                   "at most 2 MB");
    assert_outcome(repeated("options set repetition off\nnewgame " OPENED, SHUFFLE,
                            PLIES_MAX / 4 - 1, "\nplay wS1 -wA1\nperft 0\n"),
                   "waggle uhp | tail -n 4", 0, "(too-many-plies)\nok\n1\nok\n");
    static const char *const refusals[][2] = {{"options set Hash 16385", "to 16384"},
                                              {"options set Threads 65", "to 64"},
                                              {"options set Lines 9", "to 8"},
                                              {"newgame\nperft 21", "to 20"}};
    for (int i = 0; i < COUNT_OF(refusals); i++)
        assert_outcome(refusals[i][0], "waggle uhp", 0, refusals[i][1]);
}

/* Two tables would not fit under the cap, and ASan's cap would not refuse one but end the program.
 */
TEST(the_engine_holds_one_table_and_survives_one_that_does_not_fit) {
    if (SANITIZED)
        skip();
    enter_scratch_folder();
    Outcome outcome = run_capped("options set Hash 110\nnewgame\nbestmove depth 1\nnewgame\n"
                                 "options set Hash 400\noptions get Hash\n",
                                 "waggle uhp");
    assert_contains(outcome.out, "\nok\nBase;NotStarted;White[1]\nok\n"
                                 "err there is not enough memory\nok\nHash;int;110;");
}

RUN(CASE(records_are_read_at_each_limit_and_refused_past_it),
    CASE(a_game_or_a_tile_file_that_is_too_large_is_refused), CASE(long_lines_are_read_in_one_pass),
    CASE(options), CASE(flags), CASE(other_engines), CASE(names_and_typed_lines_are_cut_short),
    CASE(our_engine_goes_on_after_each_refusal),
    CASE(the_engine_holds_one_table_and_survives_one_that_does_not_fit))
