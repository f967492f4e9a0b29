/* The Store port: a thread that runs nothing but SQL. Queries that come while it is at work share
 * its next commit. */
#pragma once

#include "server/store/database.h"

#include <uv.h>

typedef struct StoreThread StoreThread;

/* Takes the database over, even if it fails. */
StoreThread *store_thread_open(uv_loop_t *loop, Database *database, Error *error);

/* Results go to the service that will be at `service`. */
Store store_thread_port(StoreThread *store, Service *const *service);

/* For when no client is left to be misled: a write whose fate is unknown then counts as failed. */
void store_thread_stop_waiting(StoreThread *store);

/* For when no query is under way. The loop must then run, to free it. */
void store_thread_close(StoreThread *store);
