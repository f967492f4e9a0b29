#include "community/push/push.h"

#include <string.h>

/* A subscription counts for as long as the session that made it. `rival` is a user's id. */
static const char schema[] =
    "CREATE TABLE turns (table_id TEXT NOT NULL, user_id TEXT NOT NULL, rival TEXT NOT NULL,"
    " ends_at INTEGER NOT NULL, warn_at INTEGER, PRIMARY KEY (table_id, user_id)) WITHOUT ROWID;"
    "CREATE INDEX turns_user ON turns (user_id, ends_at);"
    "CREATE INDEX turns_warn ON turns (warn_at) WHERE warn_at IS NOT NULL;"
    "CREATE TABLE push_key (id INTEGER PRIMARY KEY, pair TEXT NOT NULL);"
    "CREATE TABLE subscriptions (endpoint TEXT PRIMARY KEY, user_id TEXT NOT NULL,"
    " session TEXT NOT NULL, point TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL,"
    " site TEXT NOT NULL, updated INTEGER NOT NULL);"
    "CREATE INDEX subscriptions_user ON subscriptions (user_id);"
    "CREATE TABLE push_queue (endpoint TEXT NOT NULL, topic TEXT NOT NULL, kind TEXT NOT NULL,"
    " rival TEXT NOT NULL, tries INTEGER NOT NULL, due_at INTEGER NOT NULL,"
    " PRIMARY KEY (endpoint, topic));"
    "CREATE INDEX push_queue_due ON push_queue (due_at);"
    "CREATE INDEX push_queue_topic ON push_queue (topic)";

static const Route routes[] = {
    {REQUEST_TURNS, handle_turns, ACCESS_SELF},
    {REQUEST_PUSH_KEY, handle_push_key, ACCESS_USER},
    {REQUEST_PUSH_SUBSCRIBE, handle_push_subscribe, ACCESS_USER},
    {REQUEST_PUSH_UNSUBSCRIBE, handle_push_unsubscribe, ACCESS_SELF},
    {0},
};

static const Export exports[] = {
    {"pushSubscriptions", "endpoint language updated",
     "SELECT endpoint, language, updated FROM subscriptions WHERE user_id = $1"},
    {0},
};

static const char *const erasures[] = {
    "DELETE FROM push_queue WHERE endpoint IN"
    " (SELECT endpoint FROM subscriptions WHERE user_id = $1)",
    "DELETE FROM subscriptions WHERE user_id = $1",
    "DELETE FROM turns WHERE user_id = $1",
    NULL,
};

static const char *const mergers[] = {
    "UPDATE subscriptions SET user_id = $2 WHERE user_id = $1",
    "DELETE FROM turns WHERE user_id = $1"
    " AND table_id IN (SELECT table_id FROM turns WHERE user_id = $2)",
    "UPDATE turns SET user_id = $2 WHERE user_id = $1",
    NULL,
};

/* One challenger's notifications replace each other. */
static void challenging(Service *service, Query *query, const User *from, const char *to,
                        const char *game) {
    char topic[HASH_SIZE];
    (void)game;
    service_hash(service, from->id, topic);
    topic[SECRET_SIZE - 1] = '\0';
    outbox_add(service, query, to, "challenge", topic, from->id, 0);
}

static void notified(Service *service, const char *topic, const char *text) {
    (void)text;
    if (!topic || strcmp(topic, PUSH_TOPIC) == 0)
        outbox_look(service);
}

const Feature push_feature = {.name = "push",
                              .schema = schema,
                              .routes = routes,
                              .exports = exports,
                              .erasures = erasures,
                              .mergers = mergers,
                              .state_size = sizeof(Outbox),
                              .destroy = outbox_destroy,
                              .table_changing = turns_follow,
                              .challenging = challenging,
                              .notified = notified,
                              .tick = outbox_tick};
