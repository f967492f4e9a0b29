#include "community/sql.h"

#include "core/scan.h"

#include <stdlib.h>

enum { SLOTS = STATEMENTS_MAX - STATEMENTS, COLUMN_SIZE = 40 };

/* A hash table by address. A slot is written once, before any query can take its number to the
 * store's thread. */
static const char *texts[SLOTS];

Statement sql_statement(const char *sql) {
    size_t slot = (uintptr_t)sql % SLOTS;
    for (int tries = 0; texts[slot] && texts[slot] != sql; slot = (slot + 1) % SLOTS)
        if (++tries == SLOTS)
            abort();
    if (!texts[slot])
        texts[slot] = sql;
    return (Statement)(STATEMENTS + slot);
}

const char *sql_text(Statement statement) {
    return texts[statement - STATEMENTS];
}

void sql_lock(Query *query) {
    sql_add(query, "INSERT INTO locks VALUES ($1) ON CONFLICT (key) DO UPDATE SET key = $1", "t",
            query->key);
}

typedef struct {
    Call *call;
    QueryHandler *then;
    Handler *conflicted;
} Waiting;

static void go_on(Query *query) {
    Waiting waiting = *(Waiting *)query->owner;
    Call *call = waiting.call;
    free(query->owner);
    if (query->result == STORE_CONFLICT && waiting.conflicted) {
        text_clear(&call->text);
        call_run(call, waiting.conflicted);
    } else if (!query_succeeded(query, &call->error) ||
               !(waiting.then ? waiting.then(call, query) : call_answer(call))) {
        call_refuse(call);
    }
}

bool call_query_or(Call *call, Query *query, QueryHandler *then, Handler *conflicted) {
    Waiting *waiting = query ? malloc(sizeof *waiting) : NULL;
    if (!waiting) {
        query_destroy(query);
        return FAIL_NO_MEMORY(&call->error);
    }
    *waiting = (Waiting){call, then, conflicted};
    query_submit(call->service, query, go_on, waiting);
    return true;
}

bool call_query(Call *call, Query *query, QueryHandler *then) {
    return call_query_or(call, query, then, NULL);
}

static void ignore(Query *query) {
    (void)query;
}

void query_send(Service *service, Query *query) {
    if (query)
        query_submit(service, query, ignore, NULL);
}

void json_put_rows(Json *json, const char *key, const char *columns, Rows rows) {
    json_open_list(json, key);
    while (rows_remain(&rows)) {
        char column[COLUMN_SIZE];
        json_open(json, NULL);
        for (const char *at = columns;
             rows_remain(&rows) && scan_token(&at, column, COLUMN_SIZE);) {
            if (rows.cells->items[rows.at].kind == CELL_NUMBER)
                json_put_int(json, column, rows_number(&rows));
            else
                json_put_text(json, column, cells_text(rows.cells, rows.at++));
        }
        json_close(json);
    }
    json_close_list(json);
}
