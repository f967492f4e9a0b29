#include "support/program.h"

#include "bots/ladder.h"
#include "games/hive/hive.h"
#include "uhp/engine.h"

#define GREETING "id Waggle " WAGGLE_VERSION "\nMosquito;Ladybug;Pillbug\nok\n"
#define LOST                                                                                    \
    "Base;InProgress;White[1];wQ;bQ wQ-;wA1 \\wQ;bA1 bQ-;wA2 -wQ;bA2 bA1-;wA3 /wQ;bA2 wQ/;wS1 " \
    "-wA2"
#define SHUFFLE ";wA1 \\wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-"
#define REPEATED "newgame Base;InProgress;White[1];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-" SHUFFLE SHUFFLE

/* The reply to the last of some commands, without its `ok`. */
static const char *last_reply(const char *commands) {
    static char reply[4096];
    enter_scratch_folder();
    Outcome outcome = run_program(commands, ARGUMENTS("uhp"));
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    const char *start = outcome.out;
    const char *end = strstr(start, "\nok\n");
    for (; end && end[4]; end = strstr(start, "\nok\n"))
        start = end + 4;
    require(end);
    snprintf(reply, sizeof reply, "%.*s", (int)(end - start), start);
    return reply;
}

static void assert_reply_begins(const char *commands, const char *start) {
    const char *reply = last_reply(commands);
    if (strncmp(reply, start, strlen(start)) != 0)
        fail_with("'%.200s' got '%s'", commands, reply);
}

TEST(a_whole_conversation) {
    enter_scratch_folder();
    const char *const link[] = {PROGRAM "-uhp", NULL};
    Outcome outcome = run_program("\uFEFFinfo\r\n\r\nNEWGAME  base+lm\nvalidmoves\nplay wm1;\nplay "
                                  " bS1  wM-\nundo 2\nexit\ninfo\n",
                                  link);
    assert_string_equal(outcome.out, GREETING GREETING
                        "Base+ML;NotStarted;White[1]\nok\nwS1;wB1;wG1;wA1;wM;wL\nok\n"
                        "Base+ML;InProgress;Black[1];wM\nok\nBase+ML;InProgress;White[2];wM;bS1 "
                        "wM-\nok\nBase+ML;NotStarted;White[1]\nok\n");
}

TEST(mistakes_get_an_error_and_change_nothing) {
    const char *invalid[] = {"play bS1", "play wS2", "play", "play xyzzy", "play wS1 wS1-", "pass"};
    const char *wrong[] = {"fly",
                           "undo",
                           "undo 0",
                           "undo x",
                           "newgame Chess",
                           "newgame Base;InProgress;Black[1];bQ",
                           "bestmove",
                           "bestmove time 5",
                           "bestmove depth x",
                           "bestmove seconds -1",
                           "options get Colour",
                           "options set Threads 0",
                           "options set Hash many",
                           "bestmove nodes 0",
                           "options set opening maybe",
                           "perft 99",
                           "validmoves now"};
    char commands[128];
    for (int i = 0; i < COUNT_OF(invalid) + COUNT_OF(wrong); i++) {
        const char *mistake = i < COUNT_OF(invalid) ? invalid[i] : wrong[i - COUNT_OF(invalid)];
        snprintf(commands, sizeof commands, "newgame Base+P\n%s\n", mistake);
        assert_reply_begins(commands, i < COUNT_OF(invalid) ? "invalidmove " : "err ");
        snprintf(commands, sizeof commands, "newgame Base+P\n%s\nplay wP\n", mistake);
        assert_string_equal(last_reply(commands), "Base+P;InProgress;Black[1];wP");
    }
    assert_reply_begins("validmoves\n", "err ");
    Text flood = {0};
    text_printf(&flood, "newgame %*s\n", UHP_LINE_MAX, "Base");
    assert_reply_begins(flood.chars, "err a command may take");
    text_destroy(&flood);
}

TEST(the_end_of_a_game) {
    assert_reply_begins("newgame " LOST "\n", "Base;InProgress;Black[5];");
    assert_reply_begins("newgame " LOST "\nplay bA1 wQ\\\n", "Base;BlackWins;White[6];");
    assert_reply_begins("newgame " LOST ";bA1 wQ\\\nvalidmoves\n", "err ");
    assert_reply_begins("newgame " LOST ";bA1 wQ\\\nbestmove depth 1\n", "err ");
    assert_reply_begins("newgame " LOST ";bA1 wQ\\\nplay wS2 -wS1\n", "invalidmove ");
    assert_reply_begins("newgame " LOST ";bA1 wQ\\\nundo\n", "Base;InProgress;Black[5];");
}

TEST(a_draw_by_repetition_is_announced_and_play_goes_on) {
    assert_reply_begins(REPEATED "\nvalidmoves\n", "wA1 ");
    assert_reply_begins(REPEATED "\nbestmove depth 2\n", "w");
    assert_reply_begins(REPEATED "\nplay wA1 \\wQ\n", "Base;Draw;Black[7]");
    assert_reply_begins(REPEATED "\nplay wA2 -wA1\n", "Base;InProgress;Black[7]");
    assert_reply_begins(REPEATED "\nplay wA2 -wA1\nundo\n", "Base;Draw;White[7]");
    assert_reply_begins(REPEATED "\nplay wA2 bQ\n", "invalidmove ");
}

TEST(the_engine_never_opens_with_the_queen) {
    for (int ply = 0; ply < 2; ply++) {
        char commands[256];
        snprintf(commands, sizeof commands,
                 "options set opening free\noptions set Lines 8\n"
                 "options set ReportIntermediateBestMoves True\nnewgame\n%sbestmove depth 2\n",
                 ply ? "play wG1\n" : "");
        const char *reply = last_reply(commands);
        assert_contains(reply, ";2;");
        assert_lacks(reply, ply ? "bQ" : "Q");
    }
}

TEST(best_moves) {
    const char *limits[] = {"depth 3",      "time 00:00:00", "time 00:00:00.05",
                            "seconds 0.05", "time 00:00:01", "nodes 1"};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        char commands[256];
        snprintf(commands, sizeof commands, "newgame " LOST "\nbestmove %s\n", limits[i]);
        assert_string_equal(last_reply(commands), "bA1 wA3-");
    }
    const char *reply =
        last_reply("newgame\noptions set ReportIntermediateBestMoves True\nbestmove depth 2\n");
    assert_contains(reply, ";1;");
    assert_contains(reply, ";2;");
    assert_lacks(strrchr(reply, '\n'), ";");
}

TEST(every_level_and_several_lines_are_offered) {
    assert_string_equal(last_reply("options set Level 1\nnewgame " LOST "\nbestmove seconds 1\n"),
                        "bA1 wA3-");
    const char *reply = last_reply("newgame\noptions set ReportIntermediateBestMoves True\n"
                                   "options set Lines 8\noptions set Hash 1\nbestmove depth 2\n");
    const char *lines[] = {"\nwS1;2;", "\nwB1;2;", "\nwG1;2;", "\nwA1;2;"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_contains(reply, lines[i]);
}

TEST(stop_ends_a_search_and_other_commands_wait_for_it) {
    enter_scratch_folder();
    Outcome outcome = run_program("options set Threads 2\nnewgame\nbestmove time 99:00:00\nstop\n"
                                  "bestmove depth 4\ninfo\n",
                                  ARGUMENTS("uhp"));
    const char *replies = strstr(outcome.out, "White[1]\nok\n");
    int end = 0;
    char moves[2][2];
    require(replies);
    assert_int_equal(sscanf(replies, "White[1]\nok\nw%1[SBGA]1\nok\nok\nw%1[SBGA]1\nok\n%n",
                            moves[0], moves[1], &end),
                     2);
    assert_string_equal(replies + end, GREETING);
}

TEST(a_network_file_is_checked) {
    enter_scratch_folder();
    write_file("short.network", "Waggle Hive network 1\n");
    Outcome outcome = run_program("", ARGUMENTS("uhp", "--network", "short.network"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "short.network is not a network");
    outcome = run_program("newgame " LOST "\nbestmove depth 2\n", ARGUMENTS("uhp", "--no-network"));
    assert_contains(outcome.out, "\nbA1 wA3-\nok\n");
}

TEST(options_and_perft) {
    int top = ladder_top(ladder_of(&hive_game));
    char options[512];
    snprintf(
        options, sizeof options,
        "opening;enum;tournament;tournament;tournament;free\nrepetition;enum;draw;draw;draw;off\n"
        "ReportIntermediateBestMoves;bool;False;False\nLines;int;1;1;1;8\nThreads;int;1;1;1;64\n"
        "Hash;int;32;32;1;16384\nLevel;int;5;5;1;5\nContempt;int;60;60;-1000;1000\n"
        "Rating;int;%d;%d;400;%d",
        top, top, top);
    assert_string_equal(last_reply("options\n"), options);
    assert_reply_begins("options set Rating 399\n", "err Rating is a number from 400 to ");
    assert_reply_begins("newgame\nplay wQ\n", "invalidmove ");
    assert_reply_begins("options set Opening Free\nnewgame\nplay wQ\n", "Base;InProgress");
    assert_reply_begins(REPEATED "\n", "Base;Draw;");
    assert_reply_begins(REPEATED ";wA2 -wA1\n", "Base;InProgress;");
    assert_reply_begins("options set repetition off\n" REPEATED "\n", "Base;InProgress;");
    assert_string_equal(last_reply("newgame Base+MLP\nperft 3\n"), "6678");
}

TEST(a_rating_or_a_level_weakens_the_search) {
    const char *settings[] = {"options set Rating 400\n", "options set Level 1\n", ""};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        char commands[256];
        snprintf(commands, sizeof commands,
                 "%soptions set ReportIntermediateBestMoves True\nnewgame\nbestmove depth 5\n",
                 settings[i]);
        assert_int_equal(strstr(last_reply(commands), ";5;") != NULL, !*settings[i]);
    }
}

RUN(CASE(a_rating_or_a_level_weakens_the_search), CASE(a_whole_conversation),
    CASE(mistakes_get_an_error_and_change_nothing), CASE(the_end_of_a_game),
    CASE(a_draw_by_repetition_is_announced_and_play_goes_on),
    CASE(the_engine_never_opens_with_the_queen), CASE(best_moves),
    CASE(every_level_and_several_lines_are_offered),
    CASE(stop_ends_a_search_and_other_commands_wait_for_it), CASE(a_network_file_is_checked),
    CASE(options_and_perft))
