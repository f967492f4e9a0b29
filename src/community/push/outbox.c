/* Takes notifications from the queue when they fall due, and sees to what becomes of them. */
#include "community/community.h"
#include "community/push/push.h"

#include <stdlib.h>

enum { BATCH_POLL = 50, IDLE_POLL = 60000, STORE_RETRY = 2000, FIRST_RETRY = 60000, TRIES = 5 };

struct Notification {
    char kind[16], rival[SECRET_SIZE];
    int tries;
};

static Outbox *outbox_of(const Service *service) {
    return feature_state(service, &push_feature);
}

void outbox_add(Service *service, Query *query, const char *user, const char *kind,
                const char *topic, const char *rival, int delay) {
    sql_add(query,
            QUEUE_PUSH " SELECT endpoint, $2, $3, $4, 0, now_ms() + $5 FROM subscriptions"
                       " WHERE user_id = $1" REPLACE_PUSH,
            "tttti", user, topic, kind, rival, service_wait(service, delay));
    notify(service, query, PUSH_TOPIC, "");
}

void outbox_look(Service *service) {
    outbox_of(service)->stale = true;
    feature_wake(service, &push_feature, 0);
}

void outbox_destroy(Service *service) {
    Outbox *outbox = outbox_of(service);
    batch_destroy(outbox->batch);
    free(outbox->notifications);
    outbox->batch = NULL;
    outbox->notifications = NULL;
}

/* The service worker has the words. False if the subscription has ended. */
static bool read_delivery(Rows *rows, Delivery *delivery, Notification *notification) {
    rows_copy_text(rows, delivery->endpoint, ENDPOINT_SIZE);
    rows_copy_text(rows, delivery->topic, SECRET_SIZE);
    rows_copy_text(rows, notification->kind, sizeof notification->kind);
    rows_copy_text(rows, notification->rival, SECRET_SIZE);
    notification->tries = rows_int(rows);
    rows_copy_text(rows, delivery->contact, CONTACT_SIZE);
    const char *point = rows_text(rows);
    const char *auth = rows_text(rows);
    const char *language = rows_text(rows);
    const char *name = rows_text(rows);
    if (!base64url_read(point, delivery->receiver.point, PUSH_POINT_BYTES) ||
        !base64url_read(auth, delivery->receiver.auth, PUSH_AUTH_BYTES))
        return false;
    Json json = {.text = &delivery->payload};
    json_open(&json, NULL);
    json_put_text(&json, "kind", notification->kind);
    json_put_text(&json, "topic", delivery->topic);
    json_put_text(&json, "name", name);
    json_put_text(&json, "language", language);
    json_close(&json);
    return true;
}

static void on_taken(Query *query) {
    Service *service = query->owner;
    Outbox *outbox = outbox_of(service);
    Batch *batch = outbox->batch;
    outbox->asking = false;
    if (query->result != STORE_OK) {
        outbox_destroy(service);
        feature_wake(service, &push_feature, service_now(service) + STORE_RETRY);
        return;
    }
    Rows key = query_rows(query, 0);
    Rows rows = query_rows(query, query->step_count - 1);
    bool has_key = base64url_read(rows_text(&key), &batch->key, sizeof batch->key);
    while (has_key && rows_remain(&rows) && batch->count < BATCH_MAX)
        batch->count += read_delivery(&rows, &batch->deliveries[batch->count],
                                      &outbox->notifications[batch->count]);
    batch->test_port = service->community->config.push_test_port;
    batch->now = service_now(service);
    if (batch->count)
        batch_start(batch);
    else
        outbox_destroy(service);
    outbox_look(service);
}

/* What is in a subscription counts only while its session lasts and its user is not banned. */
#define SUBSCRIBED(column)                                                              \
    ", (SELECT " column " FROM subscriptions s JOIN sessions ON token_hash = s.session" \
    " JOIN users ON users.id = s.user_id WHERE s.endpoint = push_queue.endpoint AND banned = 0)"

static bool take_due(Service *service) {
    Outbox *outbox = outbox_of(service);
    outbox->batch = calloc(1, sizeof *outbox->batch);
    outbox->notifications = calloc(BATCH_MAX, sizeof *outbox->notifications);
    Query *query = outbox->batch && outbox->notifications ? query_create(PUSH_TOPIC) : NULL;
    if (!query) {
        outbox_destroy(service);
        return false;
    }
    sql_add(query, "SELECT pair FROM push_key", "");
    turns_warn(query);
    // clang-format off
    sql_add(query,
            "DELETE FROM push_queue WHERE (endpoint, topic) IN (SELECT endpoint, topic"
            " FROM push_queue WHERE due_at <= (SELECT now_ms()) ORDER BY due_at LIMIT $1)"
            " RETURNING endpoint, topic, kind, rival, tries"
            SUBSCRIBED("site") SUBSCRIBED("point") SUBSCRIBED("auth") SUBSCRIBED("language")
            ", coalesce((SELECT name FROM users WHERE id = push_queue.rival), (SELECT min(name)"
            " FROM participants WHERE table_id = push_queue.topic AND user_id = push_queue.rival))",
            "i", BATCH_MAX);
    // clang-format on
    query_submit(service, query, on_taken, service);
    return true;
}

static void on_looked(Query *query) {
    Service *service = query->owner;
    Outbox *outbox = outbox_of(service);
    int64_t now = service_now(service);
    int64_t next = now + (query->result == STORE_OK ? IDLE_POLL : STORE_RETRY);
    for (int step = 0; query->result == STORE_OK && step < query->step_count; step++) {
        Rows rows = query_rows(query, step);
        next = rows_remain(&rows) ? sooner_of(next, rows_number(&rows)) : next;
    }
    outbox->asking = next <= now && !service->stopping && take_due(service);
    if (!outbox->asking)
        feature_wake(service, &push_feature, outbox->stale ? 0 : later_of(next, now + BATCH_POLL));
}

/* A turn that is over is not told of late. */
static void add_retry(Service *service, Query *query, const Delivery *delivery,
                      const Notification *notification) {
    sql_add(query,
            QUEUE_PUSH " SELECT endpoint, $2, $3, $4, $5, now_ms() + $6 FROM subscriptions s"
                       " WHERE endpoint = $1 AND ($3 = 'challenge' OR EXISTS (SELECT 1 FROM turns"
                       " WHERE table_id = $2 AND user_id = s.user_id)) ON CONFLICT DO NOTHING",
            "ttttii", delivery->endpoint, delivery->topic, notification->kind, notification->rival,
            notification->tries + 1, service_wait(service, FIRST_RETRY << 2 * notification->tries));
}

static void finish_batch(Service *service) {
    Outbox *outbox = outbox_of(service);
    Query *query = query_create(PUSH_TOPIC);
    for (int i = 0; i < outbox->batch->count; i++) {
        const Delivery *delivery = &outbox->batch->deliveries[i];
        int tries = outbox->notifications[i].tries;
        if (delivery->result == DELIVERY_DEAD)
            sql_add(query, "DELETE FROM subscriptions WHERE endpoint = $1", "t",
                    delivery->endpoint);
        if (delivery->result == DELIVERY_LATER && tries >= 0 && tries + 1 < TRIES)
            add_retry(service, query, delivery, &outbox->notifications[i]);
    }
    outbox_destroy(service);
    if (!query || !query->step_count) {
        query_destroy(query);
        return;
    }
    notify(service, query, PUSH_TOPIC, "");
    query_send(service, query);
}

/* It only reads until something is due, so an idle server writes nothing for it. */
int64_t outbox_tick(Service *service, int64_t now) {
    Outbox *outbox = outbox_of(service);
    if (outbox->asking)
        return NEVER;
    if (outbox->batch && !outbox->batch->done)
        return now + BATCH_POLL;
    if (outbox->batch)
        finish_batch(service);
    Query *query = query_create(NULL);
    if (!query)
        return now + STORE_RETRY;
    sql_add(query, "SELECT due_at FROM push_queue ORDER BY due_at LIMIT 1", "");
    sql_add(query, "SELECT warn_at FROM turns WHERE warn_at IS NOT NULL ORDER BY warn_at LIMIT 1",
            "");
    outbox->asking = true;
    outbox->stale = false;
    query_submit(service, query, on_looked, service);
    return NEVER;
}
