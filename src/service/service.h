/* What each request does, and who may ask. Everything here happens on one thread, the loop, and
 * begins with a function of this file or of client.h. */
#pragma once

#include "play/situation.h"
#include "service/cache.h"
#include "service/client.h"
#include "service/config.h"
#include "service/heartbeat.h"
#include "service/hooks.h"
#include "service/limits.h"
#include "service/metrics.h"
#include "service/tables/bot_pool.h"
#include "service/tasks.h"

struct Service {
    ServiceConfig config;
    Ports ports;
    const Hooks *hooks; /* or NULL */
    struct Community *community;
    Heartbeat heartbeat;
    Cache tables, analyses;
    Cache extra; /* for the hooks, which give it its kind and its capacity */
    Tasks tasks;
    Metrics metrics;
    BotPool bots;
    Text review_engines; /* the names worked out so far, each ending in a zero byte */
    AddressQuota *quotas;
    Client *first_ready, *last_ready;
    size_t uploaded; /* the bytes of all uploads */
    int queries;     /* under way */
    int64_t alarm_at, tidy_at;
    bool stopping;

    /* Scratch, on the loop. */
    MoveList moves;
    Excuse excuses[OUTAGES_KEPT + NODES_MAX + 2];
};

/* NULL when memory runs out. It takes clients once `service_is_ready`. */
Service *service_create(const ServiceConfig *config, const Ports *ports);
bool service_is_ready(const Service *service);

/* Cancels its tasks, and begins nothing more by itself. It can be destroyed once its clients are
 * closed and it is idle. */
void service_stop(Service *service);
bool service_is_idle(const Service *service);
void service_destroy(Service *service);

/* What the ports call. */
void service_tick(Service *service);
void service_query_done(Service *service, Query *query);
void service_step_done(Service *service, Task *task);

/* Passes on the text of another node's SQL_NOTIFY; or NULL, if some may have been missed. */
void service_notify(Service *service, const char *text);

/* Whether changes can be stored. */
bool service_is_healthy(Service *service);

/* The rest are the service's own. This one does all that has become ready. */
void service_run(Service *service);

/* Milliseconds since 1970, by the store's clock. */
int64_t service_now(const Service *service);

/* Whether it is one of several nodes, to any of which a client may turn. */
static inline bool service_has_peers(const Service *service) {
    return service->ports.store.shared && !service->ports.store.rests;
}

/* One of the service's own waits, at its speed. */
static inline int service_wait(const Service *service, int milliseconds) {
    return milliseconds / service->config.speed;
}

/* A faster service analyses less, down to a budget in which a search still sees something. */
static inline int service_analysis_speed(const Service *service) {
    enum { SPEED_MOST = 10 };
    return min_int(service->config.speed, SPEED_MOST);
}

/* The budget for judging one move. It may be asked on any thread. */
uint64_t service_review_nodes(const Service *service, const Game *game);

/* The hash of a token; or with NULL, an empty text, which matches nothing. */
void service_hash(const Service *service, const char *token, char hash[HASH_SIZE]);

/* The secret behind the draws of a new table or analysis. */
void service_make_shuffle(const Service *service, char shuffle[SECRET_SIZE]);
