/* Putting a change together, and seeing it onto the disk. */
#include "server/lobby.h"
#include "server/room.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STAND_IN_LEVEL = 3, RETRY_MILLISECONDS = 2000 };

Change *change_begin(Room *room, Reply reply) {
    Change *change = calloc(1, sizeof *change);
    Error error;
    if (change)
        *change = (Change){.room = room, .reply = reply};
    else if (!FAIL_NO_MEMORY(&error) && reply.client)
        reply_error(reply, &error, 0);
    return change;
}

Event *change_add(Change *change, EventKind kind, int seat, int number, const char *text) {
    const Room *room = change->room;
    Events *events = &change->events;
    Event event = {kind, seat, number, .round_time = room_round_time(room), .time = wall_time()};
    snprintf(event.text, sizeof event.text, "%s", text);
    for (int each = 0; each < SEATS_MAX; each++)
        event.clocks[each] = room_clock(room, each);
    events_add(events, &event);
    return events->failed ? &change->spare : &events->items[events->count - 1];
}

static Event *add_ply(Change *change, const State *state, Ply ply) {
    char text[PLY_TEXT_MAX];
    game_format_ply(change->room->table.game, state, ply, text);
    return change_add(change, EVENT_PLY, 0, 0, text);
}

/* After a take-back, someone alone with bots gets the same tiles, so that undoing brings no luck.
 * Between people the bag is shuffled again, or one could learn what another is about to draw. */
static void add_draws(Change *change, State *state) {
    const Room *room = change->room;
    const Table *table = &room->table;
    int shuffles = set_size(room_people(room)) > 1 ? room->rewinds : 0;
    for (int draw = table->draws; set_has(table->game->turn(state).must, ACTOR_BAG); draw++) {
        Random random = secret_random(room->row.shuffle, shuffles * 2 * TABLE_EVENTS_MAX + draw);
        Ply ply = {ACTOR_BAG, table->game->draw(state, &random)};
        add_ply(change, state, ply)->round_time = 0;
        table->game->apply(state, ply, NULL);
    }
}

/* Plays a ply ahead on a copy, for its draws. Gives whether its seat's turn goes on. */
static bool add_draws_after(Change *change, Ply ply) {
    const Table *table = &change->room->table;
    State *state = game_clone(table->game, table->state);
    Report report = {0};
    change->events.failed |= !state;
    if (!state)
        return false;
    table->game->apply(state, ply, &report);
    if (!report.round_over)
        add_draws(change, state);
    bool goes_on = change->events.count > 1 && set_has(table->game->turn(state).must, ply.actor);
    free(state);
    return goes_on;
}

void change_add_ply(Change *change, Ply ply, const char *key) {
    const Room *room = change->room;
    snprintf(add_ply(change, room->table.state, ply)->key, KEY_SIZE, "%s", key);
    change->ply = room->table.plies + 1;
    bool goes_on = room->table.game->draw && add_draws_after(change, ply);
    for (int i = 0; i < change->events.count && !goes_on && ply.actor == room->running; i++)
        change->events.items[i].clocks[ply.actor] += room->row.increment;
}

void change_add_deal(Change *change) {
    State *state = game_clone(change->room->table.game, change->room->table.state);
    change->events.failed |= !state;
    if (state)
        add_draws(change, state);
    free(state);
}

static Set leaders_among(const Room *room, Set seats) {
    Standings standings = table_standings(&room->table);
    Set leaders = 0;
    while (seats) {
        int seat = set_take(&seats);
        int lead = leaders ? standings.scores[seat] - standings.scores[set_first(leaders)] : 1;
        if (lead >= 0)
            leaders = (lead ? 0 : leaders) | set_of(seat);
    }
    return leaders;
}

void change_add_defeat(Change *change, int seat, const char *ending) {
    const Room *room = change->room;
    Set others = set_below(room->row.seats) & ~set_of(seat);
    if (set_size(others) > 1 && others & room_people(room))
        change_add(change, EVENT_FORFEIT, seat, STAND_IN_LEVEL, ending);
    else
        change_add(change, EVENT_END, seat, (int)leaders_among(room, others), ending);
}

static bool store_change(Job *job, Database *database) {
    const Change *change = (Change *)job;
    const TableRow *row = &change->room->row;
    return (!change->creates || database_add_table(database, row)) &&
           database_add_events(database, row->id, change->room->event_count, &change->events);
}

static bool apply_change(Change *change, Error *error) {
    Room *room = change->room;
    for (int i = 0; i < change->events.count; i++)
        if (!room_apply(room, &change->events.items[i], error))
            return false;
    room->summary_stale = true;
    if (change->creates || room->status == STATUS_WAITING)
        lobby_store_summary(room);
    room_follow_turn(room);
    room_refresh(room);
    return true;
}

static void answer(Change *change, const Error *error) {
    if (change->then) {
        change->then(change, error);
    } else if (change->reply.client && error) {
        reply_error(change->reply, error, 0);
    } else if (change->reply.client) {
        Text text = {0};
        Json json = reply_begin(change->reply, &text);
        if (change->answer)
            change->answer(change, &json);
        reply_end(change->reply, &json);
    }
}

static void free_change(Change *change) {
    events_destroy(&change->events);
    free(change);
}

static void finish_change(Job *job) {
    Change *change = (Change *)job;
    Room *room = change->room;
    Error error;
    bool made = job->succeeded ? apply_change(change, &error) : FAIL_UNSTORED(&error);
    /* A room that does not match its events is dropped, and whoever comes back loads it afresh. */
    bool lost = !made && (job->succeeded || change->creates);
    room->busy = false;
    room->retry_at =
        made ? 0 : server_now(room->server) + server_wait(room->server, RETRY_MILLISECONDS);
    answer(change, made ? NULL : &error);
    free_change(change);
    if (lost)
        lobby_abandon(room);
    else
        room_advance(room);
}

void change_commit(Change *change) {
    Room *room = change->room;
    Error error;
    /* An ending is always let through, so that a table at the limit can be left. */
    bool too_long = room->event_count >= TABLE_EVENTS_MAX && change->events.count &&
                    change->events.items[0].kind < EVENT_FORFEIT;
    if (change->events.failed || too_long) {
        if (too_long)
            message_set(&error, "too-many-plies", "a game may have at most %d plies",
                        TABLE_EVENTS_MAX);
        else
            (void)FAIL_NO_MEMORY(&error);
        room->retry_at = server_now(room->server) + RETRY_MILLISECONDS;
        answer(change, &error);
        if (change->creates)
            lobby_abandon(room);
        free_change(change);
        return;
    }
    change->job = (Job){.writes = true, .run = store_change, .done = finish_change};
    room->busy = true;
    store_submit(room->server->store, &change->job);
}
