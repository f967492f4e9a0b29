/* The running server. Everything but the store's jobs and the bots' thoughts happens on its loop.
 */
#pragma once

#include "server/config.h"
#include "server/net/net.h"
#include "server/store/store.h"

#include <stdatomic.h>

#define FAIL_BUSY(error) FAIL(error, "busy", "the server is busy; try again in a moment")

typedef struct Room Room;
typedef struct Client Client;
typedef struct Task Task;
typedef struct Upload Upload;

enum { ROOM_BUCKETS = 1 << 13 };

typedef struct {
    const ServerConfig *config;
    uv_loop_t loop;
    uv_signal_t signals[2];
    Store *store;
    Net *net;
    Room *rooms[ROOM_BUCKETS]; /* by a hash of the id */
    int room_count, client_count, hint_count;
    int thought_count; /* of live games, on the worker pool or waiting for it */
    Task *tasks;       /* the next to be given a slice comes first */
    size_t uploaded;   /* the bytes of all uploads */
    atomic_int stopping;
    MoveList moves; /* scratch */
} Server;

/* Milliseconds on the loop's clock. */
static inline int64_t server_now(const Server *server) {
    return (int64_t)uv_now(&server->loop);
}

/* One of the server's own waits, at its speed. */
static inline int server_wait(const Server *server, int milliseconds) {
    return milliseconds / server->config->speed;
}
