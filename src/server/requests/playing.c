/* Moves, and what goes with them. */
#include "server/requests/requests.h"

#include <stdio.h>
#include <string.h>

enum { KEY_CHARACTERS = 40, CLAIM_MILLISECONDS = 15000 };

static void answer_move(const Change *change, Json *json) {
    json_put_int(json, "ply", change->ply);
}

/* The seat goes in front, so that the text cannot name another actor and learn from the refusal. */
static bool read_move(Request *request, const char *text, Ply *ply) {
    const Table *table = &request->room->table;
    char whole[128];
    if (snprintf(whole, sizeof whole, "%s %s", actor_name(request->seat), text) >=
        (int)sizeof whole)
        return bad_field("move", &request->error);
    return game_read_ply(table->game, table->state, NO_SEAT, whole, ply, &request->error);
}

/* A key is its sender's own, so one seat cannot use up another's. */
static bool read_key(Request *request, char key[KEY_SIZE]) {
    const char *given = "";
    if (!is_absent(request->fields, "key") &&
        !need_text(request->fields, "key", &given, &request->error))
        return false;
    *key = '\0';
    if (*given)
        snprintf(key, KEY_SIZE, "%c:%.*s", '1' + request->seat, KEY_CHARACTERS, given);
    return strlen(given) <= KEY_CHARACTERS || bad_field("key", &request->error);
}

bool handle_move(Request *request) {
    Room *room = request->room;
    Error *error = &request->error;
    const char *text;
    char key[KEY_SIZE];
    int expected = room->table.plies;
    if (!need_text(request->fields, "move", &text, error) || !read_key(request, key) ||
        (!is_absent(request->fields, "ply") &&
         !need_int(request->fields, "ply", 0, PLIES_MAX, &expected, error)))
        return false;
    int made = room_find_key(room, key);
    if (made) {
        Text reply = {0};
        Json json = reply_begin(request->reply, &reply);
        json_put_int(&json, "ply", made);
        reply_end(request->reply, &json);
        return true;
    }
    if (expected != room->table.plies)
        return FAIL(error, "stale", "the game has moved on since then");
    Ply ply = {0};
    if (!room_check_act(room, request->seat, error) || !read_move(request, text, &ply))
        return false;
    Change *change = change_begin(room, request->reply);
    if (change) {
        change_add_ply(change, ply, key);
        change->answer = answer_move;
        change_commit(change);
    }
    return true;
}

/* One claim a seat for each position, so that claims cannot stall the game. */
bool handle_claim(Request *request) {
    Room *room = request->room;
    if (!room_check_claim(room, request->seat, &request->error))
        return false;
    room->claimant = request->seat;
    room->claims_spent |= set_of(request->seat);
    room->claim_ends = server_now(room->server) + CLAIM_MILLISECONDS;
    return acknowledge(request);
}

bool handle_release(Request *request) {
    if (request->room->claimant == request->seat)
        request->room->claimant = NO_SEAT;
    return acknowledge(request);
}

bool handle_ready(Request *request) {
    if (request->room->status == STATUS_BREAK)
        request->room->ready |= client_seats(request->client);
    return acknowledge(request);
}

bool handle_hint(Request *request) {
    const Server *server = request->client->server;
    if (!room_check_hint(request->client, &request->error))
        return false;
    if (request->client->wants_hint ||
        server->hint_count >= HINTS_A_WORKER * server->config->workers)
        return FAIL(&request->error, "busy", "the bots are busy; ask again in a moment");
    think_of_hint(request->room, request->seat, request->reply);
    return true;
}
