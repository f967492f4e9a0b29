/* Queries on PostgreSQL. A group of them is sent in one pipeline, so reads take one round trip, and
 * writes one more for their commit. */
#include "core/bitset.h"
#include "server/store/postgres.h"
#include "server/store/statements.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>
#include <uv.h>

enum {
    GROUP_MAX = 60, /* a transaction with over 64 savepoints slows every other session down */
    PARAMETERS_MAX = 64,
    NUMBER_SIZE = 24,
    RECONNECT_INTERVAL = 200,
    TRIES = 2
};

/* Each transaction leaves its number, by which a commit whose answer was lost can be recognised.
 * Setting it to itself reads it under the lock that such a transaction holds until it ends. */
#define PUT_MARKER(batch)                                                            \
    "INSERT INTO waggle_commits AS old VALUES ($1, $2) ON CONFLICT (node) DO UPDATE" \
    " SET batch = " batch " RETURNING batch"

/* No time-out of PostgreSQL's ends a session whose node froze in the middle of sending. */
static const char end_stalled_sessions[] =
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'waggle'"
    " AND datname = current_database() AND usename = current_user AND state = 'active'"
    " AND wait_event = 'ClientRead' AND state_change < now() - interval '500 ms'"
    " AND query NOT LIKE 'COPY %'";

static void name_statement(Statement statement, char name[NUMBER_SIZE]) {
    snprintf(name, NUMBER_SIZE, "s%d", (int)statement);
}

static StoreResult prepare(Postgres *postgres, const Query *query) {
    for (int i = 0; i < query->step_count; i++) {
        const Step *step = &query->steps[i];
        char name[NUMBER_SIZE];
        if (postgres->prepared[step->statement])
            continue;
        name_statement(step->statement, name);
        StoreResult result =
            PQsendPrepare(postgres->handle, name, statement_sql(step->statement, true), 0, NULL)
                ? postgres_receive(postgres, NULL)
                : postgres_lose(postgres);
        if (result)
            return result;
        postgres->prepared[step->statement] = true;
    }
    return STORE_OK;
}

/* Those that send hang up if they fail, after which all else fails as well. */
static void check_sent(Postgres *postgres, int sent) {
    if (!sent)
        postgres_lose(postgres);
}

static void send_sql(Postgres *postgres, const char *sql) {
    check_sent(postgres, PQsendQueryParams(postgres->handle, sql, 0, NULL, NULL, NULL, NULL, 0));
}

static void send_marker(Postgres *postgres, const char *sql, int64_t batch) {
    char number[NUMBER_SIZE];
    snprintf(number, sizeof number, "%" PRId64, batch);
    const char *const values[] = {postgres->node, number};
    check_sent(postgres, PQsendQueryParams(postgres->handle, sql, 2, NULL, values, NULL, NULL, 0));
}

static void send_step(Postgres *postgres, const Step *step, const Cells *parameters) {
    char name[NUMBER_SIZE];
    char numbers[PARAMETERS_MAX][NUMBER_SIZE];
    const char *values[PARAMETERS_MAX] = {0};
    int count = min_int(statement_parameters(step->statement), PARAMETERS_MAX);
    for (int i = 0; i < min_int(count, step->parameters); i++) {
        const Cell *cell = &parameters->items[step->first_parameter + i];
        values[i] = cells_text(parameters, step->first_parameter + i);
        if (cell->kind == CELL_NUMBER) {
            snprintf(numbers[i], NUMBER_SIZE, "%" PRId64, cell->value);
            values[i] = numbers[i];
        }
    }
    name_statement(step->statement, name);
    check_sent(postgres, PQsendQueryPrepared(postgres->handle, name, count, values, NULL, NULL, 0));
}

/* A failure skips all up to the next sync, and so the savepoint that would keep the query's work.
 * Going back to the latest savepoint is then right whether it failed or not. */
static void send_query(Postgres *postgres, const Query *query, bool guarded) {
    for (int i = 0; i < query->step_count; i++)
        send_step(postgres, &query->steps[i], &query->parameters);
    if (guarded)
        send_sql(postgres, "SAVEPOINT kept");
    check_sent(postgres, PQpipelineSync(postgres->handle));
    if (guarded)
        send_sql(postgres, "ROLLBACK TO kept");
}

/* Reads the outcomes of so many commands and syncs, and gives the first failure. */
static StoreResult receive_several(Postgres *postgres, int count, StoreResult first) {
    for (int i = 0; i < count; i++) {
        StoreResult result = postgres_receive(postgres, NULL);
        first = first ? first : result;
    }
    return first;
}

static void receive_query(Postgres *postgres, Query *query, bool guarded) {
    StoreResult result = STORE_OK;
    query->results.count = 0;
    text_clear(&query->results.strings);
    for (int i = 0; i < query->step_count; i++) {
        Step *step = &query->steps[i];
        step->first_result = query->results.count;
        StoreResult own = postgres_receive(postgres, &query->results);
        step->results = query->results.count - step->first_result;
        result = result ? result : own;
    }
    query->result = receive_several(postgres, guarded ? 3 : 1, result);
}

/* Runs a group up to its commit, and gives a failure only if all of it has failed. */
static StoreResult run_pipeline(Postgres *postgres, Query *group) {
    bool writes = group->writes;
    bool guarded = writes && group->next;
    for (Query *query = group; query; query = query->next)
        query->result = prepare(postgres, query);
    check_sent(postgres, PQenterPipelineMode(postgres->handle));
    if (writes) {
        send_sql(postgres, "BEGIN ISOLATION LEVEL READ COMMITTED");
        send_marker(postgres, PUT_MARKER("$2"), ++postgres->batch);
    }
    if (guarded)
        send_sql(postgres, "SAVEPOINT kept");
    for (const Query *query = group; query; query = query->next)
        if (!query->result)
            send_query(postgres, query, guarded);
    bool open_ended = guarded || group->result;
    if (open_ended)
        check_sent(postgres, PQpipelineSync(postgres->handle));

    StoreResult result = receive_several(postgres, 2 * writes + guarded, STORE_OK);
    for (Query *query = group; query; query = query->next)
        if (!query->result)
            receive_query(postgres, query, guarded);
    result = receive_several(postgres, open_ended, result);
    check_sent(postgres, PQexitPipelineMode(postgres->handle));
    if (!postgres->handle)
        return STORE_DOWN;
    if (!result && PQtransactionStatus(postgres->handle) == PQTRANS_INERROR)
        return group->result && !guarded ? group->result : STORE_BUSY;
    return result;
}

/* Learns whether the latest transaction was committed. False if that cannot be known yet. */
static bool read_marker(Postgres *postgres, bool *committed) {
    Cells cells = {0};
    postgres_execute(&postgres->database, "BEGIN ISOLATION LEVEL READ COMMITTED");
    send_marker(postgres, PUT_MARKER("old.batch"), 0);
    bool known = !postgres_receive(postgres, &cells) && cells.count &&
                 !postgres_execute(&postgres->database, "COMMIT");
    *committed = known && cells.items[0].value == postgres->batch;
    cells_destroy(&cells);
    /* Nothing more may be written until it is known, as that would change the marker. */
    if (!known)
        postgres_hang_up(postgres);
    return known;
}

static int64_t steady_milliseconds(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

/* Has a connection, if it can. With `committed`, it must also tell how the last one ended. */
static bool get_connected(Postgres *postgres, bool *committed) {
    if (postgres->handle || steady_milliseconds() < postgres->connect_at)
        return postgres->handle;
    if (!postgres_reconnect(postgres) && (!committed || read_marker(postgres, committed)))
        return true;
    postgres->connect_at = steady_milliseconds() + RECONNECT_INTERVAL;
    return false;
}

static bool any_has(const Query *group, StoreResult result) {
    for (; group; group = group->next)
        if (group->result == result)
            return true;
    return false;
}

/* Gives a failure only if nothing was stored, or else sets `doubtful`. */
static StoreResult try_group(Postgres *postgres, Query *group, bool *doubtful) {
    Database *database = &postgres->database;
    StoreResult result = run_pipeline(postgres, group);
    if (!group->writes || !postgres->handle)
        return result;
    if (result) {
        postgres_execute(database, "ROLLBACK");
        return result;
    }
    result = postgres_execute(database, "COMMIT");
    bool committed = false;
    *doubtful = result == STORE_DOWN && !get_connected(postgres, &committed);
    return committed ? STORE_OK : result;
}

/* Moves each query to `finished`, or leaves it in doubt. */
static void run_group(Postgres *postgres, Query *group, Query **finished) {
    Database *database = &postgres->database;
    StoreResult result = STORE_DOWN;
    bool doubtful = false;
    for (int try = 0; try < TRIES && result == STORE_DOWN && !doubtful && !database->doubtful &&
                      get_connected(postgres, NULL);
         try++)
        result = try_group(postgres, group, &doubtful);
    if (result == STORE_BUSY || any_has(group, STORE_BUSY))
        postgres_execute(database, end_stalled_sessions);
    for (Query *query = group, *next; query; query = next) {
        next = query->next;
        if (doubtful && !query->result && !query->expendable) {
            LL_PREPEND(database->doubtful, query);
            continue;
        }
        query->result = result ? result : query->result;
        LL_PREPEND(*finished, query);
    }
}

static Query *take_group(Query **queries) {
    Query *group = *queries;
    Query *last = group;
    for (int count = 1; count < GROUP_MAX && last->next && last->next->writes == group->writes;
         count++)
        last = last->next;
    *queries = last->next;
    last->next = NULL;
    return group;
}

Query *postgres_run_batch(Database *database, Query *queries) {
    Postgres *postgres = (Postgres *)database;
    Query *finished = NULL;
    bool committed = false;
    if (database->doubtful && get_connected(postgres, &committed)) {
        database_give_up(database, &finished);
        for (Query *query = finished; query && committed; query = query->next)
            query->result = STORE_OK;
    }
    while (queries)
        run_group(postgres, take_group(&queries), &finished);
    return finished;
}
