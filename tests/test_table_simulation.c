/* Random commands, drops and restarts at tables of every game, from seeds. */
#include "play/bot_clock.h"
#include "play/clocks.h"
#include "play/due.h"
#include "play/outcome.h"
#include "play/record.h"
#include "play/seats.h"
#include "protocol/state.h"
#include "records/writer.h"
#include "support/sitting.h"

enum { TABLES_A_GAME = SANITIZED ? 6 : 30, STEPS = 300, LAG_MOST = 1500, QUOTA_MOST = 7000 };

static const char *const tokens[] = {"A", "B", "C", "D", "E", "host", ""};

static Sitting at;
static Random dice;
static int endings[ENDINGS];

static int roll(int sides) {
    return random_below(&dice, sides);
}

static const char *any_token(void) {
    return tokens[roll(COUNT_OF(tokens))];
}

static View watch(void) {
    return sitting_view(&at, "");
}

static void begin_table(const Game *game, bool by_days) {
    static const char *const alone[] = {"A", "B", "C", "D", "A", "?", "2"};
    static const char *const teams[] = {"AE", "B?", "??"};
    Text seats = {0};
    int count = game->min_seats + roll(game->max_seats - game->min_seats + 1);
    for (int seat = 0; seat < count; seat++)
        text_printf(&seats, "%s%s", seat ? " " : "",
                    game->allows_teams && !roll(4) ? teams[roll(3)]
                    : seat                         ? alone[roll(7)]
                                                   : "A");
    Plan plan = plan_of(game->name, "", seats.chars);
    setup_set(&plan.setup, "target", "60", NULL);
    plan.settings.initial = game->simultaneous || !roll(4) ? 0 : 5000 + roll(200000);
    plan.settings.increment = plan.settings.initial ? roll(3) * 1000 : 0;
    if (by_days && !game->simultaneous) {
        plan.settings.initial = (1 + roll(14)) * DAY;
        plan.settings.increment = 0;
    }
    plan.settings.pause = game->precedence ? roll(3) * 1000 : 0;
    plan.settings.stand_ins = roll(2);
    snprintf(plan.settings.shuffle, SECRET_SIZE, "%d", roll(1000000));
    sitting_begin(&at, &plan);
    text_destroy(&seats);
}

static void add_all_that_is_told(const Play *play, Text *out) {
    Json json = {.text = out};
    for (int i = 0; i < COUNT_OF(tokens); i++) {
        int viewer = play_next_viewer(play, token_seats(play, tokens[i]), SPECTATOR);
        View view = play_view(play, tokens[i], viewer, &at.situation, &listed);
        write_state(play, &view, 0, &listed, &json);
    }
    write_summary(play, &json);
    json_put_int(&json, "due", play_due(play, &at.situation).at);
}

static void check_replay(void) {
    Text live = {0};
    Text replayed = {0};
    Play again = sitting_replay(&at);
    add_all_that_is_told(&at.play, &live);
    add_all_that_is_told(&again, &replayed);
    assert_string_equal(live.chars, replayed.chars);
    play_destroy(&again);
    text_destroy(&live);
    text_destroy(&replayed);
}

/* A bot is charged only when it moves, so the time that it was seen to use may come back. */
static View watch_charged(void) {
    View view = watch();
    int seat = bot_on_clock(&at.play);
    if (seat != NO_SEAT)
        view.clocks[seat] = max_int(at.play.seats[seat].clock, 0);
    return view;
}

static void restart(void) {
    View before = watch_charged();
    check_replay();
    sitting_restart(&at, play_days(&at.play) ? DAY + roll(20 * DAY) : roll(100000));
    View after = watch();
    assert_memory_equal(before.clocks, after.clocks, sizeof before.clocks);
    assert_int_equal(after.running, NO_SEAT);
    if (before.status == STATUS_PLAYING)
        assert_int_equal(before.time_left, after.time_left);
}

/* A clock loses just the time in which it is said to run, and falls soon after it is at zero. */
static void pass_time(void) {
    View before = watch();
    int events = at.play.event_count;
    int64_t calm = sooner_of(play_view_changes_at(&at.play, &at.situation),
                             play_due(&at.play, &at.situation).at);
    int longest = play_days(&at.play) ? 16 * DAY : 40000;
    int time = (int)sooner_of(roll(12) ? roll(1500) : roll(longest), calm - at.situation.now);
    sitting_wait(&at, time);
    View after = watch();
    for (int seat = 0; seat < at.play.table.setup.seats; seat++) {
        int expected = max_int(before.clocks[seat] - (seat == before.running ? time : 0), 0);
        if (before.clocks[seat] >= 0 && after.clocks[seat] >= 0)
            assert_int_equal(after.clocks[seat], expected);
        if (after.outcome.forfeits[seat] != before.outcome.forfeits[seat])
            assert_true(after.outcome.forfeits[seat] == ENDING_TIME && !expected);
    }
    if (before.running != NO_SEAT && time > before.clocks[before.running] + QUOTA_MOST)
        assert_true(at.play.event_count > events);
}

static void make_move(void) {
    const Table *table = &at.play.table;
    Set actors = game_actors(table->game, table->state) & all_seats(&at.play);
    int seat = roll(table->setup.seats);
    if (actors && !set_has(actors, seat))
        seat = set_first(actors);
    game_list_moves(table->game, table->state, seat, &listed);
    if (!listed.count)
        return;
    char text[MOVE_TEXT_MAX];
    Ply ply = {seat, listed.moves[roll(listed.count)]};
    table->game->format_move(table->state, ply, text);
    Command command = move_command(&at, seat, text, NULL);
    command.move.lag = roll(LAG_MOST);
    if (at.play.seats[seat].bot)
        command = (Command){COMMAND_BOT_MOVE, .seat = seat,
                            .bot_move = {ply.move, !roll(4), command.move.lag}};
    View before = watch_charged();
    bool bot_on_turn = seat == bot_on_clock(&at.play);
    sitting_try(&at, at.play.seats[seat].people[0].token_hash, command);
    View after = watch_charged();
    for (int each = 0; each < table->setup.seats; each++) {
        int most = each == seat ? at.play.settings.increment + LAG_MOST : 0;
        if (play_days(&at.play))
            most = at.play.settings.initial - before.clocks[each];
        if (each == seat && bot_on_turn)
            assert_in_range(after.clocks[each], before.clocks[each] * 3 / 4,
                            before.clocks[each] + at.play.settings.increment);
        else if (after.clocks[each] >= 0)
            assert_in_range(after.clocks[each] - before.clocks[each], 0, most);
    }
}

static void send_anything(void) {
    const char *token = any_token();
    Command command = {(CommandKind)(COMMAND_CLAIM + roll(COMMAND_RULE - COMMAND_CLAIM)),
                       .seat = roll(SEATS_MAX + 1) - 1};
    bool ends = command.kind == COMMAND_RESIGN || command.kind == COMMAND_ABORT;
    if (command.kind == COMMAND_CLAIM)
        command.claim.moves = &listed;
    if (command.kind == COMMAND_REPLACE)
        command.strength = 1;
    if (command.kind == COMMAND_REMATCH)
        command.rematch = "next";
    if (command.kind == COMMAND_OFFER || command.kind == COMMAND_ANSWER) {
        command.offer.kind = (OfferKind)roll(OFFER_KINDS);
        command.offer.accept = roll(2);
    }
    if (command.kind == COMMAND_SIT) {
        command.sit.invite_hash = "invite";
        command.sit.person = (Person){"Guest", .token_hash = {(char)('A' + roll(5))}};
    }
    if (!ends || !roll(4))
        sitting_try(&at, token, command);
}

/* Chance alone would hardly ever bring an offer and its answer together. */
static void all_offer_a_draw(void) {
    for (int seat = 0; seat < at.play.table.setup.seats; seat++)
        sitting_try(&at, at.play.seats[seat].people[0].token_hash,
                    (Command){COMMAND_OFFER, .seat = seat, .offer.kind = OFFER_DRAW});
}

static void take_step(void) {
    int kind = roll(100);
    if (!kind && !roll(4))
        all_offer_a_draw();
    else if (kind < 35)
        make_move();
    else if (kind < 55)
        pass_time();
    else if (kind < 90)
        send_anything();
    else if (kind < 99)
        sitting_connect(&at, any_token(), roll(3));
    else
        restart();
}

/* Whoever is left can get out without anyone's help, and the others stay away. */
static void leave_as_best_one_can(void) {
    for (Set seats = people_seats(&at.play); seats && !play_is_over(&at.play);) {
        int seat = set_take(&seats);
        Set places = taken_places(&at.play) & places_of(seat);
        if (!places)
            continue;
        const char *token = person_at(&at.play, set_first(places))->token_hash;
        for (int i = 0; i < COUNT_OF(tokens); i++)
            sitting_connect(&at, tokens[i], strcmp(tokens[i], token) == 0);
        if (!sitting_try(&at, token, (Command){COMMAND_ABORT, .seat = NO_SEAT}) &&
            !sitting_try(&at, token, (Command){COMMAND_RESIGN, .seat = seat}))
            sitting_try(&at, token, move_command(&at, seat, "done", NULL));
        /* In the puzzle, a bot says when it is done. */
        for (Set bots = at.play.table.game->cooperative ? bot_seats(&at.play) : 0; bots;)
            sitting_try(&at, NULL,
                        (Command){COMMAND_BOT_MOVE, .seat = set_take(&bots),
                                  .bot_move.move = at.play.table.game->absent_move});
        sitting_wait(&at, 10000);
    }
}

static void check_outcome(void) {
    Outcome outcome = play_outcome(&at.play);
    const Seat *seats = at.play.seats;
    assert_true(at.play.ended);
    endings[outcome.ending]++;
    int winners = 0;
    for (int seat = 0; seat < at.play.table.setup.seats; seat++) {
        winners += outcome.ranks[seat] == 1;
        for (int other = 0; other < at.play.table.setup.seats && outcome.ranks[seat]; other++)
            if (seats[seat].forfeit_order &&
                (!seats[other].forfeit_order ||
                 seats[other].forfeit_order > seats[seat].forfeit_order))
                assert_true(outcome.ranks[seat] > outcome.ranks[other]);
    }
    assert_int_equal(!winners, outcome.ending == ENDING_ABORTED);

    int plies = at.play.table.plies;
    for (int step = 0; step < 30; step++)
        take_step();
    assert_int_equal(at.play.table.plies, plies);
    assert_memory_equal(play_outcome(&at.play).ranks, outcome.ranks, sizeof outcome.ranks);
}

static void check_record(void) {
    Record written = {0};
    Text text = {0};
    require(play_make_record(&at.play, &written, NULL));
    record_write_pgn(&written, true, &text);
    Record read = read_record(text.chars);
    Outcome outcome = play_outcome(&at.play);
    assert_int_equal(read.plies, at.play.table.plies);
    if (memcmp(read.standings.ranks, outcome.ranks, (size_t)read.setup.seats * sizeof(int)) != 0)
        fail_with("this record ranks otherwise than its table:\n%s", text.chars);
    record_destroy(&read);
    record_destroy(&written);
    text_destroy(&text);
}

TEST(every_table_replays_keeps_time_and_can_end) {
    for (int index = 0; game_at(index); index++) {
        for (int table = 0; table < TABLES_A_GAME * 3 / 2; table++) {
            dice = random_stream((uint64_t)index, (uint64_t)table);
            begin_table(game_at(index), table >= TABLES_A_GAME);
            for (int step = 0; step < STEPS && !play_is_over(&at.play); step++)
                take_step();
            leave_as_best_one_can();
            check_outcome();
            check_record();
            check_replay();
            sitting_end(&at);
        }
    }
    for (int ending = 0; ending < ENDING_RULING && !SANITIZED; ending++)
        assert_true(endings[ending]);
}

RUN(CASE(every_table_replays_keeps_time_and_can_end))
