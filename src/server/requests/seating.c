/* Coming to a table, taking a seat, and giving one to a bot. */
#include "server/lobby.h"
#include "server/requests/requests.h"

#include <string.h>

static bool knows_token(const Room *room, const char token_hash[HASH_SIZE]) {
    bool known = false;
    for (int seat = 0; seat < room->row.seats; seat++)
        for (int place = 0; place < room->row.places[seat]; place++)
            known |= hash_equal(token_hash, room->seats[seat].places[place].token_hash);
    return known;
}

/* Spectators cannot crowd a player out, as half of the places are kept for those with a token. */
static bool check_entry(const Room *room, const char token_hash[HASH_SIZE], Error *error) {
    if (*token_hash && !knows_token(room, token_hash))
        return FAIL(error, "bad-token", "that token holds no seat at this table");
    if (room->client_count >= (*token_hash ? 2 : 1) * WATCHERS_MAX)
        return FAIL(error, "server-full", "the server has as many connections as it can take");
    return true;
}

static void enter(Room *room, const Error *why_not, Reply reply, const char token_hash[HASH_SIZE]) {
    Client *client = reply.client;
    Error error;
    if (!room) {
        reply_error(reply, why_not, 0);
        return;
    }
    bool admitted = check_entry(room, token_hash, &error);
    room->holds++;
    if (admitted && client->link) {
        room_dismiss(client);
        room_admit(room, client, token_hash);
    }
    room->holds--;
    room_advance(room);
    if (admitted)
        reply_ok(reply);
    else
        reply_error(reply, &error, 0);
}

bool handle_join(Request *request) {
    const char *id;
    char token_hash[HASH_SIZE];
    if (!need_text(request->fields, "table", &id, &request->error) ||
        !optional_token(request->fields, token_hash, &request->error))
        return false;
    lobby_fetch(id, enter, request->reply, token_hash);
    return true;
}

bool handle_leave(Request *request) {
    room_dismiss(request->client);
    reply_ok(request->reply);
    return true;
}

static void answer_sit(const Change *change, Json *json) {
    Client *client = change->reply.client;
    if (client->room == change->room) {
        secret_hash(change->token, client->token_hash);
        room_follow_turn(change->room);
    }
    json_put_text(json, "token", change->token);
}

static bool read_token(const json_t *fields, char token[TOKEN_SIZE], Error *error) {
    const char *given;
    secret_make(token);
    if (is_absent(fields, "token"))
        return true;
    if (!need_text(fields, "token", &given, error))
        return false;
    size_t length = strlen(given);
    if (length < SECRET_SIZE - 1 || length >= TOKEN_SIZE)
        return bad_field("token", error);
    memcpy(token, given, length + 1);
    return true;
}

static bool check_invitation(const Request *request, Error *error) {
    const char *invite;
    char invite_hash[HASH_SIZE];
    if (!need_text(request->fields, "invite", &invite, error))
        return false;
    secret_hash(invite, invite_hash);
    return hash_equal(invite_hash, request->room->row.invite_hash) ||
           FAIL(error, "bad-invite", "that invitation is not for this table");
}

bool handle_sit(Request *request) {
    Room *room = request->room;
    Error *error = &request->error;
    char name[NAME_SIZE];
    char token[TOKEN_SIZE];
    char token_hash[HASH_SIZE];
    if (!check_invitation(request, error) || !optional_name(request->fields, name, error) ||
        !read_token(request->fields, token, error))
        return false;
    secret_hash(token, token_hash);
    bool again = knows_token(room, token_hash);
    if (!again && *request->client->token_hash)
        return FAIL(error, "already-seated", "you have a seat here already");
    if (!again && room->status != STATUS_WAITING)
        return FAIL(error, "table-full", "every seat is taken");
    Change *change = change_begin(room, request->reply);
    if (!change)
        return true;
    if (!again) {
        int seat = set_first(room_open_seats(room));
        int place = *room->seats[seat].places[0].token_hash ? 1 : 0;
        memcpy(change_add(change, EVENT_SIT, seat, place, name)->key, token_hash, HASH_SIZE);
    }
    memcpy(change->token, token, TOKEN_SIZE);
    change->answer = answer_sit;
    change_commit(change);
    return true;
}

bool handle_view(Request *request) {
    Client *client = request->client;
    Set seats = client_seats(client);
    int seat = SPECTATOR;
    if (!is_absent(request->fields, "seat") &&
        !need_int(request->fields, "seat", 0, SEATS_MAX - 1, &seat, &request->error))
        return false;
    if (seat != SPECTATOR && !set_has(seats, seat))
        return FAIL(&request->error, "not-your-seat", "that needs a seat of your own");
    client->viewer = seat;
    client_refresh(client);
    reply_ok(request->reply);
    return true;
}

bool handle_replace(Request *request) {
    const Room *room = request->room;
    int seat;
    int level;
    if (!need_int(request->fields, "seat", 0, SEATS_MAX - 1, &seat, &request->error) ||
        !need_int(request->fields, "level", 1, BOT_LEVELS, &level, &request->error))
        return false;
    if (!set_has(room->replaceable, seat))
        return FAIL(&request->error, "not-replaceable",
                    "a bot takes a seat only when it is open, or its player has been away a while");
    return commit_event(request, set_has(room_open_seats(room), seat) ? EVENT_FORFEIT : EVENT_BOT,
                        seat, level, "");
}
