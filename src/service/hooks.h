/* All that the service knows of what is built on it, which in a server is src/community. A browser
 * has no hooks. Each finds its own state in `service->community`. */
#pragma once

#include "play/decision.h"
#include "service/call.h"
#include "service/query.h"

/* A table's next events, on their way to the store. */
typedef struct {
    Service *service;
    Query *query;             /* what is added to it is stored with the events, or not at all */
    Call *call;               /* NULL for what a table does by itself */
    const Play *before;       /* NULL for a new table */
    const Decision *decision; /* the events, and the table after them */
} TableChange;

typedef struct {
    /* Before every request. False refuses it, with the call's error set. */
    bool (*allow)(Call *call);

    /* A request that the service does not have. */
    Handler *handle;
    void (*closed)(Client *client);
    void (*table_changing)(const TableChange *change);

    /* The query stores the analysis that an `analyse` makes, under its key. */
    void (*adding_analysis)(Call *call, Query *query);

    /* After each write of this node's that was stored. */
    void (*stored)(Service *service, const Query *query);

    /* Another node's notification that begins with `@`; or NULL, if some may have been missed. */
    void (*notified)(Service *service, const char *text);

    /* Gives when it next has something to do. It is called far more often than that. */
    int64_t (*tick)(Service *service, int64_t now);
} Hooks;
