/* What a table guarantees, case by case, on a made-up clock. */
#include "play/clocks.h"
#include "play/due.h"
#include "play/outcome.h"
#include "play/record.h"
#include "records/writer.h"
#include "support/sitting.h"

static Sitting at;

static void begin(const char *game, const char *seats, int initial) {
    Plan plan = plan_of(game, "", seats);
    plan.settings.initial = initial;
    sitting_begin(&at, &plan);
}

static void begin_timed_hive(void) {
    begin("hive", "A B", 60000);
    sitting_move(&at, 0, 0);
    sitting_move(&at, 1, 0);
}

static Command for_seat(CommandKind kind, int seat) {
    return (Command){kind, .seat = seat};
}

static Command offering(int seat, OfferKind kind) {
    return (Command){COMMAND_OFFER, .seat = seat, .offer.kind = kind};
}

static View view(void) {
    return sitting_view(&at, "A");
}

static void assert_ranks(const char *ranks) {
    char found[SEATS_MAX + 1] = "";
    for (int seat = 0; seat < at.play.table.setup.seats; seat++)
        found[seat] = (char)('0' + view().outcome.ranks[seat]);
    assert_int_equal(view().status, STATUS_OVER);
    assert_string_equal(found, ranks);
}

static void move_bot(int seat, bool hurried) {
    game_list_moves(at.play.table.game, at.play.table.state, seat, &listed);
    sitting_do(&at, NULL,
               (Command){COMMAND_BOT_MOVE, .seat = seat,
                         .bot_move = {listed.moves[0], .hurried = hurried}});
}

/* With each seat's first legal move. */
static void play_out(void) {
    while (view().status != STATUS_OVER) {
        if (view().status == STATUS_BREAK) {
            sitting_try(&at, "A", for_seat(COMMAND_READY, NO_SEAT));
            sitting_wait(&at, 30000);
            continue;
        }
        int seat = set_first(view().turn.must);
        if (at.play.seats[seat].bot)
            move_bot(seat, false);
        else
            sitting_move(&at, seat, 0);
    }
}

static Text record_text(void) {
    Record record = {0};
    Text text = {0};
    require(play_make_record(&at.play, &record, NULL));
    record_write_pgn(&record, true, &text);
    record_destroy(&record);
    return text;
}

TEST(whoever_resigns_ranks_last_even_with_the_best_score) {
    int would_have_won = 0;
    for (int seat = 0; seat < 3; seat++) {
        const char token[] = {(char)('A' + seat), '\0'};
        begin("radioactive-bees", "A B C", 0);
        sitting_do(&at, token, for_seat(COMMAND_RESIGN, seat));
        play_out();
        would_have_won += table_standings(&at.play.table).ranks[seat] == 1;
        assert_int_equal(view().outcome.ranks[seat], 3);
        Text text = record_text();
        Record record = read_record(text.chars);
        assert_memory_equal(record.standings.ranks, view().outcome.ranks, 3 * sizeof(int));
        record_destroy(&record);
        text_destroy(&text);
        sitting_end(&at);
    }
    assert_true(would_have_won);
}

TEST(the_last_one_left_wins_and_the_first_to_go_is_last) {
    begin("triominos", "A B C", 0);
    sitting_do(&at, "B", for_seat(COMMAND_RESIGN, 1));
    sitting_do(&at, "A", for_seat(COMMAND_RESIGN, 0));
    assert_ranks("231");
    sitting_end(&at);
}

TEST(an_undo_leaves_a_finished_game_finished) {
    Decision decision;
    Command undo = offering(0, OFFER_TAKEBACK);
    undo.token_hash = "A";
    begin("radioactive-bees", "A 1", 0);
    play_out();
    require(play_decide(&at.play, &undo, &at.situation, &decision, NULL));
    assert_true(decision.goes_on && !decision.events.count);
    Sitting next;
    Plan plan = plan_undo(&at.play, 0, decision.kept);
    sitting_begin(&next, &plan);
    assert_true(sitting_view(&next, "A").can_act);
    assert_int_equal(sitting_view(&next, "A").outcome.helped, 1);
    decision_destroy(&decision);
    sitting_end(&next);
    sitting_end(&at);

    begin("radioactive-bees", "A B", 0);
    play_out();
    sitting_refuse(&at, "A", undo, "no-takeback");
    sitting_end(&at);
}

TEST(a_stand_in_needs_leave_and_is_named_in_the_result) {
    Command replace = {COMMAND_REPLACE, .seat = 0, .strength = 1};
    for (int allowed = 0; allowed < 2; allowed++) {
        Plan plan = plan_of("hive", "", "B A");
        plan.settings.stand_ins = allowed;
        sitting_begin(&at, &plan);
        sitting_connect(&at, "B", false);
        sitting_wait(&at, 29999);
        sitting_refuse(&at, "A", replace, "not-replaceable");
        sitting_wait(&at, 1);
        assert_int_equal(sitting_try(&at, "A", replace), allowed);
        if (allowed) {
            move_bot(0, true);
            sitting_connect(&at, "B", true);
            sitting_do(&at, "B", for_seat(COMMAND_RESIGN, 0));
            Text text = record_text();
            assert_contains(text.chars, "[StandIn \"p1\"]");
            assert_contains(text.chars, "shortened the search at plies 1\"]");
            text_destroy(&text);
        }
        assert_int_equal(view().outcome.stood_in, allowed);
        sitting_end(&at);
    }
}

TEST(a_table_is_called_off_only_until_everyone_has_begun) {
    Command call_off = for_seat(COMMAND_ABORT, NO_SEAT);
    begin("hive", "? ?", 0);
    sitting_refuse(&at, "", call_off, "not-your-seat");
    sitting_do(&at, "host", call_off);
    assert_ranks("00");
    sitting_refuse(&at, "",
                   (Command){COMMAND_SIT, .seat = NO_SEAT,
                             .sit = {"invite", {.name = "C", .token_hash = "C"}}},
                   "table-full");
    sitting_end(&at);

    begin("hive", "A B", 0);
    sitting_move(&at, 0, 0);
    sitting_wait(&at, 3600000);
    assert_true(view().can_abort);
    sitting_move(&at, 1, 0);
    sitting_refuse(&at, "A", call_off, "no-abort");
    sitting_end(&at);
}

TEST(a_timed_game_that_nobody_began_calls_itself_off) {
    begin("hive", "A B", 60000);
    sitting_wait(&at, 19000);
    sitting_move(&at, 0, 0);
    assert_int_equal(view().first_move_left, 20000);
    sitting_wait(&at, 20000);
    assert_ranks("00");
    assert_int_equal(view().outcome.ending, ENDING_ABORTED);
    sitting_end(&at);
}

TEST(those_who_remain_claim_or_call_off_a_timed_game) {
    for (int claims = 0; claims < 2; claims++) {
        Command command = for_seat(claims ? COMMAND_CLAIM_WIN : COMMAND_ABORT, NO_SEAT);
        begin_timed_hive();
        sitting_move(&at, 0, 0);
        sitting_connect(&at, "B", false);
        sitting_wait(&at, 29999);
        sitting_refuse(&at, "A", command, claims ? "no-claim" : "no-abort");
        sitting_wait(&at, 1);
        sitting_do(&at, "A", command);
        assert_ranks(claims ? "12" : "00");
        sitting_end(&at);
    }
}

TEST(a_restart_neither_refunds_the_turn_nor_charges_the_outage) {
    begin_timed_hive();
    sitting_wait(&at, 10000);
    sitting_restart(&at, 3600000);
    assert_int_equal(play_deadline(&at.play, 1), at.situation.now + 20000 + 50000);
    sitting_wait(&at, 5000);
    sitting_connect(&at, "B", true);
    assert_true(view().clocks[0] == 50000 && view().resume_left == 15000);
    sitting_wait(&at, 16000);
    assert_int_equal(view().clocks[0], 49000);

    sitting_restart(&at, 1000);
    sitting_connect(&at, "A", true);
    sitting_wait(&at, 1000);
    assert_int_equal(view().clocks[0], 48000);
    sitting_move(&at, 0, 0);
    sitting_wait(&at, 19000);
    assert_int_equal(view().clocks[1], 60000);
    sitting_wait(&at, 60000);
    assert_ranks("12");
    sitting_end(&at);
}

TEST(the_time_between_two_unnoticed_outages_is_charged) {
    begin_timed_hive();
    int64_t start = at.situation.now;
    const Excuse outages[] = {{set_below(ACTORS), start + 1000, start + 9000, start + 29000},
                              {set_below(ACTORS), start + 31000, start + 99000, start + 119000}};
    at.situation.excuses = outages;
    at.situation.excuse_count = 2;
    at.situation.now = start + 123000;
    sitting_wait(&at, 0);
    assert_int_equal(view().clocks[0], 60000 - 1000 - 2000 - 4000);
    sitting_end(&at);
}

static int charge_for_twenty_moves(int lag) {
    Plan plan = plan_of("hive", "repetition=off", "A B");
    plan.settings.initial = 300000;
    sitting_begin(&at, &plan);
    for (int ply = 0; ply < 42; ply++) {
        sitting_wait(&at, ply < 2 ? 0 : lag);
        sitting_move(&at, ply % 2, ply < 2 ? 0 : lag);
    }
    int charged = 300000 - view().clocks[0];
    sitting_end(&at);
    return charged;
}

TEST(lag_is_forgiven_from_a_quota) {
    assert_int_equal(charge_for_twenty_moves(300), 0);
    /* Three gains to start with, one for the first move, and one for each of the next nineteen. */
    assert_int_equal(charge_for_twenty_moves(5000), 20 * 5000 - (3 + 1 + 19) * 1000);
}

TEST(a_flag_waits_for_a_move_on_its_way_and_no_longer) {
    char text[MOVE_TEXT_MAX];
    begin("hive", "A B", 1000);
    sitting_move(&at, 0, 300);
    sitting_move(&at, 1, 300);
    sitting_wait(&at, 1200);
    sitting_refuse(&at, "A", move_command(&at, 0, NULL, text), "out-of-time");
    sitting_move(&at, 0, 300);
    sitting_wait(&at, 1599);
    sitting_do(&at, "B", offering(1, OFFER_DRAW));
    sitting_wait(&at, 1);
    assert_ranks("12");
    sitting_end(&at);
}

TEST(an_opponents_offer_takes_no_lag_away) {
    begin("hive", "A B", 1000);
    sitting_move(&at, 0, 300);
    sitting_move(&at, 1, 300);
    sitting_wait(&at, 1150);
    sitting_do(&at, "B", offering(1, OFFER_DRAW));
    sitting_wait(&at, 50);
    sitting_move(&at, 0, 300);
    assert_int_equal(view().clocks[0], 100);
    sitting_wait(&at, 100);
    sitting_do(&at, "A", offering(0, OFFER_DRAW));
    sitting_move(&at, 1, 300);
    assert_int_equal(view().clocks[1], 1000);
    sitting_end(&at);
}

/* Lays a tile and lifts it again, until the game ends or that is refused. */
static void fidget(int seat) {
    char lay[MOVE_TEXT_MAX];
    const char *token = at.play.seats[seat].people[0].token_hash;
    const Command moves[] = {move_command(&at, seat, NULL, lay),
                             move_command(&at, seat, "lift 0,0", NULL)};
    int count = 0;
    while (sitting_try(&at, token, moves[count % 2]))
        count++;
}

TEST(a_puzzle_ends_when_it_has_no_room_for_moves) {
    begin("honeycombs-puzzle", "A B 1", 0);
    fidget(0);
    assert_string_equal(at.error.code, "game-over");
    assert_ranks("111");
    sitting_end(&at);
}

TEST(a_racer_cannot_use_up_the_moves_of_another) {
    begin("honeycombs-race", "A B", 0);
    sitting_wait(&at, 3000);
    fidget(0);
    assert_string_equal(at.error.code, "too-many-plies");
    sitting_move(&at, 1, 0);
    sitting_end(&at);
}

TEST(a_draw_offer_outlasts_its_makers_move_and_a_take_back) {
    begin_timed_hive();
    sitting_do(&at, "B", offering(1, OFFER_TAKEBACK));
    sitting_do(&at, "A", offering(0, OFFER_DRAW));
    assert_int_equal(view().offer, OFFER_TAKEBACK);
    assert_int_equal(sitting_view(&at, "B").offer, OFFER_DRAW);
    sitting_move(&at, 0, 0);
    sitting_restart(&at, 1000);
    assert_int_equal(view().offer, OFFER_DRAW);
    sitting_move(&at, 1, 0);
    assert_int_equal(view().offer, OFFER_KINDS);
    sitting_end(&at);
}

TEST(nobody_lands_on_a_team_by_chance) {
    Plan plan = plan_of("honeycombs-turns", "", "A? ??");
    strcpy(plan.settings.place_invite_hashes[3], "own");
    sitting_begin(&at, &plan);
    sitting_refuse(
        &at, "",
        (Command){COMMAND_SIT, .seat = 0, .sit = {"own", {.name = "B", .token_hash = "B"}}},
        "place-taken");
    sitting_refuse(&at, "A", for_seat(COMMAND_CLOSE, 1), "nothing-to-close");
    sitting_do(&at, "",
               (Command){COMMAND_SIT, .seat = NO_SEAT,
                         .sit = {"invite", {.name = "B", .token_hash = "B"}}});
    sitting_do(
        &at, "",
        (Command){COMMAND_SIT, .seat = NO_SEAT, .sit = {"own", {.name = "C", .token_hash = "C"}}});
    assert_int_equal(sitting_view(&at, "B").seats | sitting_view(&at, "C").seats, set_of(1));
    sitting_do(&at, "A", for_seat(COMMAND_CLOSE, 0));
    assert_int_equal(view().status, STATUS_PLAYING);
    sitting_end(&at);
}

TEST(moves_sent_together_are_played_together_or_not_at_all) {
    begin("honeycombs-puzzle", "A B", 0);
    sitting_do(&at, "A", move_command(&at, 0, "bbdbfw@0,0", NULL));
    Command both = {COMMAND_MOVE, .seat = 0,
                    .move = {{"lift 0,0", "lift 0,0"}, 2, "key", .plies = -1}};
    assert_false(sitting_try(&at, "A", both));
    assert_int_equal(at.play.table.plies, 1);
    both.move.texts[1] = "bbdbfw@1,0";
    sitting_do(&at, "A", both);
    sitting_do(&at, "A", both);
    assert_int_equal(at.play.table.plies, 3);
    sitting_end(&at);
}

static Plan rated_plan(const char *game, const char *options, const char *seats) {
    Plan plan = plan_of(game, options, seats);
    plan.settings.rated = plan.settings.listed = true;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        *plan.people[seat]->user = *plan.people[seat]->name;
        plan.people[seat]->account = ACCOUNT_MEMBER;
    }
    return plan;
}

static void begin_rated(const char *game, const char *seats) {
    Plan plan = rated_plan(game, "", seats);
    sitting_begin(&at, &plan);
}

TEST(a_rated_game_allows_no_help_and_has_no_record_until_it_is_over) {
    Record record = {0};
    begin_rated("hive", "A B");
    sitting_move(&at, 0, 0);
    sitting_move(&at, 1, 0);
    sitting_refuse(&at, "A", for_seat(COMMAND_HINT, 0), "rated-game");
    sitting_refuse(&at, "A", offering(0, OFFER_TAKEBACK), "rated-game");
    assert_false(view().can_hint || view().can_take_back);
    sitting_connect(&at, "B", false);
    sitting_wait(&at, 60000);
    sitting_refuse(&at, "A", (Command){COMMAND_REPLACE, .seat = 1, .strength = 1},
                   "not-replaceable");
    Play stored = sitting_replay(&at);
    assert_true(stored.settings.listed);
    assert_false(play_make_record(&stored, &record, &at.error) || play_counts_for_rating(&stored));
    assert_string_equal(at.error.code, "rated-game");
    play_destroy(&stored);

    sitting_do(&at, "A", for_seat(COMMAND_RESIGN, 0));
    assert_true(play_make_record(&at.play, &record, NULL) && play_counts_for_rating(&at.play));
    record_destroy(&record);
    assert_true(plan_rematch(&at.play).settings.rated);
    at.play.seats[1].people->account = ACCOUNT_ERASED;
    assert_false(plan_rematch(&at.play).settings.rated);
    sitting_end(&at);
}

TEST(only_accounts_on_equal_terms_play_for_a_rating) {
    Plan plans[] = {rated_plan("hive", "", "A B"),
                    rated_plan("hive", "", "A B"),
                    rated_plan("hive", "", "A B"),
                    rated_plan("hive", "", "A B"),
                    rated_plan("honeycombs-race", "", "A B"),
                    rated_plan("hive", "", "A A"),
                    rated_plan("hive", "", "A 3"),
                    rated_plan("triominos", "", "AB C"),
                    rated_plan("honeycombs-puzzle", "", "A B")};
    assert_true(check_rateable(&plans[0], NULL) && check_rateable(&plans[4], NULL));
    plans[0].people[1]->account = ACCOUNT_GUEST;
    plans[1].settings.stand_ins = true;
    plans[2].ply_count = 1;
    *plans[3].people[1]->token_hash = 'A';
    assert_true(setup_set(&plans[4].setup, "tiles", "bbdbfw", NULL));
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Decision decision;
        assert_false(play_start(&plans[i], &(Situation){0}, &decision, &at.error));
        assert_string_equal(at.error.code, "unrateable");
    }
}

TEST(nobody_loses_rating_in_a_game_that_they_never_came_to) {
    begin_rated("hive", "A B");
    sitting_do(&at, "B", for_seat(COMMAND_RESIGN, 1));
    assert_true(play_counts_for_rating(&at.play));
    sitting_end(&at);

    begin_rated("hive", "A B");
    sitting_move(&at, 0, 0);
    sitting_do(&at, "B", for_seat(COMMAND_ABORT, NO_SEAT));
    assert_false(play_counts_for_rating(&at.play));
    sitting_end(&at);

    Plan race = rated_plan("honeycombs-race", "rounds=2", "A B");
    sitting_begin(&at, &race);
    sitting_connect(&at, "B", false);
    sitting_wait(&at, 5000);
    sitting_move(&at, 0, 0);
    sitting_wait(&at, 600000);
    sitting_do(&at, "A", for_seat(COMMAND_CLAIM_WIN, NO_SEAT));
    assert_ranks("12");
    assert_false(play_counts_for_rating(&at.play));
    sitting_end(&at);
}

static void begin_by_days(const char *game, const char *seats, int days) {
    begin(game, seats, days * DAY);
    sitting_connect(&at, "A", false);
    sitting_connect(&at, "B", false);
}

TEST(each_turn_of_a_game_by_days_has_all_its_days) {
    begin_by_days("hive", "A B", 14);
    for (int ply = 0; ply < 6; ply++) {
        sitting_wait(&at, 14 * DAY - 1);
        assert_int_equal(ply < 2 ? view().first_move_left : view().clocks[ply % 2], 1);
        sitting_move(&at, ply % 2, 0);
        assert_int_equal(view().clocks[ply % 2], 14 * DAY);
    }
    sitting_wait(&at, DAY);
    sitting_do(&at, "B", offering(1, OFFER_TAKEBACK));
    sitting_do(&at, "A", (Command){COMMAND_ANSWER, .offer = {OFFER_TAKEBACK, true}});
    sitting_move(&at, 1, 0);
    assert_int_equal(play_deadline(&at.play, 1), at.situation.now + 14 * (int64_t)DAY);
    sitting_wait(&at, 14 * DAY);
    assert_ranks("21");
    assert_int_equal(view().outcome.ending, ENDING_TIME);
    sitting_end(&at);
}

TEST(a_game_by_days_is_called_off_only_once_its_days_are_gone) {
    begin_by_days("hive", "A B", 2);
    sitting_move(&at, 0, 0);
    sitting_wait(&at, 2 * DAY - 1);
    assert_int_equal(view().status, STATUS_PLAYING);
    sitting_wait(&at, 1);
    assert_ranks("00");
    sitting_end(&at);
}

TEST(nobody_is_absent_from_a_game_by_days) {
    Plan plan = plan_of("hive", "", "A B");
    plan.settings.initial = 3 * DAY;
    plan.settings.stand_ins = true;
    sitting_begin(&at, &plan);
    sitting_move(&at, 0, 0);
    sitting_move(&at, 1, 0);
    sitting_connect(&at, "B", false);
    sitting_wait(&at, 2 * DAY);
    sitting_refuse(&at, "A", for_seat(COMMAND_CLAIM_WIN, NO_SEAT), "no-claim");
    sitting_refuse(&at, "A", for_seat(COMMAND_ABORT, NO_SEAT), "no-abort");
    sitting_refuse(&at, "A", (Command){COMMAND_REPLACE, .seat = 1, .strength = 1},
                   "not-replaceable");
    sitting_end(&at);
}

TEST(by_days_bots_and_breaks_wait_for_nobody) {
    int breaks = 0;
    begin_by_days("triominos", "A B 1", 1);
    while (view().status != STATUS_OVER) {
        int64_t deadline = play_deadline(&at.play, 1);
        int seat = view().status == STATUS_BREAK ? NO_SEAT : set_first(view().turn.must);
        if (seat == NO_SEAT) {
            breaks++;
            assert_int_equal(deadline, at.situation.now + 30000);
            sitting_wait(&at, 30000);
            assert_int_equal(view().status, STATUS_PLAYING);
        } else if (seat == 2) {
            assert_int_equal(deadline, at.situation.now);
            move_bot(seat, false);
        } else {
            assert_int_equal(deadline, at.situation.now + DAY);
            sitting_move(&at, seat, 0);
        }
    }
    assert_true(breaks);
    sitting_end(&at);
}

TEST(by_days_an_outage_counts_if_it_is_long_or_at_the_deadline) {
    begin_by_days("hive", "A B", 1);
    sitting_move(&at, 0, 0);
    sitting_move(&at, 1, 0);
    int events = at.play.event_count;
    sitting_restart(&at, 60000);
    assert_int_equal(at.play.event_count, events);
    sitting_restart(&at, 20 * DAY);
    assert_int_equal(view().clocks[0], DAY - 60000);
    sitting_wait(&at, grace_milliseconds(1) + DAY - 65000);
    sitting_restart(&at, 60000);
    assert_int_equal(view().clocks[0], 5000);
    sitting_move(&at, 0, 0);
    sitting_end(&at);
}

/* The first seat that could steal, or lay an extra tile, with that move; or NO_SEAT. */
static int find_thief(void) {
    for (Set seats = view().turn.may; seats;) {
        int seat = set_take(&seats);
        game_list_moves(at.play.table.game, at.play.table.state, seat, &listed);
        if (listed.count)
            return seat;
    }
    return NO_SEAT;
}

TEST(by_days_a_steal_is_open_until_the_next_player_moves) {
    begin_by_days("honeycombs-turns", "A B", 3);
    while (!play_has_begun(&at.play) || find_thief() == NO_SEAT)
        sitting_move(&at, set_first(view().turn.must), 0);
    int thief = find_thief();
    sitting_wait(&at, 2 * DAY);
    assert_int_equal(view().clocks[1 - thief], DAY);
    sitting_move(&at, thief, 0);
    assert_int_equal(view().clocks[1 - thief], 3 * DAY);
    sitting_end(&at);
}

RUN(CASE(each_turn_of_a_game_by_days_has_all_its_days),
    CASE(a_game_by_days_is_called_off_only_once_its_days_are_gone),
    CASE(nobody_is_absent_from_a_game_by_days), CASE(by_days_bots_and_breaks_wait_for_nobody),
    CASE(by_days_an_outage_counts_if_it_is_long_or_at_the_deadline),
    CASE(by_days_a_steal_is_open_until_the_next_player_moves),
    CASE(a_rated_game_allows_no_help_and_has_no_record_until_it_is_over),
    CASE(only_accounts_on_equal_terms_play_for_a_rating),
    CASE(nobody_loses_rating_in_a_game_that_they_never_came_to),
    CASE(whoever_resigns_ranks_last_even_with_the_best_score),
    CASE(the_last_one_left_wins_and_the_first_to_go_is_last),
    CASE(an_undo_leaves_a_finished_game_finished),
    CASE(a_stand_in_needs_leave_and_is_named_in_the_result),
    CASE(a_table_is_called_off_only_until_everyone_has_begun),
    CASE(a_timed_game_that_nobody_began_calls_itself_off),
    CASE(those_who_remain_claim_or_call_off_a_timed_game),
    CASE(a_restart_neither_refunds_the_turn_nor_charges_the_outage),
    CASE(the_time_between_two_unnoticed_outages_is_charged), CASE(lag_is_forgiven_from_a_quota),
    CASE(a_flag_waits_for_a_move_on_its_way_and_no_longer),
    CASE(an_opponents_offer_takes_no_lag_away), CASE(a_puzzle_ends_when_it_has_no_room_for_moves),
    CASE(a_racer_cannot_use_up_the_moves_of_another),
    CASE(a_draw_offer_outlasts_its_makers_move_and_a_take_back),
    CASE(nobody_lands_on_a_team_by_chance),
    CASE(moves_sent_together_are_played_together_or_not_at_all))
