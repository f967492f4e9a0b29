/* A notice's text is the node, a space, `@`, its kind, the topic, a space, and the rest. */
#include "community/community.h"
#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { KIND_PUSH = '>', KIND_NOTIFY = '!' };

struct Follower {
    Client *client;
    Topic *topic;
    Follower *prev, *next; /* of the topic */
    Follower *next_own;
};

struct Topic {
    char name[TOPIC_SIZE];
    Follower *followers;
    UT_hash_handle hh;
};

static Topic *find_topic(const Service *service, const char *name) {
    Topic *topic;
    HASH_FIND_STR(service->community->topics, name, topic);
    return topic;
}

bool topic_follow(Client *client, const char *name) {
    Visitor *visitor = client->visitor;
    Topic *topic = find_topic(client->service, name);
    int count = 0;
    for (const Follower *own = visitor->follows; own; own = own->next_own, count++)
        if (own->topic == topic)
            return true;
    if (!client->link || visitor->reply)
        return true;
    bool fits = count < TOPICS_A_CLIENT && strlen(name) < TOPIC_SIZE;
    Follower *follower = fits ? malloc(sizeof *follower) : NULL;
    if (follower && !topic && (topic = calloc(1, sizeof *topic))) {
        snprintf(topic->name, sizeof topic->name, "%s", name);
        HASH_ADD_STR(client->service->community->topics, name, topic);
    }
    if (!follower || !topic) {
        free(follower);
        return false;
    }
    *follower = (Follower){client, topic, .next_own = visitor->follows};
    visitor->follows = follower;
    DL_APPEND(topic->followers, follower);
    return true;
}

static void unfollow(Follower **own) {
    Follower *follower = *own;
    Topic *topic = follower->topic;
    *own = follower->next_own;
    DL_DELETE(topic->followers, follower);
    if (!topic->followers) {
        HASH_DEL(follower->client->service->community->topics, topic);
        free(topic);
    }
    free(follower);
}

void topic_leave(Client *client, const char *name) {
    Follower **own = &client->visitor->follows;
    while (*own && strcmp((*own)->topic->name, name) != 0)
        own = &(*own)->next_own;
    if (*own)
        unfollow(own);
}

void topics_leave_all(Client *client) {
    while (client->visitor->follows)
        unfollow(&client->visitor->follows);
}

int topic_visit(Service *service, const char *name, void (*visit)(Client *, void *), void *data) {
    const Topic *topic = find_topic(service, name);
    int count = 0;
    for (Follower *each = topic ? topic->followers : NULL, *next; each; each = next, count++) {
        next = each->next;
        if (visit)
            visit(each->client, data);
    }
    return count;
}

static void post(Client *client, void *message) {
    Text copy = {0};
    text_add(&copy, message);
    client_post(client, &copy);
}

Json push_begin(Text *text, const char *type) {
    Json json = {.text = text};
    json_open(&json, NULL);
    json_put_text(&json, "type", type);
    return json;
}

void push_here(Service *service, const char *topic, Json *message) {
    json_close(message);
    if (!message->text->failed)
        topic_visit(service, topic, post, message->text->chars);
    text_destroy(message->text);
}

/* A lone node has nobody to tell, and only reads the step again once it is stored. */
static Statement notice_statement(const Service *service) {
    return service->ports.store.shared ? SQL_NOTIFY : sql_statement("SELECT CAST($1 AS TEXT)");
}

/* `rest` is NULL if it could not be written. */
static void add_notice(Service *service, Query *query, char kind, const char *topic,
                       const char *rest) {
    Query *carrier = query ? query : query_create(topic);
    Text text = {0};
    if (!carrier)
        return;
    text_printf(&text, "%s @%c%s %s", service->heartbeat.node, kind, topic, rest ? rest : "");
    query_add(carrier, notice_statement(service), "t", text_string(&text));
    carrier->parameters.strings.failed |= !rest || text.failed || strlen(rest) > NOTICE_BYTES_MAX;
    text_destroy(&text);
    if (!query)
        query_send(service, carrier);
}

void push(Service *service, Query *query, const char *topic, Json *message) {
    json_close(message);
    add_notice(service, query, KIND_PUSH, topic,
               message->text->failed ? NULL : message->text->chars);
    text_destroy(message->text);
}

void notify(Service *service, Query *query, const char *topic, const char *text) {
    add_notice(service, query, KIND_NOTIFY, topic, text);
}

static void tell_features(Service *service, const char *topic, const char *text) {
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->notified)
            (*feature)->notified(service, topic, text);
}

void notices_take(Service *service, const char *text) {
    char topic[TOPIC_SIZE];
    if (!text) {
        tell_features(service, NULL, NULL);
        return;
    }
    const char *rest = text + 2;
    if (!text[1] || !scan_token(&rest, topic, sizeof topic) || !*rest++)
        return;
    if (text[1] == KIND_PUSH)
        topic_visit(service, topic, post, (void *)rest);
    else
        tell_features(service, topic, rest);
}

void notices_take_stored(Service *service, const Query *query) {
    Statement notice = notice_statement(service);
    for (const Step *step = query->steps; step < query->steps + query->step_count; step++) {
        if (step->statement != notice)
            continue;
        const char *text = strchr(cells_text(&query->parameters, step->first_parameter), ' ');
        if (text && text[1] == '@')
            notices_take(service, text + 1);
    }
}

/* SQLite has no notifications, so they wait in a table. */
void notify_from_outside(Query *query, bool shared, const char *topic, const char *text) {
    char notice[NOTICE_BYTES_MAX];
    snprintf(notice, sizeof notice, "%s@%c%s %s", shared ? "outside " : "", KIND_NOTIFY, topic,
             text);
    if (query)
        query_add(query, shared ? SQL_NOTIFY : sql_statement("INSERT INTO notices VALUES ($1)"),
                  "t", notice);
}

static void take_waiting(Query *query) {
    for (Rows rows = query->result ? (Rows){0} : query_rows(query, 0); rows_remain(&rows);)
        notices_take(query->owner, rows_text(&rows));
}

static void fetch_waiting(Query *found) {
    Query *query = !found->result && found->results.count ? query_create("") : NULL;
    sql_add(query, "DELETE FROM notices RETURNING text", "");
    if (!query)
        return;
    /* The other program may have erased something while this one was holding the log. */
    query->erases = true;
    query_submit(found->owner, query, take_waiting, found->owner);
}

void notices_poll(Service *service) {
    Query *query = query_create(NULL);
    sql_add(query, "SELECT 1 FROM notices LIMIT 1", "");
    if (query)
        query_submit(service, query, fetch_waiting, service);
}
