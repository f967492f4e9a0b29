#include "server/world.h"

#include "server/csv.h"
#include "server/secrets.h"
#include "server/store/sqlite.h"
#include "support/fuzz.h"

#include <stdio.h>
#include <utlist.h>

static struct {
    Service *service;
    Database *database;
    Query *queries;
    Task *task;
    int64_t now, lead;
    bool stepping;
    Random secrets;
} world;

static void submit(void *context, Query *query) {
    (void)context;
    LL_APPEND(world.queries, query);
}

static void run(void *context, Task *task) {
    (void)context;
    REQUIRE(!world.task, "one worker was given two steps");
    world.task = task;
}

static int64_t read_clock(void *context) {
    (void)context;
    world.lead = world.stepping ? world.lead + 10000 : 0;
    return world.now + world.lead;
}

/* Every wait ends in a tick. */
static void ignore_alarm(void *context, int milliseconds) {
    (void)context;
    (void)milliseconds;
}

static void give_time(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    (void)values;
    sqlite3_result_int64(context, world.now);
}

static void make_secret(char secret[SECRET_SIZE]) {
    snprintf(secret, SECRET_SIZE, "secret%016llx", (unsigned long long)random_next(&world.secrets));
}

static bool run_queries(void) {
    Query *batch = world.queries;
    world.queries = NULL;
    for (Query *query = database_run_batch(world.database, batch), *next; query; query = next) {
        next = query->next;
        service_query_done(world.service, query);
    }
    return batch != NULL;
}

bool world_run(void) {
    bool ran = run_queries();
    Task *task = world.task;
    if (!task)
        return ran;
    world.stepping = true;
    task_step(task);
    world.stepping = false;
    world.task = NULL;
    service_step_done(world.service, task);
    return true;
}

Service *world_open(const ServiceConfig *config, Transport transport) {
    Sqlite *sqlite = sqlite_connect(":memory:", SQLITE_OPEN_READWRITE, NULL);
    REQUIRE(secrets_init() && sqlite && sqlite_migrate(sqlite, 0), "there is no database");
    sqlite3_create_function(sqlite->handle, "now_ms", 0, SQLITE_UTF8, NULL, give_time, NULL, NULL);
    Ports ports = {.store = {.submit = submit},
                   .compute = {NULL, run, 1},
                   .clock = {NULL, read_clock, ignore_alarm},
                   .transport = transport,
                   .secrets = {make_secret, sodium_secrets.hash, sodium_secrets.random},
                   .split_rows = csv_split};
    world.database = &sqlite->database;
    world.now = 1700000000000;
    world.secrets = (Random){0};
    world.service = service_create(config, &ports);
    run_queries();
    return world.service;
}

void world_close(void) {
    while (world_run())
        continue;
    REQUIRE(service_is_idle(world.service), "the service did not come to rest");
    service_destroy(world.service);
    world.database->driver->close(world.database);
}

void world_wait(int milliseconds) {
    world.now += milliseconds;
    world.database->driver->execute(world.database, "UPDATE nodes SET alive_at = now_ms()");
    service_tick(world.service);
}
