/* A tournament's tables, its pasted lists, and its spreadsheet. */
#include "community/tournaments/name_list.h"
#include "community/tournaments/standings_csv.h"
#include "play/outcome.h"
#include "support/sitting.h"

static Sitting at;

static void begin(const char *game, const char *seats) {
    Plan plan = plan_of(game, "", seats);
    plan.settings.initial = 60000;
    snprintf(plan.settings.tournament, SECRET_SIZE, "cup");
    sitting_begin(&at, &plan);
}

TEST(added_time_outlasts_a_replay_and_then_a_missed_first_move_loses) {
    begin("hive", "A B");
    int allowed = sitting_view(&at, "").first_move_left;
    sitting_do(&at, NULL, (Command){.kind = COMMAND_ADD_TIME, .seat = 0, .milliseconds = 5000});
    Play again = sitting_replay(&at);
    View view = play_view(&again, "", SPECTATOR, &at.situation, &listed);
    play_destroy(&again);
    assert_int_equal(view.first_move_left, allowed + 5000);
    assert_int_equal(view.clocks[0] - view.clocks[1], 5000);
    sitting_refuse(&at, "B", (Command){.kind = COMMAND_ABORT, .seat = NO_SEAT}, "tournament-game");
    sitting_wait(&at, allowed + 4999);
    assert_false(play_is_over(&at.play));
    sitting_wait(&at, 1);
    assert_int_equal(play_outcome(&at.play).forfeits[0], ENDING_ABANDONMENT);
    assert_int_equal(play_outcome(&at.play).ranks[1], 1);
    sitting_end(&at);
}

TEST(a_ruling_ends_a_game_with_its_ranks) {
    begin("triominos", "A B C");
    Command ruling = {.kind = COMMAND_RULE, .seat = NO_SEAT, .ranks = {0, 2, 1}};
    sitting_do(&at, NULL, ruling);
    sitting_refuse(&at, NULL, ruling, "game-over");
    Play again = sitting_replay(&at);
    assert_int_equal(play_outcome(&again).ending, ENDING_RULING);
    assert_memory_equal(play_outcome(&again).ranks, ((int[]){3, 2, 1}), 3 * sizeof(int));
    play_destroy(&again);
    sitting_end(&at);
}

TEST(a_list_reads_the_same_however_it_was_pasted) {
    static const char *const lists[][2] = {
        {"Ann Lee\nBob\n", "Ann Lee|Bob|"},
        {"\uFEFFName\r\n\r\n  Ann\xC2\xA0 Lee \r\nBob", "Ann Lee|Bob|"},
        {"1. Ann Lee\r2) Bob\r3.", "Ann Lee|Bob|"},
        {"- Ann Lee,\n• Bob;", "Ann Lee|Bob|"},
        {"1\tAnn\tLee\t1650\n2\tBob\t\t1400.5\n", "Ann Lee|Bob|"},
        {"Ann Lee, Bob;", "Ann Lee|Bob|"},
        {"\"Lee, \"\"Ann\"\"\"\nLee, Bob", "Lee, \"Ann\"|Lee, Bob|"},
        {"\"Lee, Ann\", Bob", "Lee, Ann|Bob|"},
        {"007\n3.14\n-x\nName", "007|3.14|-x|Name|"},
        {"Имя\n\u3000김 철수\u200B", "김 철수|"},
        {" \n\t,\n", ""}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Text names = {0};
        int count = name_list_split(lists[i][0], &names);
        for (size_t at_byte = 0; at_byte < names.length; at_byte++) {
            count -= !names.chars[at_byte];
            names.chars[at_byte] = names.chars[at_byte] ? names.chars[at_byte] : '|';
        }
        assert_string_equal(text_string(&names), lists[i][1]);
        assert_int_equal(count, 0);
        text_destroy(&names);
    }
}

TEST(a_name_stays_text_in_a_spreadsheet) {
    static const char *const cells[][2] = {{"Ann", ",\"Ann\","},    {"=A1", ",\"'=A1\","},
                                           {"@x", ",\"'@x\","},     {"-2", ",\"'-2\","},
                                           {"＝1", ",\"'＝1\","},   {"1e5", ",\"'1e5\","},
                                           {"TRUE", ",\"'TRUE\","}, {"May 5", ",\"'May 5\","},
                                           {"May", ",\"May\","},    {"a;=b", ",\"a;'=b\","}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        Entrant entrants[2] = {0};
        Contest contest = {.entrants = entrants, .entrant_count = 1};
        Ranking ranking;
        Text csv = {0};
        snprintf(entrants[1].name, NAME_SIZE, "%s", cells[i][0]);
        require(ranking_make(&contest, &ranking));
        standings_write_csv(&contest, &ranking, &csv);
        assert_contains(csv.chars, cells[i][1]);
        ranking_destroy(&ranking);
        text_destroy(&csv);
    }
}

RUN(CASE(added_time_outlasts_a_replay_and_then_a_missed_first_move_loses),
    CASE(a_ruling_ends_a_game_with_its_ranks), CASE(a_list_reads_the_same_however_it_was_pasted),
    CASE(a_name_stays_text_in_a_spreadsheet))
