#include "service/tables/stored_table.h"

#include "service/tables/rows.h"

#include <stdlib.h>

void stored_table_ask(Query *query, const char *id) {
    query_add(query, SQL_GET_TABLE, "t", id);
    query_add(query, SQL_GET_EVENTS, "ti", id, 0);
}

bool stored_table_read(StoredTable *table, const Query *query, int step, Error *error) {
    Events *events = &table->events;
    table->loaded = rows_read_table(query_rows(query, step), "", &table->play, error);
    for (Rows rows = query_rows(query, step + 1); table->loaded && rows_remain(&rows);) {
        Event *items = array_grow(events->items, events->count, &events->capacity, sizeof *items);
        if (!items)
            return FAIL_NO_MEMORY(error);
        events->items = items;
        items[events->count++] = rows_read_event(&rows);
    }
    return table->loaded;
}

bool stored_table_replay(StoredTable *table, Error *error) {
    for (int i = 0; i < table->events.count; i++)
        if (!play_apply(&table->play, &table->events.items[i], NULL, error))
            return false;
    return true;
}

void stored_table_destroy(StoredTable *table) {
    if (table->loaded)
        play_destroy(&table->play);
    free(table->events.items);
}
