/* Making tables. */
#include "games/registry.h"
#include "server/lobby.h"
#include "server/requests/errand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_LEAST = 1000,
    CLOCK_MOST = 3 * 3600 * 1000,
    INCREMENT_MOST = 180000,
    PAUSE_DEFAULT = 2000,
    PAUSE_MOST = 10000
};

/* A table before it is made. */
typedef struct {
    TableRow row;
    RoomSeat seats[SEATS_MAX];
    char token[SECRET_SIZE], invite[SECRET_SIZE];
} Draft;

static bool take_setup(const Setup *setup, Draft *draft, Error *error) {
    Text text = {0};
    snprintf(draft->row.game, sizeof draft->row.game, "%s", setup->game->name);
    setup_format(setup, &text);
    int length = snprintf(draft->row.options, sizeof draft->row.options, "%s", text_string(&text));
    bool whole = !text.failed && length < (int)sizeof draft->row.options;
    text_destroy(&text);
    return whole || bad_field("options", error);
}

static bool read_player(const json_t *player, bool alone, Draft *draft, int seat, Error *error) {
    const char *kind;
    if (!need_text(player, "kind", &kind, error))
        return false;
    if (strcmp(kind, "bot") == 0 && alone)
        return need_int(player, "level", 1, BOT_LEVELS, &draft->seats[seat].bot, error);
    Place *place = &draft->seats[seat].places[draft->row.places[seat]++];
    if (strcmp(kind, "here") != 0)
        return strcmp(kind, "friend") == 0 || bad_field("kind", error);
    secret_hash(draft->token, place->token_hash);
    return optional_name(player, place->name, error);
}

static bool read_seats(const json_t *fields, const Game *game, Draft *draft, Error *error) {
    const json_t *seats = json_object_get(fields, "seats");
    if (!json_array_size(seats) || json_array_size(seats) > SEATS_MAX)
        return bad_field("seats", error);
    draft->row.seats = (int)json_array_size(seats);
    for (int seat = 0; seat < draft->row.seats; seat++) {
        const json_t *players = json_array_get(seats, (size_t)seat);
        size_t count = json_array_size(players);
        if (!count || count > (game->allows_teams ? TEAM_MAX : 1))
            return bad_field("seats", error);
        for (size_t i = 0; i < count; i++)
            if (!read_player(json_array_get(players, i), count == 1, draft, seat, error))
                return false;
    }
    return true;
}

static bool read_times(const json_t *fields, const Game *game, TableRow *row, Error *error) {
    const json_t *clock = json_object_get(fields, "clock");
    row->pause = PAUSE_DEFAULT;
    if (!is_absent(fields, "pause") &&
        !need_int(fields, "pause", 0, PAUSE_MOST, &row->pause, error))
        return false;
    row->pause = game->precedence ? row->pause : 0;
    if (is_absent(fields, "clock"))
        return true;
    return (!game->simultaneous || bad_field("clock", error)) &&
           need_int(clock, "initial", CLOCK_LEAST, CLOCK_MOST, &row->initial, error) &&
           need_int(clock, "increment", 0, INCREMENT_MOST, &row->increment, error);
}

/* Gives the change that will make the table, or NULL. */
static Change *begin_table(Reply reply, Draft *draft, Error *error) {
    draft->row.created = wall_time();
    secret_make(draft->row.id);
    secret_make(draft->row.shuffle);
    Room *room = lobby_create(reply.client->server, &draft->row, error);
    Change *change = room ? change_begin(room, (Reply){0}) : NULL;
    if (room && !change) {
        lobby_abandon(room);
        (void)FAIL_NO_MEMORY(error);
    }
    if (!change)
        return NULL;
    change->creates = true;
    change->reply = reply;
    for (int seat = 0; seat < draft->row.seats; seat++) {
        if (!draft->row.places[seat])
            change_add(change, EVENT_FORFEIT, seat, draft->seats[seat].bot, "");
        for (int index = 0; index < draft->row.places[seat]; index++) {
            const Place *place = &draft->seats[seat].places[index];
            if (*place->token_hash)
                memcpy(change_add(change, EVENT_SIT, seat, index, place->name)->key,
                       place->token_hash, HASH_SIZE);
        }
    }
    return change;
}

static void answer_create(const Change *change, Json *json) {
    json_put_text(json, "table", change->room->row.id);
    json_put_text(json, "token", change->token);
    json_put_text(json, "invite", change->invite);
}

static bool read_draft(const json_t *fields, const Game *game, Draft *draft, Error *error) {
    secret_make(draft->token);
    secret_make(draft->invite);
    secret_hash(draft->invite, draft->row.invite_hash);
    return read_seats(fields, game, draft, error) && read_times(fields, game, &draft->row, error);
}

static void commit_table(Change *change, const Draft *draft) {
    memcpy(change->token, draft->token, SECRET_SIZE);
    memcpy(change->invite, draft->invite, SECRET_SIZE);
    change->answer = answer_create;
    change_commit(change);
}

static bool find_start(Errand *errand) {
    return errand_visit(errand, json_object_get(errand->fields, "from")) &&
           (!table_is_over(&errand->table) ||
            FAIL(&errand->error, "game-over", "the game is over"));
}

/* An analysis shows every hand, so a friend who was invited would be playing with theirs open. */
static bool check_seats_for(const Table *table, const Draft *draft, Error *error) {
    bool fitting = draft->row.seats == table->setup.seats;
    for (int seat = 0; seat < draft->row.seats; seat++)
        for (int place = 0; place < draft->row.places[seat]; place++)
            fitting &= *draft->seats[seat].places[place].token_hash != '\0';
    return fitting || bad_field("seats", error);
}

/* The table has a shuffle of its own, so the tiles still in the bag come in a new order. */
static bool create_from_start(Errand *errand) {
    const Table *table = &errand->table;
    Error *error = &errand->error;
    Draft draft = {0};
    Change *change = read_draft(errand->fields, table->game, &draft, error) &&
                             check_seats_for(table, &draft, error) &&
                             take_setup(&table->setup, &draft, error)
                         ? begin_table(errand->reply, &draft, error)
                         : NULL;
    if (!change)
        return false;
    for (int ply = 1; ply <= errand->path.plies; ply++)
        change_add(change, EVENT_PLY, 0, 0,
                   errand->study.record.nodes[errand->path.nodes[ply]].text);
    commit_table(change, &draft);
    return true;
}

bool handle_create(Request *request) {
    static const ErrandKind from_analysis = {false, find_start, create_from_start};
    if (!is_absent(request->fields, "from"))
        return errand_send(request, &from_analysis);
    Error *error = &request->error;
    Draft draft = {0};
    const char *name;
    const Game *game =
        need_text(request->fields, "game", &name, error) ? game_named(name, error) : NULL;
    if (!game || !read_draft(request->fields, game, &draft, error))
        return false;
    Setup setup = {.game = game, .seats = draft.row.seats};
    Change *change =
        need_options(request->fields, &setup, error) && take_setup(&setup, &draft, error)
            ? begin_table(request->reply, &draft, error)
            : NULL;
    if (change)
        commit_table(change, &draft);
    return change != NULL;
}

static void answer_rematch(const Change *change, Json *json) {
    json_put_text(json, "table", change->room->rematch);
}

/* The old table points to the new one only once that exists. */
static void link_rematch(Change *made, const Error *error) {
    Room *earlier = made->earlier;
    earlier->busy = false;
    Change *change = error ? NULL : change_begin(earlier, made->reply);
    if (error)
        reply_error(made->reply, error, 0);
    if (!change) {
        room_advance(earlier);
        return;
    }
    change_add(change, EVENT_REMATCH, 0, 0, made->room->row.id);
    change->answer = answer_rematch;
    change_commit(change);
}

/* Whoever gave a seat up gets it again, but a place that was never taken stays a bot's. */
static Draft draft_rematch(const Room *room) {
    Draft draft = {.row = room->row};
    for (int seat = 0; seat < room->row.seats; seat++) {
        int from = (seat + 1) % room->row.seats;
        bool taken =
            *room->seats[from].places[0].token_hash || *room->seats[from].places[1].token_hash;
        draft.seats[seat] = room->seats[from];
        draft.row.places[seat] = taken ? room->row.places[from] : 0;
    }
    return draft;
}

bool handle_rematch(Request *request) {
    Room *room = request->room;
    if (room->status != STATUS_OVER)
        return FAIL(&request->error, "not-over", "the game is not over yet");
    if (*room->rematch) {
        Text text = {0};
        Json json = reply_begin(request->reply, &text);
        json_put_text(&json, "table", room->rematch);
        reply_end(request->reply, &json);
        return true;
    }
    Draft draft = draft_rematch(room);
    Change *change = begin_table(request->reply, &draft, &request->error);
    if (!change)
        return false;
    change->earlier = room;
    change->then = link_rematch;
    room->busy = true;
    change_commit(change);
    return true;
}
