/* All that the service takes from its surroundings: a server, a browser's worker, or a test.
 *
 * No port calls back into the service from inside a call. */
#pragma once

#include "core/random.h"
#include "core/text.h"
#include "play/secrets.h"
#include "records/rows.h"

typedef struct Query Query;
typedef struct Task Task;

/* Runs each query as a whole or not at all, and later passes it to `service_query_done`. */
typedef struct {
    void *context;
    void (*submit)(void *context, Query *query);
    bool shared; /* other nodes write to it too */
    bool rests;  /* though shared, they may beat seldom while SQL_GET_NEXT_DUE gives nothing */
} Store;

/* Calls `task_step` away from the loop, and later passes the task to `service_step_done`. It is
 * never given more tasks at once than it has workers. */
typedef struct {
    void *context;
    void (*run)(void *context, Task *task);
    int workers;
} Compute;

typedef struct {
    void *context;

    /* Milliseconds since about 1970, on any thread. They never go back. */
    int64_t (*read)(void *context);

    /* Asks for `service_tick` after so long, in place of any earlier such request. */
    void (*alarm)(void *context, int milliseconds);
} Clock;

/* A `link` is whatever the caller gave to `client_open`. */
typedef struct {
    void (*wake)(void *link); /* `client_produce` has something */
    void (*drop)(void *link); /* hang up, and later call `client_close` */
    void (*ping)(void *link); /* time a round trip, and later call `client_set_lag` */
} Transport;

/* These may be called on any thread. */
typedef struct {
    void (*make)(char secret[SECRET_SIZE]);
    void (*hash)(const char *text, char hash[HASH_SIZE]);
    Shuffler *random;
} Secrets;

typedef struct {
    Store store;
    Compute compute;
    Clock clock;
    Transport transport;
    Secrets secrets;
    RowSplitter *split_rows; /* reads a spreadsheet of tiles; may be NULL */
} Ports;
