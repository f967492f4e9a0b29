/* A small write at short intervals, by which a node learns the store's time, whether it can store,
 * when nobody could, which other nodes are alive, and which tables have fallen due. */
#pragma once

#include "service/query.h"

enum {
    BEAT_INTERVAL = 400,
    SILENCE = 1200, /* a node that has not beaten for so long cannot take a move */
    OUTAGES_KEPT = 256,
    NODES_MAX = 64
};

typedef struct {
    int64_t from, to;
} Outage;

typedef struct {
    char id[SECRET_SIZE];
    int64_t alive_at;
} Peer;

typedef struct {
    char node[SECRET_SIZE];
    int64_t offset;   /* the store's time, less the clock's */
    int64_t alive_at; /* of the last good beat, or 0 */
    int64_t sent_at, next_at;
    bool beating, resting;
    StoreResult trouble; /* of the last write */

    Outage outages[OUTAGES_KEPT]; /* of all nodes at once; the latest last */
    int outage_count;
    Peer peers[NODES_MAX]; /* the other nodes that are alive */
    int peer_count;
} Heartbeat;

/* Beats if it is time, and gives the next such time. */
int64_t heartbeat_tick(Service *service, int64_t now);

/* Whether every outage up to now is known. If not, it beats soon, and then pokes the tables. */
bool heartbeat_is_current(Service *service);
bool heartbeat_knows_peer(const Heartbeat *heartbeat, const char *node);
