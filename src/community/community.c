#include "community/community.h"

#include "community/accounts/sessions.h"
#include "service/tables/creating.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TIDY_INTERVAL = 60000, POLL_INTERVAL = 500 };

static int index_of(const Feature *feature) {
    int index = 0;
    while (features[index] != feature)
        index++;
    return index;
}

void *feature_state(const Service *service, const Feature *feature) {
    return service->community->states[index_of(feature)];
}

void feature_wake(Service *service, const Feature *feature, int64_t time) {
    Community *community = service->community;
    int64_t *at = &community->tick_at[index_of(feature)];
    *at = sooner_of(*at, time);
    community->next_tick = sooner_of(community->next_tick, time);
}

static int64_t tick(Service *service, int64_t now) {
    Community *community = service->community;
    if (now < community->next_tick)
        return community->next_tick;
    if (now >= community->tidy_at) {
        community->tidy_at = now + TIDY_INTERVAL;
        limits_forget(community, now);
    }
    if (now >= community->poll_at) {
        community->poll_at = service->ports.store.shared ? NEVER : now + POLL_INTERVAL;
        notices_poll(service);
    }
    community->next_tick = sooner_of(community->tidy_at, community->poll_at);
    for (int i = 0; features[i]; i++) {
        bool due = now >= community->tick_at[i];
        community->tick_at[i] = due ? NEVER : community->tick_at[i];
        int64_t next = due && features[i]->tick ? features[i]->tick(service, now) : NEVER;
        feature_wake(service, features[i], sooner_of(next, community->tick_at[i]));
    }
    return community->next_tick;
}

static bool check_access(Call *call, Access access) {
    const User *user = &call->client->user;
    if (access == ACCESS_ANYONE)
        return true;
    if (!*user->id)
        return FAIL_SIGNED_OUT(&call->error);
    if (user->banned && access != ACCESS_SELF)
        return FAIL_BANNED(&call->error);
    return user->account || access != ACCESS_MEMBER ||
           FAIL(&call->error, "members-only", "that needs an account; register or sign in");
}

static bool allow(Call *call) {
    const Route *route = call->service->community->routes[call->request.type];
    if (!session_check(call) || (route && !check_access(call, route->access)))
        return false;
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->allow && !(*feature)->allow(call))
            return false;
    return true;
}

static bool handle_stored(Call *call, const Query *query) {
    (void)query;
    call->client->visitor->stored = true;
    return call->service->community->routes[call->request.type]->handle(call);
}

static bool handle(Call *call) {
    const Route *route = call->service->community->routes[call->request.type];
    if (!route)
        return bad_field("type", &call->error);
    if (route->access != ACCESS_USER || call->client->visitor->stored)
        return route->handle(call);
    if (!quota_charge(call, QUOTA_TABLES, GUEST_BYTES))
        return false;
    Query *query = query_create(call->client->user.id);
    guest_keep(call->client, query);
    return call_query(call, query, handle_stored);
}

void community_tell_opened(Client *client) {
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->opened)
            (*feature)->opened(client);
}

static void closed(Client *client) {
    if (!client->visitor)
        return;
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->closed)
            (*feature)->closed(client);
    topics_leave_all(client);
}

static void table_changing(const TableChange *change) {
    bool ends = play_status(&change->decision->next) == STATUS_OVER &&
                !(change->before && play_status(change->before) == STATUS_OVER);
    for (const Feature *const *feature = features; *feature; feature++) {
        if ((*feature)->table_changing)
            (*feature)->table_changing(change);
        if ((*feature)->table_ending && ends)
            (*feature)->table_ending(change);
    }
}

static void adding_analysis(Call *call, Query *query) {
    const AnalyseRequest *request = &call->request.analyse;
    const char *user = call->client->user.id;
    guest_keep(call->client, query);
    sql_add(query,
            "UPDATE analyses SET user_id = $2, table_id = coalesce($3,"
            " (SELECT table_id FROM analyses original WHERE original.id = $4)) WHERE id = $1",
            "tttt", query->key, *user ? user : NULL, request->table, request->analysis);
}

bool community_attach(Service *service, const CommunityConfig *config) {
    static const Hooks hooks = {
        allow,        handle, closed, table_changing, adding_analysis, notices_take_stored,
        notices_take, tick};
    Community *community = service->community = calloc(1, sizeof *community);
    if (!community)
        return false;
    community->config = *config;
    for (int i = 0; features[i]; i++) {
        for (const Route *route = features[i]->routes; route && route->handle; route++)
            community->routes[route->type] = route;
        if (!(community->states[i] = calloc(1, features[i]->state_size + 1)))
            return false;
    }
    service->hooks = &hooks;
    return true;
}

void community_detach(Service *service) {
    Community *community = service->community;
    for (int i = 0; service->hooks && features[i]; i++)
        if (features[i]->destroy)
            features[i]->destroy(service);
    for (int i = 0; community && features[i]; i++)
        free(community->states[i]);
    if (community)
        limits_forget(community, NEVER);
    free(community);
    service->community = NULL;
    service->hooks = NULL;
}

void community_write_schema(Text *sql) {
    text_add(sql, "CREATE TABLE guard (id INTEGER PRIMARY KEY);"
                  "CREATE TABLE locks (key TEXT PRIMARY KEY);"
                  "CREATE TABLE notices (text TEXT NOT NULL)");
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->schema)
            text_printf(sql, ";%s", (*feature)->schema);
}

bool call_is_http(const Call *call) {
    return call->client->visitor->reply != NULL;
}

bool call_answer_file(Call *call, const char *type, const char *name, Text *text) {
    HttpReply *reply = call->client->link ? call->client->visitor->reply : NULL;
    bool whole = !text->failed;
    if (whole && reply) {
        reply->file_type = type;
        snprintf(reply->file_name, sizeof reply->file_name, "%s", name);
        reply->file = *text;
        *text = (Text){0};
    } else if (whole) {
        json_put_text(call_json(call), "text", text_string(text));
    }
    text_destroy(text);
    return whole ? call_answer(call) : FAIL_NO_MEMORY(&call->error);
}

Person person_of_user(const Service *service, const User *user, const char *name) {
    char token[SECRET_SIZE];
    service->ports.secrets.make(token);
    Person person = make_person(service, name, token);
    person_set_user(&person, user, true);
    return person;
}

const char *registration_name(Registration registration) {
    static const char *const names[REGISTRATIONS] = {"open", "invite", "off"};
    return names[registration];
}
