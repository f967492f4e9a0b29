#include "server/requests/requests.h"

#include "core/scan.h"
#include "server/background.h"

#include <string.h>

enum { NAME_CHARACTERS = 24 };

typedef enum { NEEDS_NOTHING, NEEDS_ROOM, NEEDS_A_SEAT, NEEDS_THAT_SEAT } Needs;

static bool handle_ping(Request *request) {
    reply_ok(request->reply);
    return true;
}

static bool handle_cancel(Request *request) {
    const json_t *field = json_object_get(request->fields, "request");
    if (!json_is_integer(field))
        return bad_field("request", &request->error);
    int64_t id = json_integer_value(field);
    background_cancel(request->client, &id);
    reply_ok(request->reply);
    return true;
}

typedef struct {
    const char *type;
    Handler *handle;
    Needs needs;
} Route;

// clang-format off
static const Route routes[] = {
    {"move", handle_move, NEEDS_THAT_SEAT},
    {"ping", handle_ping, NEEDS_NOTHING},
    {"create", handle_create, NEEDS_NOTHING},
    {"join", handle_join, NEEDS_NOTHING},
    {"leave", handle_leave, NEEDS_NOTHING},
    {"list", handle_list, NEEDS_NOTHING},
    {"tiles", handle_tiles, NEEDS_NOTHING},
    {"sit", handle_sit, NEEDS_ROOM},
    {"look", handle_look, NEEDS_ROOM},
    {"record", handle_record, NEEDS_ROOM},
    {"view", handle_view, NEEDS_A_SEAT},
    {"ready", handle_ready, NEEDS_A_SEAT},
    {"answer", handle_answer, NEEDS_A_SEAT},
    {"replace", handle_replace, NEEDS_A_SEAT},
    {"rematch", handle_rematch, NEEDS_A_SEAT},
    {"hint", handle_hint, NEEDS_THAT_SEAT},
    {"claim", handle_claim, NEEDS_THAT_SEAT},
    {"release", handle_release, NEEDS_THAT_SEAT},
    {"offer", handle_offer, NEEDS_THAT_SEAT},
    {"resign", handle_resign, NEEDS_THAT_SEAT},
    {"cancel", handle_cancel, NEEDS_NOTHING},
    {"position", handle_position, NEEDS_NOTHING},
    {"upload", handle_upload, NEEDS_NOTHING},
    {"index", handle_index, NEEDS_NOTHING},
    {"analyse", handle_analyse, NEEDS_NOTHING},
    {"analysis", handle_analysis, NEEDS_NOTHING},
    {"analyses", handle_analyses, NEEDS_NOTHING},
    {"visit", handle_visit, NEEDS_NOTHING},
    {"export", handle_export, NEEDS_NOTHING},
    {"branch", handle_branch, NEEDS_NOTHING},
    {"comment", handle_comment, NEEDS_NOTHING},
    {"promote", handle_promote, NEEDS_NOTHING},
    {"prune", handle_prune, NEEDS_NOTHING},
    {"evaluate", handle_evaluate, NEEDS_NOTHING},
    {"judge", handle_judge, NEEDS_NOTHING},
    {"review", handle_review, NEEDS_NOTHING},
    {"solve", handle_solve, NEEDS_NOTHING},
    {"puzzle", handle_puzzle, NEEDS_NOTHING},
    {"attempt", handle_attempt, NEEDS_NOTHING},
    {"daily", handle_daily, NEEDS_NOTHING},
    {"hand", handle_hand, NEEDS_NOTHING},
    {"comb", handle_comb, NEEDS_NOTHING},
};
// clang-format on

static const Route *find_route(const json_t *fields) {
    const char *type = json_string_value(json_object_get(fields, "type"));
    for (int i = 0; type && i < COUNT_OF(routes); i++)
        if (strcmp(type, routes[i].type) == 0)
            return &routes[i];
    return NULL;
}

bool request_must_wait(const Client *client, const json_t *fields) {
    const Route *route = find_route(fields);
    return route && route->needs != NEEDS_NOTHING && client->room && client->room->busy;
}

static bool check_needs(Request *request, Needs needs) {
    Error *error = &request->error;
    if (needs >= NEEDS_ROOM && !request->room)
        return FAIL(error, "not-joined", "join a table first");
    Set seats = needs >= NEEDS_A_SEAT ? client_seats(request->client) : 0;
    if (needs == NEEDS_THAT_SEAT &&
        !need_int(request->fields, "seat", 0, SEATS_MAX - 1, &request->seat, error))
        return false;
    if (needs == NEEDS_THAT_SEAT ? !set_has(seats, request->seat) : needs == NEEDS_A_SEAT && !seats)
        return FAIL(error, "not-your-seat", "that needs a seat of your own");
    return true;
}

void request_handle(Reply reply, const json_t *fields) {
    Request request = {reply, reply.client, reply.client->room, fields, NO_SEAT, {0}};
    const Route *route = find_route(fields);
    if (!(route ? check_needs(&request, route->needs) && route->handle(&request)
                : bad_field("type", &request.error)))
        reply_error(reply, &request.error, 0);
}

bool bad_field(const char *key, Error *error) {
    return FAIL(error, "bad-message", "a request has a bad or missing %s", key);
}

bool need_text(const json_t *fields, const char *key, const char **value, Error *error) {
    *value = json_string_value(json_object_get(fields, key));
    return *value || bad_field(key, error);
}

bool need_int(const json_t *fields, const char *key, int low, int high, int *value, Error *error) {
    const json_t *field = json_object_get(fields, key);
    if (!json_is_integer(field) || json_integer_value(field) < low ||
        json_integer_value(field) > high)
        return bad_field(key, error);
    *value = (int)json_integer_value(field);
    return true;
}

bool is_absent(const json_t *fields, const char *key) {
    const json_t *field = json_object_get(fields, key);
    return !field || json_is_null(field);
}

bool optional_token(const json_t *fields, char hash[HASH_SIZE], Error *error) {
    const char *token;
    memset(hash, 0, HASH_SIZE);
    if (is_absent(fields, "token"))
        return true;
    if (!need_text(fields, "token", &token, error))
        return false;
    secret_hash(token, hash);
    return true;
}

/* A long name is cut short, and is otherwise kept as it was typed. */
bool optional_name(const json_t *fields, char name[NAME_SIZE], Error *error) {
    const char *text = "";
    if (!is_absent(fields, "name") && !need_text(fields, "name", &text, error))
        return false;
    text = skip_spaces(text);
    char cut[NAME_SIZE];
    size_t length = 0;
    for (int characters = 0; text[length] && characters < NAME_CHARACTERS; characters++)
        length += utf8_length(text + length, 4);
    memcpy(cut, text, length);
    cut[length] = '\0';
    copy_printable(name, NAME_SIZE, trim(cut));
    return true;
}

bool acknowledge(Request *request) {
    room_refresh(request->room);
    room_advance(request->room);
    reply_ok(request->reply);
    return true;
}

bool commit_event(Request *request, EventKind kind, int seat, int number, const char *text) {
    Change *change = change_begin(request->room, request->reply);
    if (change) {
        change_add(change, kind, seat, number, text);
        change_commit(change);
    }
    return true;
}
