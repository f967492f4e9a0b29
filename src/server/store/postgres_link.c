/* One connection to PostgreSQL. */
#include "server/store/postgres.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

/* Longer than statement_timeout, so that a database that still works says what is wrong. */
enum { PATIENCE = 3000 };

/* From pg_type, whose header comes only with the server's sources. */
enum { BOOL_OID = 16, INT8_OID = 20, INT2_OID = 21, INT4_OID = 23, NUMERIC_OID = 1700 };

static const char settings[] =
    /* A frozen node loses its locks before another tires of waiting for them. */
    "SET idle_in_transaction_session_timeout = 500; SET lock_timeout = 800;"
    "SET statement_timeout = 2500;"
    /* Nor does it keep its connections, or hold back the queue of notifications. */
    "SET idle_session_timeout = 10000; SET tcp_user_timeout = 10000;"
    /* The statements of a read see one moment. A write asks for READ COMMITTED. */
    "SET default_transaction_isolation = 'repeatable read';"
    /* A plan is made once, and must still be good when its table has grown. */
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off;"
    "SET standard_conforming_strings = on; SET extra_float_digits = 1;"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

/* libpq's own complaints would quote the address. An unescaped @ or / in a password makes the rest
 * of it a host, a port or a database's name, which later errors would quote. */
bool postgres_check_address(const char *address, Error *error) {
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    bool sound = options;
    for (const PQconninfoOption *option = options; sound && option->keyword; option++) {
        const char *value = option->val ? option->val : "";
        if (strcmp(option->keyword, "port") == 0)
            sound = !value[strspn(value, "0123456789,")];
        else if (strcmp(option->keyword, "host") == 0 || strcmp(option->keyword, "dbname") == 0)
            sound = !strchr(value, '@');
    }
    PQconninfoFree(options);
    return sound ||
           FAIL(error, "start-bad-address",
                "the database's address is not a URL that libpq can read; in a password, write %s",
                "@ as %40, / as %2F and % as %25");
}

void postgres_hang_up(Postgres *postgres) {
    PQfinish(postgres->handle);
    postgres->handle = NULL;
}

StoreResult postgres_lose(Postgres *postgres) {
    if (postgres->handle)
        database_fail(&postgres->database, STORE_DOWN, PQerrorMessage(postgres->handle));
    postgres_hang_up(postgres);
    return STORE_DOWN;
}

static void ignore_notice(void *context, const char *notice) {
    (void)context;
    (void)notice;
}

StoreResult postgres_connect(Postgres *postgres) {
    /* The address overrides what comes before it, and not what follows. */
    const char *const keys[] = {"connect_timeout",  "target_session_attrs", "dbname",
                                "application_name", "client_encoding",      NULL};
    const char *const values[] = {"2", "read-write", postgres->address, "waggle", "UTF8", NULL};
    postgres_hang_up(postgres);
    memset(postgres->prepared, 0, sizeof postgres->prepared);
    postgres->patience = PATIENCE;
    postgres->handle = PQconnectdbParams(keys, values, true);
    if (PQstatus(postgres->handle) != CONNECTION_OK || PQsetnonblocking(postgres->handle, true))
        return postgres_lose(postgres);
    PQsetNoticeProcessor(postgres->handle, ignore_notice, NULL);
    if (!postgres_execute(&postgres->database, settings))
        return STORE_OK;
    postgres_hang_up(postgres);
    return STORE_DOWN;
}

StoreResult postgres_lift_limits(Postgres *postgres) {
    postgres->patience = -1;
    return postgres_execute(&postgres->database,
                            "SET idle_in_transaction_session_timeout = 0; SET lock_timeout = 0;"
                            "SET statement_timeout = 0; SET idle_session_timeout = 0;"
                            "SET tcp_user_timeout = 0; RESET enable_seqscan");
}

/* Sends what is queued, until a result can be taken without waiting. */
static StoreResult await_result(Postgres *postgres) {
    PGconn *handle = postgres->handle;
    for (int unsent; handle && (unsent = PQflush(handle)) >= 0;) {
        if (!PQisBusy(handle))
            return STORE_OK;
        struct pollfd socket = {PQsocket(handle), (short)(POLLIN | (unsent ? POLLOUT : 0)), 0};
        int ready = poll(&socket, 1, postgres->patience);
        if (!ready) {
            postgres_hang_up(postgres);
            return database_fail(&postgres->database, STORE_DOWN, "the database does not answer");
        }
        if ((ready < 0 && errno != EINTR) || !PQconsumeInput(handle))
            break;
    }
    return postgres_lose(postgres);
}

static StoreResult kind_of_failure(const PGresult *result) {
    static const struct {
        const char *state; /* or its beginning */
        StoreResult result;
    } kinds[] = {{"23505", STORE_CONFLICT}, {"40", STORE_BUSY},    {"55P03", STORE_BUSY},
                 {"57014", STORE_BUSY},     {"53100", STORE_FULL}, {"53200", STORE_NO_MEMORY},
                 {"08", STORE_DOWN},        {"25006", STORE_DOWN}, {"53", STORE_DOWN},
                 {"57", STORE_DOWN},        {"58", STORE_DOWN}};
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    if (!state || !severity || strcmp(severity, "ERROR") != 0)
        return STORE_DOWN;
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strncmp(state, kinds[i].state, strlen(kinds[i].state)) == 0)
            return kinds[i].result;
    return STORE_DAMAGED;
}

static StoreResult classify(Postgres *postgres, const PGresult *result) {
    const char *words = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    return database_fail(&postgres->database, kind_of_failure(result),
                         words ? words : PQresultErrorMessage(result));
}

/* As SQLite gives them: a truth is 0 or 1, a sum is a number, and a fraction is a text. */
static void take_rows(const PGresult *result, Cells *rows) {
    for (int row = 0; row < PQntuples(result); row++) {
        for (int column = 0; column < PQnfields(result); column++) {
            const char *value = PQgetvalue(result, row, column);
            Oid type = PQftype(result, column);
            if (PQgetisnull(result, row, column))
                cells_add_text(rows, NULL);
            else if (type == BOOL_OID)
                cells_add_number(rows, *value == 't');
            else if (type == INT8_OID || type == INT4_OID || type == INT2_OID ||
                     (type == NUMERIC_OID && !strchr(value, '.')))
                cells_add_number(rows, strtoll(value, NULL, 10));
            else
                cells_add_text(rows, value);
        }
    }
}

StoreResult postgres_receive(Postgres *postgres, Cells *rows) {
    StoreResult outcome = STORE_OK;
    while (!await_result(postgres)) {
        PGresult *result = PQgetResult(postgres->handle);
        if (!result)
            return PQstatus(postgres->handle) == CONNECTION_OK ? outcome : postgres_lose(postgres);
        ExecStatusType status = PQresultStatus(result);
        if (status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE)
            outcome = classify(postgres, result);
        else if (rows)
            take_rows(result, rows);
        PQclear(result);
        if (outcome == STORE_DOWN)
            postgres_hang_up(postgres);
        /* No null result follows these. */
        if (status == PGRES_PIPELINE_SYNC || status == PGRES_COPY_IN)
            return outcome;
    }
    return STORE_DOWN;
}

StoreResult postgres_fetch(Database *database, const char *sql, Cells *rows) {
    Postgres *postgres = (Postgres *)database;
    StoreResult result = PQsendQuery(postgres->handle, sql) ? postgres_receive(postgres, rows)
                                                            : postgres_lose(postgres);
    return !result && rows && rows->strings.failed ? STORE_NO_MEMORY : result;
}

StoreResult postgres_execute(Database *database, const char *sql) {
    return postgres_fetch(database, sql, NULL);
}
