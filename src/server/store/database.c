#include "server/store/database.h"

#include "server/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

StoreResult database_fail(Database *database, StoreResult result, const char *words) {
    /* A conflict is routine, and must not hide why changes are being refused. */
    if (result != STORE_CONFLICT || !database->troubled)
        snprintf(database->trouble, sizeof database->trouble, "%.*s", (int)strcspn(words, "\n"),
                 words);
    database->troubled |= result != STORE_CONFLICT;
    return result;
}

static void report(Database *database, const Query *finished) {
    bool wrote = false;
    bool failed = false;
    for (const Query *query = finished; query; query = query->next) {
        wrote |= query->writes;
        failed |= query->writes && query->result && query->result != STORE_CONFLICT;
    }
    if (!wrote || failed == database->failing)
        return;
    if (failed)
        log_event("cannot store changes, so they are being refused: %s", database->trouble);
    else
        log_event("changes are being stored again");
    database->failing = failed;
}

static int by_key(const Query *a, const Query *b) {
    return a->writes != b->writes ? a->writes - b->writes : strcmp(a->key, b->key);
}

Query *database_run_batch(Database *database, Query *queries) {
    database->troubled = false;
    LL_SORT(queries, by_key);
    Query *finished = database->driver->run_batch(database, queries);
    report(database, finished);
    return finished;
}

void database_give_up(Database *database, Query **finished) {
    for (Query *query = database->doubtful; query; query = query->next)
        query->result = STORE_DOWN;
    LL_CONCAT(*finished, database->doubtful);
    database->doubtful = NULL;
}

int64_t database_number(Database *database, const char *sql) {
    Cells cells = {0};
    int64_t number = database->driver->fetch(database, sql, &cells)
                         ? -1
                         : rows_number(&(Rows){&cells, 0, cells.count});
    cells_destroy(&cells);
    return number;
}

void cells_destroy(Cells *cells) {
    free(cells->items);
    text_destroy(&cells->strings);
    *cells = (Cells){0};
}
