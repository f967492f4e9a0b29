/* Queries on SQLite: a savepoint each, in one transaction. */
#include "server/store/sqlite.h"

StoreResult sqlite_run(Database *database, Query *query) {
    StoreResult result = STORE_OK;
    query->results.count = 0;
    text_clear(&query->results.strings);
    for (int i = 0; i < query->step_count && !result; i++) {
        Step *step = &query->steps[i];
        step->first_result = query->results.count;
        result = sqlite_run_step(database, step, &query->parameters, &query->results);
        step->results = query->results.count - step->first_result;
    }
    return !result && query->results.strings.failed ? STORE_NO_MEMORY : result;
}

/* Gives a failure only if the transaction cannot go on. */
static StoreResult run_in_savepoint(Database *database, Query *query) {
    const Driver *driver = database->driver;
    StoreResult result = driver->execute(database, "SAVEPOINT one");
    if (result)
        return result;
    query->result = sqlite_run(database, query);
    if (query->result && driver->execute(database, "ROLLBACK TO one"))
        return query->result;
    return driver->execute(database, "RELEASE one");
}

/* Runs the writes from `first` up to `end` in one transaction, and gives how that ended. */
static StoreResult commit_together(Database *database, Query *first, const Query *end) {
    const Driver *driver = database->driver;
    StoreResult result = driver->execute(database, "BEGIN IMMEDIATE");
    bool begun = !result;
    for (Query *query = first; query != end && !result; query = query->next)
        result = first->next == end ? (query->result = sqlite_run(database, query))
                                    : run_in_savepoint(database, query);
    result = result ? result : driver->execute(database, "COMMIT");
    if (begun && result)
        sqlite3_exec(((Sqlite *)database)->handle, "ROLLBACK", NULL, NULL, NULL);
    for (Query *query = first; query != end && result; query = query->next)
        query->result = result;
    return result;
}

static void run_writes(Database *database, Query *writes) {
    StoreResult result = commit_together(database, writes, NULL);
    /* One large write may have sunk the commit, as on a disk that is nearly full. */
    bool blameless = result == STORE_BUSY || result == STORE_DOWN;
    for (Query *query = writes; query && result && !blameless && writes->next; query = query->next)
        commit_together(database, query, query->next);
}

/* Deleted rows are overwritten, yet the log keeps their pages as they were. A reader, such as a
 * backup, holds the log; it is not waited for, and the next batch tries again. */
static void wipe_log(Sqlite *sqlite) {
    sqlite3_busy_timeout(sqlite->handle, 0);
    sqlite->unwiped = sqlite3_wal_checkpoint_v2(sqlite->handle, NULL, SQLITE_CHECKPOINT_TRUNCATE,
                                                NULL, NULL) != SQLITE_OK;
    sqlite3_busy_timeout(sqlite->handle, BUSY_MILLISECONDS);
}

Query *sqlite_run_batch(Database *database, Query *queries) {
    Query *query = queries;
    for (; query && !query->writes; query = query->next)
        query->result = sqlite_run(database, query);
    if (query)
        run_writes(database, query);
    Sqlite *sqlite = (Sqlite *)database;
    for (; query; query = query->next)
        sqlite->unwiped |= query->erases;
    if (sqlite->unwiped)
        wipe_log(sqlite);
    return queries;
}
