/* What the files of this feature share.
 *
 * `turns` has a row for each user whom a game by days waits for. A notification is a row of
 * `push_queue`, added in the transaction of what it tells of; the node that deletes it sends it. */
#pragma once

#include "community/feature.h"
#include "community/push/sender.h"

/* It is the key of the queue's writes too. */
#define PUSH_TOPIC "push"

typedef struct Notification Notification;

typedef struct {
    bool asking; /* the store */
    bool stale;  /* something may have been queued meanwhile */
    Batch *batch;
    Notification *notifications; /* one for each of its deliveries */
} Outbox;

extern const Feature push_feature;

/* turns.c */
Handler handle_turns;
void turns_follow(const TableChange *change);

/* Queues a notification for each turn that is running out, once. */
void turns_warn(Query *query);

/* subscriptions.c */
Handler handle_push_key, handle_push_subscribe, handle_push_unsubscribe;

/* outbox.c: queues one for each of a user's devices, to go after `delay`. `kind` is as in the
 * service worker, and one that waits with the same topic is replaced. */
void outbox_add(Service *service, Query *query, const char *user, const char *kind,
                const char *topic, const char *rival, int delay);
int64_t outbox_tick(Service *service, int64_t now);
void outbox_look(Service *service);
void outbox_destroy(Service *service);

/* The start of a statement that queues, and its end. */
#define QUEUE_PUSH "INSERT INTO push_queue (endpoint, topic, kind, rival, tries, due_at)"
#define REPLACE_PUSH                                                                \
    " ON CONFLICT (endpoint, topic) DO UPDATE SET kind = excluded.kind, tries = 0," \
    " rival = excluded.rival, due_at = excluded.due_at"
