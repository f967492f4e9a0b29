/* Encrypts and posts a batch of notifications, all at once, on a thread of its own. */
#pragma once

#include "community/push/encryption.h"
#include "community/push/endpoint.h"
#include "play/secrets.h"

#include <pthread.h>
#include <stdatomic.h>

enum { BATCH_MAX = 64, CONTACT_SIZE = 201 };

typedef enum {
    DELIVERY_OVER,  /* it has arrived, or may have, or never will */
    DELIVERY_LATER, /* it has not, and may be tried again */
    DELIVERY_DEAD   /* nothing will ever arrive there */
} DeliveryResult;

typedef struct {
    char endpoint[ENDPOINT_SIZE];
    char contact[CONTACT_SIZE];
    char topic[SECRET_SIZE]; /* of those that wait with one topic, a service keeps the last */
    PushReceiver receiver;
    Text payload;
    DeliveryResult result;
} Delivery;

typedef struct {
    PushKey key;
    int test_port;
    int64_t now; /* milliseconds since 1970 */
    Delivery deliveries[BATCH_MAX];
    int count;

    pthread_t thread;
    bool started;
    atomic_bool done, cancelled;
} Batch;

/* Leave it alone until it is `done`, which takes 10 seconds at most. */
void batch_start(Batch *batch);

/* Ends it early if need be, and frees it. It may be NULL. */
void batch_destroy(Batch *batch);
