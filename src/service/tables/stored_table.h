/* A table straight from the store, to be replayed on a worker. */
#pragma once

#include "play/outcome.h"
#include "play/record.h"
#include "service/query.h"

/* Starts as all zeros. */
typedef struct {
    Play play;
    Events events;
    bool loaded;
} StoredTable;

/* Adds two steps to a query: the table's row, and all its events. */
void stored_table_ask(Query *query, const char *id);

/* From those two steps, of which `step` is the first. */
bool stored_table_read(StoredTable *table, const Query *query, int step, Error *error);
bool stored_table_replay(StoredTable *table, Error *error);
void stored_table_destroy(StoredTable *table);
