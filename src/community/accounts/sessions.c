#include "community/accounts/sessions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEN_INTERVAL = 3600 * 1000, SESSIONS_MAX = 50 };

enum { GUEST_MARK = 'g', SIGN_IN_MARK = 's' };

void guest_make_token(const Service *service, char token[SECRET_SIZE]) {
    service->ports.secrets.make(token);
    *token = GUEST_MARK;
}

User rows_read_user(Rows *rows) {
    User user = {0};
    rows_copy_text(rows, user.id, sizeof user.id);
    rows_copy_text(rows, user.name, sizeof user.name);
    user.account = (Account)clamp_int(rows_int(rows), 0, ACCOUNTS - 1);
    user.banned = rows_number(rows);
    return user;
}

static void name_guest(const Client *client, char id[SECRET_SIZE]) {
    char hash[HASH_SIZE];
    service_hash(client->service, client->visitor->session, hash);
    memcpy(id, hash, SECRET_SIZE - 1);
    id[SECRET_SIZE - 1] = '\0';
    *id = USER_MARK;
}

static void note_seen(Client *client) {
    Query *query = query_create(client->user.id);
    sql_add(query, "UPDATE users SET seen = now_ms(), swept = 0 WHERE id = $1", "t",
            client->user.id);
    sql_add(query, "UPDATE sessions SET seen = now_ms() WHERE token_hash = $1", "t",
            client->visitor->session);
    query_send(client->service, query);
}

/* Gives nobody if the session has ended. */
static User read_session(Client *client, const Query *query, int64_t *seen) {
    Rows found = query_rows(query, 1);
    Rows former = query_rows(query, 0);
    User user = {0};
    client->visitor->stored = rows_remain(&found);
    *seen = NEVER;
    if (client->visitor->stored) {
        user = rows_read_user(&found);
        *seen = rows_number(&found);
    } else if (!rows_remain(&former) && client->visitor->may_be_guest) {
        name_guest(client, user.id);
    }
    return user;
}

/* The user's row is read first: a guest who is stored between the two must not seem signed out. */
static bool look_up(Client *client, void (*done)(Query *query)) {
    char guest[SECRET_SIZE];
    Query *query = query_create(NULL);
    if (!query)
        return false;
    name_guest(client, guest);
    sql_add(query, "SELECT 1 FROM users WHERE id = $1", "t", guest);
    sql_add(query,
            "SELECT " USER_COLUMNS ", sessions.seen FROM sessions"
            " JOIN users ON users.id = user_id WHERE token_hash = $1",
            "t", client->visitor->session);
    client->owed++;
    query_submit(client->service, query, done, client);
    return true;
}

static void admit(Client *client) {
    if (!client->link || client->visitor->reply)
        return;
    const char *user = client->user.id;
    if (client->visitor->doubt ||
        (*user && !(topic_follow(client, user) && topic_follow(client, TOPIC_SIGNED_IN))))
        client->service->ports.transport.drop(client->link);
    else
        community_tell_opened(client);
}

static void on_found(Query *query) {
    Client *client = query->owner;
    int64_t seen = NEVER;
    client->visitor->doubt = query->result;
    if (query->result == STORE_OK)
        client->user = read_session(client, query, &seen);
    if (seen < service_now(client->service) - SEEN_INTERVAL)
        note_seen(client);
    admit(client);
    client->owed--;
    client->waiting = false;
    client_poke(client);
}

static void on_found_again(Query *query) {
    Client *client = query->owner;
    int64_t seen;
    User user = query->result == STORE_OK ? read_session(client, query, &seen) : (User){0};
    bool same = strcmp(user.id, client->user.id) == 0;
    bool changed = user.banned != client->user.banned || strcmp(user.name, client->user.name) != 0;
    if (same)
        client->user = user;
    else
        client->visitor->doubt = STORE_BUSY;
    if (client->link && !same) {
        client->service->ports.transport.drop(client->link);
    } else if (changed) {
        Text text = {0};
        Json json = push_begin(&text, "account");
        json_close(&json);
        client_post(client, &text);
    }
    client->owed--;
    client_poke(client);
}

void session_refresh(Client *client) {
    if (!look_up(client, on_found_again))
        client->service->ports.transport.drop(client->link);
}

static const char *first_found(const char *agent, const char *const pairs[][2]) {
    while (**pairs && !strstr(agent, **pairs))
        pairs++;
    return (*pairs)[1];
}

/* Enough to tell one's own devices apart, and no more. */
static void name_device(const char *agent, char device[DEVICE_SIZE]) {
    static const char *const browsers[][2] = {
        {"Firefox/", "Firefox"}, {"FxiOS", "Firefox"}, {"Edg", "Edge"},       {"OPR/", "Opera"},
        {"Chrome/", "Chrome"},   {"CriOS", "Chrome"},  {"Safari/", "Safari"}, {NULL, ""}};
    static const char *const systems[][2] = {
        {"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"},   {"Windows", "Windows"},
        {"Mac OS", "Mac"},      {"CrOS", "ChromeOS"}, {"Linux", "Linux"}, {NULL, ""}};
    const char *browser = first_found(agent, browsers);
    const char *system = first_found(agent, systems);
    snprintf(device, DEVICE_SIZE, "%s%s%s", browser, *browser && *system ? ", " : "", system);
}

Client *community_open_client(Service *service, void *link, const char *address,
                              const Credentials *credentials) {
    Visitor *visitor = calloc(1, sizeof *visitor);
    Client *client = visitor ? client_open(service, link, address) : NULL;
    if (!client) {
        free(visitor);
        return NULL;
    }
    client->visitor = visitor;
    visitor->reply = credentials->reply;
    visitor->bearer = credentials->bearer;
    visitor->may_be_guest = !credentials->bearer && *credentials->token != SIGN_IN_MARK;
    name_device(credentials->agent, visitor->device);
    if (!*credentials->token) {
        admit(client);
        return client;
    }
    service_hash(service, credentials->token, visitor->session);
    client->waiting = look_up(client, on_found);
    visitor->doubt = client->waiting ? STORE_OK : STORE_NO_MEMORY;
    return client;
}

bool session_check(Call *call) {
    const Client *client = call->client;
    return store_result_is_ok(client->visitor->doubt, &call->error) &&
           (*client->user.id || !client->visitor->bearer || FAIL_SIGNED_OUT(&call->error));
}

/* The session comes only with a new user, so one that was ended cannot come back. */
void guest_keep(const Client *client, Query *query) {
    const Visitor *visitor = client->visitor;
    if (visitor->stored || !*client->user.id)
        return;
    sql_add(query,
            "INSERT INTO sessions (token_hash, user_id, device, created, seen)"
            " SELECT $1, $2, $3, now_ms(), now_ms()"
            " WHERE NOT EXISTS (SELECT 1 FROM users WHERE id = $2) ON CONFLICT DO NOTHING",
            "ttt", visitor->session, client->user.id, visitor->device);
    sql_add(query,
            "INSERT INTO users (id, created, seen) VALUES ($1, now_ms(), now_ms())"
            " ON CONFLICT DO NOTHING",
            "t", client->user.id);
}

void session_add(Call *call, Query *query, const char *user, const char *device,
                 char token[SECRET_SIZE]) {
    char hash[HASH_SIZE];
    call->service->ports.secrets.make(token);
    *token = SIGN_IN_MARK;
    service_hash(call->service, token, hash);
    sql_add(query,
            "DELETE FROM sessions WHERE user_id = $1 AND token_hash NOT IN (SELECT token_hash"
            " FROM sessions WHERE user_id = $1 ORDER BY device = 'token' DESC, seen DESC LIMIT $2)",
            "ti", user, SESSIONS_MAX - 1);
    sql_add(query,
            "INSERT INTO sessions (token_hash, user_id, device, created, seen)"
            " VALUES ($1, $2, $3, now_ms(), now_ms())",
            "ttt", hash, user, device);
}

void session_set_cookie(Call *call, const char token[SECRET_SIZE]) {
    if (call->client->link && call->client->visitor->reply)
        memcpy(call->client->visitor->reply->cookie, token, SECRET_SIZE);
}
