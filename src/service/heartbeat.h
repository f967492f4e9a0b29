/* A small write at short intervals, by which a node learns the store's time, whether it can store,
 * when nobody could, which other nodes are alive, and which tables have fallen due. */
#pragma once

#include "service/query.h"

enum {
    BEAT_INTERVAL = 400,
    SILENCE = 1200, /* a node that has not beaten for so long could not take a move */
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
    int64_t offset;    /* the store's time, less the clock's */
    int64_t alive_at;  /* of the last good beat, or 0 */
    int64_t silent_at; /* the last good beat before this node's last silence, or 0 */
    int64_t sent_at, answered_at, next_at, swept_at;
    bool beating;
    bool resting;        /* no clock runs but by days, so it beats seldom */
    bool missed;         /* a read failed, so what is in memory may be behind */
    StoreResult trouble; /* of the last write */

    Outage outages[OUTAGES_KEPT]; /* of all nodes at once; the latest last */
    int outage_count;
    Peer peers[NODES_MAX]; /* the other nodes that have beaten lately */
    int peer_count;
    uint64_t living; /* a hash of those that are not silent */
} Heartbeat;

/* Beats if it is time, and gives the next such time. */
int64_t heartbeat_tick(Service *service, int64_t now);

/* Beats as soon as it can. */
void heartbeat_hurry(Service *service);

/* Whether every outage up to now is known. Tables are poked when that comes to be so. */
bool heartbeat_is_current(const Service *service);

/* A node's last beat as far as is known, which is no earlier than `known`. */
int64_t heartbeat_of_peer(const Heartbeat *heartbeat, const char *node, int64_t known);

static inline bool heartbeat_is_silent(const Heartbeat *heartbeat, int64_t alive_at) {
    return alive_at < heartbeat->alive_at - SILENCE;
}
