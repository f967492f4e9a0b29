#include "server/store/sqlite.h"

#include "server/store/statements.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static StoreResult kind_of_failure(int status) {
    /* A quota or a limit on a file's size shows as a failed write. */
    if (status == SQLITE_IOERR_WRITE || status == SQLITE_IOERR_SHMSIZE)
        return STORE_FULL;
    if (status == SQLITE_CONSTRAINT_PRIMARYKEY || status == SQLITE_CONSTRAINT_UNIQUE)
        return STORE_CONFLICT;
    switch (status & 0xFF) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return STORE_BUSY;
    case SQLITE_FULL:
        return STORE_FULL;
    case SQLITE_NOMEM:
        return STORE_NO_MEMORY;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
        return STORE_DOWN;
    default:
        return STORE_DAMAGED;
    }
}

static StoreResult classify(Sqlite *sqlite, int status) {
    if (status == SQLITE_OK || status == SQLITE_DONE || status == SQLITE_ROW)
        return STORE_OK;
    return database_fail(&sqlite->database, kind_of_failure(status),
                         sqlite3_errmsg(sqlite->handle));
}

/* SQLite takes $1 for a name, and numbers the names as it meets them. */
static void bind(sqlite3_stmt *statement, const Step *step, const Cells *parameters) {
    for (int slot = 1; slot <= sqlite3_bind_parameter_count(statement); slot++) {
        long number = strtol(sqlite3_bind_parameter_name(statement, slot) + 1, NULL, 10);
        int index = step->first_parameter + (int)number - 1;
        CellKind kind = number <= step->parameters ? parameters->items[index].kind : CELL_NULL;
        if (kind == CELL_NUMBER)
            sqlite3_bind_int64(statement, slot, parameters->items[index].value);
        else if (kind == CELL_TEXT)
            sqlite3_bind_text(statement, slot, cells_text(parameters, index), -1, SQLITE_STATIC);
        else
            sqlite3_bind_null(statement, slot);
    }
}

static void take_row(sqlite3_stmt *statement, Cells *results) {
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
        if (sqlite3_column_type(statement, column) == SQLITE_INTEGER)
            cells_add_number(results, sqlite3_column_int64(statement, column));
        else
            cells_add_text(results, (const char *)sqlite3_column_text(statement, column));
    }
}

StoreResult sqlite_run_step(Database *database, const Step *step, const Cells *parameters,
                            Cells *results) {
    Sqlite *sqlite = (Sqlite *)database;
    sqlite3_stmt **statement = &sqlite->statements[step->statement];
    int status = *statement
                     ? SQLITE_OK
                     : sqlite3_prepare_v3(sqlite->handle, statement_sql(step->statement, false), -1,
                                          SQLITE_PREPARE_PERSISTENT, statement, NULL);
    if (status != SQLITE_OK)
        return classify(sqlite, status);
    bind(*statement, step, parameters);
    while ((status = sqlite3_step(*statement)) == SQLITE_ROW)
        take_row(*statement, results);
    StoreResult result = classify(sqlite, status);
    sqlite3_reset(*statement);
    return result;
}

static StoreResult execute(Database *database, const char *sql) {
    Sqlite *sqlite = (Sqlite *)database;
    return classify(sqlite, sqlite3_exec(sqlite->handle, sql, NULL, NULL, NULL));
}

static StoreResult fetch(Database *database, const char *sql, Cells *rows) {
    Sqlite *sqlite = (Sqlite *)database;
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(sqlite->handle, sql, -1, &statement, NULL);
    while (statement && (status = sqlite3_step(statement)) == SQLITE_ROW)
        take_row(statement, rows);
    StoreResult result = classify(sqlite, status);
    sqlite3_finalize(statement);
    return !result && rows->strings.failed ? STORE_NO_MEMORY : result;
}

static void close_sqlite(Database *database) {
    Sqlite *sqlite = (Sqlite *)database;
    for (int i = 0; i < STATEMENTS_MAX; i++)
        sqlite3_finalize(sqlite->statements[i]);
    sqlite3_close(sqlite->handle);
    if (sqlite->lock >= 0)
        close(sqlite->lock);
    free(sqlite);
}

static void give_time(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    (void)values;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    sqlite3_result_int64(context, (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

Sqlite *sqlite_connect(const char *path, int flags, Error *error) {
    static const Driver driver = {sqlite_run_batch, execute, fetch, close_sqlite, false};
    Sqlite *sqlite = malloc(sizeof *sqlite);
    if (!sqlite) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *sqlite = (Sqlite){.database.driver = &driver, .lock = -1};
    if (classify(sqlite, sqlite3_open_v2(path, &sqlite->handle, flags, NULL)) ||
        classify(sqlite, sqlite3_create_function(sqlite->handle, "now_ms", 0, SQLITE_UTF8, NULL,
                                                 give_time, NULL, NULL))) {
        message_set(error, "start-bad-database", "cannot read %s: %s", path,
                    sqlite->database.trouble);
        close_sqlite(&sqlite->database);
        return NULL;
    }
    sqlite3_extended_result_codes(sqlite->handle, 1);
    sqlite3_busy_timeout(sqlite->handle, BUSY_MILLISECONDS);
    return sqlite;
}

int64_t sqlite_number(Sqlite *sqlite, const char *sql) {
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(sqlite->handle, sql, -1, &statement, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_step(statement);
    int64_t number = classify(sqlite, status) ? -1 : sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return number;
}
