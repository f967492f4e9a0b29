/* Bots at a timed table, on a made-up clock. */
#include "play/bot_clock.h"
#include "play/outcome.h"
#include "support/sitting.h"

static Sitting at;

static View view(void) {
    return sitting_view(&at, "A");
}

/* As the service does it: the search waits for a worker, and its move for the time to make it. */
static void move_bot(int seat, int waited, int searched) {
    sitting_wait(&at, waited + searched);
    sitting_wait(&at,
                 (int)later_of(bot_moves_at(&at.play, &at.situation, seat) - at.situation.now, 0));
    game_list_moves(at.play.table.game, at.play.table.state, seat, &listed);
    Move move = listed.moves[at.play.table.plies % listed.count];
    sitting_do(&at, NULL,
               (Command){COMMAND_BOT_MOVE, .seat = seat, .bot_move = {move, .searched = searched}});
}

static void begin(const char *game, const char *seats, int initial, int increment, int pause) {
    Plan plan = plan_of(game, "", seats);
    plan.settings.initial = initial;
    plan.settings.increment = increment;
    plan.settings.pause = plan.setup.game->precedence ? pause : 0;
    sitting_begin(&at, &plan);
}

/* The clocks have started, and it is the turn of the bot in seat 1. */
static void reach_bot_s_turn(const char *game, int initial, int increment) {
    begin(game, "A 5", initial, increment, 2000);
    for (int turns = 0; turns < 2; turns++) {
        if (turns)
            move_bot(1, 0, 900);
        sitting_wait(&at, view().pause_left);
        sitting_move(&at, 0, 0);
    }
    assert_int_equal(view().clocks[1], initial);
}

TEST(a_bot_s_clock_runs_and_gains_its_increment) {
    reach_bot_s_turn("hive", 60000, 2000);
    sitting_wait(&at, 300);
    assert_int_equal(view().running, 1);
    assert_int_equal(view().clocks[1], 59700);
    move_bot(1, 0, 850);
    assert_int_equal(view().clocks[1], 60000 - 850 + 2000);
    assert_int_equal(view().running, 0);
    sitting_restart(&at, 5000);
    assert_int_equal(view().clocks[1], 61150);
    sitting_end(&at);
}

TEST(waiting_for_a_worker_or_a_watcher_is_free) {
    reach_bot_s_turn("hive", 60000, 0);
    move_bot(1, 100000, 800);
    assert_int_equal(view().clocks[1], 59200);

    sitting_move(&at, 0, 0);
    sitting_connect(&at, "A", false);
    sitting_wait(&at, 3600000);
    sitting_connect(&at, "A", true);
    assert_int_equal(view().clocks[1], 59200);
    move_bot(1, 0, 750);
    assert_int_equal(view().clocks[1], 58450);
    sitting_end(&at);
}

TEST(a_search_in_the_pause_is_free) {
    reach_bot_s_turn("honeycombs-turns", 1000, 0);
    require(view().pause_left && bot_search_time(&at.play) >= view().pause_left);
    move_bot(1, 0, 900);
    assert_int_equal(view().clocks[1], 1000);
    sitting_end(&at);
}

static int64_t search_time_with(int initial, int increment) {
    reach_bot_s_turn("hive", initial, increment);
    int64_t time = bot_search_time(&at.play);
    sitting_end(&at);
    return time;
}

TEST(its_budget_follows_its_time_and_increment) {
    assert_int_equal(search_time_with(60000, 0), 2400);
    assert_int_equal(search_time_with(3000, 0), 120);
    assert_int_equal(search_time_with(3000, 600), 570);
    assert_int_equal(search_time_with(1000, 180000), 250);
    begin("hive", "5 A", 0, 0, 0);
    require(bot_search_time(&at.play) == NEVER);
    assert_int_equal(view().clocks[0], -1);
    sitting_end(&at);
}

/* Each search overruns its budget, on a busy server. */
TEST(no_bot_flags_in_a_second_with_no_increment) {
    const char *const games[] = {"hive", "triominos", "radioactive-bees", "honeycombs-turns"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        begin(games[i], "A 5", 1000, 0, 0);
        while (!play_is_over(&at.play) && at.play.table.plies < 600) {
            if (view().status == STATUS_BREAK) {
                sitting_do(&at, "A", (Command){COMMAND_READY, .seat = NO_SEAT});
            } else if (set_has(view().turn.must, 1)) {
                move_bot(1, 1400, (int)sooner_of(bot_search_time(&at.play), 900) + 50);
            } else {
                sitting_move(&at, 0, 0);
            }
            assert_in_range(view().clocks[1], 1, 1000);
        }
        require(at.play.seats[1].moves_made > 5 && view().clocks[1] < 1000);
        assert_int_equal(view().outcome.ending, ENDING_RULES);
        sitting_end(&at);
    }
}

TEST(a_bot_that_takes_over_a_fallen_flag_has_no_clock) {
    begin("radioactive-bees", "A B C", 5000, 0, 0);
    for (int seat = 0; seat < 3; seat++)
        sitting_move(&at, seat, 0);
    sitting_wait(&at, 6000);
    require(at.play.seats[0].bot && bot_search_time(&at.play) == NEVER);
    assert_int_equal(view().clocks[0], -1);
    sitting_end(&at);
}

RUN(CASE(a_bot_s_clock_runs_and_gains_its_increment),
    CASE(waiting_for_a_worker_or_a_watcher_is_free), CASE(a_search_in_the_pause_is_free),
    CASE(its_budget_follows_its_time_and_increment),
    CASE(no_bot_flags_in_a_second_with_no_increment),
    CASE(a_bot_that_takes_over_a_fallen_flag_has_no_clock))
