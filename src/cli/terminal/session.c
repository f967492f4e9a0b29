#include "cli/terminal/session.h"

#include "cli/cli.h"
#include "cli/standings.h"
#include "cli/terminal/saving.h"
#include "cli/terminal/screen.h"

#include <stdio.h>
#include <stdlib.h>

bool shares_keyboard(const Session *session) {
    return session->table.game->hides_hands && set_size(session->people) > 1;
}

/* Whose eyes the running commentary is for. */
static int audience(const Session *session) {
    return set_size(session->people) == 1 ? set_first(session->people) : SPECTATOR;
}

/* A deal would be pages of draws, and the hands show what came of it. */
static bool is_part_of_deal(const Table *table) {
    bool after_draw = table->plies == 1 || table->log[table->plies - 2].actor == ACTOR_BAG;
    return after_draw || set_has(table_turn(table).must, ACTOR_BAG);
}

bool session_apply(Session *session, Ply ply, Error *error) {
    const Table *table = &session->table;
    const Game *game = table->game;
    if (!game_check(game, table->state, ply, error))
        return false;
    Ply seen = ply;
    if (game->conceal_move && session->people)
        seen.move = game->conceal_move(table->state, ply, audience(session));
    char text[MOVE_TEXT_MAX];
    game->format_move(table->state, seen, text);
    Report report = {0};
    bool on_turn = clocks_run_for(&session->clocks, table, ply.actor);
    if (!host_play(&session->host, ply, &report, error))
        return false;
    clocks_follow(&session->clocks, table, on_turn);
    session->shown = false;
    session->unsaved = true;
    if (ply.actor == ACTOR_BAG && (seen.move != ply.move || is_part_of_deal(table)))
        return true;
    if (!session->people || set_has(session->people, ply.actor))
        text_clear(&session->news);
    size_t told = session->news.length;
    describe_ply(table, ply, text, &report, &session->news);
    fputs(text_string(&session->news) + told, stdout);
    if (report.round_over && session->people && set_has(table_turn(table).must, ACTOR_BAG))
        show_board(&session->host, SPECTATOR);
    return true;
}

static bool choose_by_engine(void *context, int seat, Ply *ply) {
    Session *session = context;
    double most = session->plan->move_time > 0 ? session->plan->move_time : 1;
    SearchLimits limits = {.seconds = session_allowance(session, seat, most)};
    Error error;
    if (session->engine_error.code)
        return false;
    session->charged_until = clock_seconds();
    if (engine_choose(&session->engines[seat], &session->table, seat, limits, ply, &error))
        return session_charge(session, seat) && ply->actor == seat;
    session->engine_error = error;
    return false;
}

static bool follow_cue(Session *session, Cue cue, Error *error) {
    if (session->engine_error.code) {
        *error = session->engine_error;
        return false;
    }
    if (cue.kind == CUE_PLY)
        return session_apply(session, cue.ply, error);
    if (!cue.seats)
        return FAIL(error, "stalled", "no player will move");
    if (cue.kind == CUE_OFFER)
        take_offer(session, cue.seats);
    else
        take_turn(session, cue.seats & session->people);
    return true;
}

static bool run_game(Session *session, Error *error) {
    while (!session->leaving && !interrupted) {
        Timer timer = session_timer(session);
        Cue cue = host_next(&session->host, timer_deadline(&timer));
        if (interrupted)
            putchar('\n');
        if (table_is_over(&session->table) || interrupted)
            break;
        if (!follow_cue(session, cue, error))
            return interrupted;
    }
    return true;
}

static bool seat_players(Session *session, Error *error) {
    const Record *record = &session->plan->record;
    printf("%s:", session->table.game->title);
    for (int seat = 0; seat < record->setup.seats; seat++) {
        const Player *player = &session->plan->players[seat];
        const char *tag = record_tag(record, record_player_key(record, seat));
        char name[60];
        copy_printable(name, sizeof name, tag && *tag ? tag : "human");
        printf("%s %s is %s%s", seat ? "," : "", game_seat_name(session->table.game, seat),
               player->kind == PLAYER_PERSON && engine_named(name).command ? "human, in place of "
                                                                           : "",
               name);
        session->people |= player->kind == PLAYER_PERSON ? set_of(seat) : 0;
    }
    puts(session->people ? ". Type help to see how to move." : ".");
    session->host.outsiders = (Outsiders){.choose = choose_by_engine, .context = session};
    for (int seat = 0; seat < record->setup.seats; seat++) {
        const Player *player = &session->plan->players[seat];
        if (player->kind == PLAYER_BOT && !host_seat_bot(&session->host, seat, player->bot, error))
            return false;
        if (player->kind != PLAYER_ENGINE)
            continue;
        if (!engine_start(&session->engines[seat], player->engine, DEFAULT_PATIENCE_SECONDS,
                          &interrupted, error))
            return false;
        session->host.outsiders.seats |= set_of(seat);
    }
    return true;
}

static void show_result(Session *session) {
    Standings standings = table_standings(&session->table);
    Text text = {0};
    show_board(&session->host, SPECTATOR);
    show_clocks(&session->clocks, &session->table);
    text_add(&text, "\nGame over: ");
    describe_result(session->table.game, &standings, &text);
    text_add(&text, ".\n");
    print_text(&text);
    text_destroy(&text);
}

static bool open_session(Session *session, Error *error) {
    Plan *plan = session->plan;
    if (!record_to_table(&plan->record, plan->seed, &session->table, error) ||
        !host_init(&session->host, &session->table, error) || !seat_players(session, error))
        return false;
    session_start_clocks(session);
    session->seat = audience(session);
    session->unsaved = !plan->saves_in_place;
    session->saved_there = plan->saves_in_place;
    if (!plan->save_path)
        return true;
    /* A place that cannot be written is better found before the game than after it. */
    snprintf(session->save_path, sizeof session->save_path, "%s", plan->save_path);
    return plan->saves_in_place || is_stream(plan->save_path) ||
           session_save(session, session->save_path, error);
}

static void close_session(Session *session) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        engine_stop(&session->engines[seat]);
    bot_destroy(session->adviser);
    host_destroy(&session->host);
    table_destroy(&session->table);
    text_destroy(&session->news);
}

bool session_play(Plan *plan, Prompt *prompt) {
    Session session = {.plan = plan, .prompt = prompt};
    Error error;
    bool opened = open_session(&session, &error);
    if (!opened || !run_game(&session, &error)) {
        complain("%s", error.text);
        session.failed = true;
    }
    if (opened && table_is_over(&session.table))
        show_result(&session);
    if (opened)
        session_keep(&session);
    close_session(&session);
    return !session.failed;
}
