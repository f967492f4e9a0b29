#include "server/store/database.h"

#include <stdio.h>
#include <string.h>
#include <utlist.h>

StoreResult database_run(Database *database, Query *query) {
    StoreResult result = STORE_OK;
    query->results.count = 0;
    text_clear(&query->results.strings);
    for (int i = 0; i < query->step_count && !result; i++) {
        Step *step = &query->steps[i];
        step->first_result = query->results.count;
        result = database->driver->run(database, step, &query->parameters, &query->results);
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
    query->result = database_run(database, query);
    if (query->result && driver->execute(database, "ROLLBACK TO one"))
        return query->result;
    return driver->execute(database, "RELEASE one");
}

/* Runs the writes from `first` up to `end` in one transaction, and gives how that ended. */
static StoreResult commit_together(Database *database, Query *first, const Query *end) {
    const Driver *driver = database->driver;
    StoreResult result = driver->begin(database);
    bool begun = !result;
    for (Query *query = first; query != end && !result; query = query->next)
        result = first->next == end ? (query->result = database_run(database, query))
                                    : run_in_savepoint(database, query);
    if (begun && result)
        driver->execute(database, "ROLLBACK");
    result = result ? result : driver->commit(database);
    for (Query *query = first; query != end && result; query = query->next)
        query->result = result;
    return result;
}

static void report(Database *database, const Query *writes) {
    bool failed = false;
    for (const Query *query = writes; query; query = query->next)
        failed |= query->result && query->result != STORE_CONFLICT;
    if (failed && !database->failing)
        fprintf(stderr, "waggle: cannot store changes, so they are being refused: %s\n",
                database->trouble);
    if (!failed && database->failing)
        fputs("waggle: changes are being stored again\n", stderr);
    database->failing = failed;
}

static void run_writes(Database *database, Query *writes) {
    StoreResult result = commit_together(database, writes, NULL);
    /* One large write may have sunk the commit, as on a disk that is nearly full. */
    bool blameless = result == STORE_BUSY || result == STORE_DOWN;
    for (Query *query = writes; query && result && !blameless && writes->next; query = query->next)
        commit_together(database, query, query->next);
    report(database, writes);
}

static int by_key(const Query *a, const Query *b) {
    return a->writes != b->writes ? a->writes - b->writes : strcmp(a->key, b->key);
}

/* Reads are outside the transaction, so that they never see what might yet be undone. */
Query *database_run_batch(Database *database, Query *queries) {
    LL_SORT(queries, by_key);
    Query *query = queries;
    for (; query && !query->writes; query = query->next)
        query->result = database_run(database, query);
    if (query)
        run_writes(database, query);
    return queries;
}
