#include "service/query.h"

#include "service/service.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_cell(Cells *cells, CellKind kind, int64_t value) {
    Cell *items = array_grow(cells->items, cells->count, &cells->capacity, sizeof *items);
    cells->strings.failed |= !items;
    if (!items)
        return;
    cells->items = items;
    items[cells->count++] = (Cell){kind, value};
}

void cells_add_number(Cells *cells, int64_t number) {
    add_cell(cells, CELL_NUMBER, number);
}

void cells_add_text(Cells *cells, const char *text) {
    add_cell(cells, text ? CELL_TEXT : CELL_NULL, text ? (int64_t)cells->strings.length : 0);
    if (text)
        text_add_bytes(&cells->strings, text, strlen(text) + 1);
}

const char *cells_text(const Cells *cells, int index) {
    const Cell *cell = &cells->items[index];
    return cell->kind == CELL_TEXT ? cells->strings.chars + cell->value : NULL;
}

Query *query_create(const char *key) {
    Query *query = calloc(1, sizeof *query);
    if (query && key) {
        query->writes = true;
        snprintf(query->key, sizeof query->key, "%s", key);
    }
    return query;
}

void query_destroy(Query *query) {
    if (!query)
        return;
    free(query->steps);
    free(query->parameters.items);
    free(query->results.items);
    text_destroy(&query->parameters.strings);
    text_destroy(&query->results.strings);
    free(query);
}

void query_add(Query *query, Statement statement, const char *types, ...) {
    Cells *cells = &query->parameters;
    Step *steps = array_grow(query->steps, query->step_count, &query->step_capacity, sizeof *steps);
    cells->strings.failed |= !steps;
    if (!steps)
        return;
    query->steps = steps;
    steps[query->step_count++] = (Step){statement, cells->count, (int)strlen(types), 0, 0};
    va_list values;
    va_start(values, types);
    for (; *types; types++) {
        if (*types == 't') {
            cells_add_text(cells, va_arg(values, const char *));
            continue;
        }
        int64_t number = *types == 'i' ? va_arg(values, int) : va_arg(values, int64_t);
        add_cell(cells, *types == 'o' && !number ? CELL_NULL : CELL_NUMBER, number);
    }
    va_end(values);
}

void query_submit(Service *service, Query *query, void (*done)(Query *query), void *owner) {
    query->done = done;
    query->owner = owner;
    /* One that is not whole goes round with nothing to run, so that `done` still comes later. */
    if (query->parameters.strings.failed)
        query->step_count = 0;
    query->submitted_at = service->ports.clock.read(service->ports.clock.context);
    service->queries++;
    service->ports.store.submit(service->ports.store.context, query);
}

bool store_result_is_ok(StoreResult result, Error *error) {
    switch (result) {
    case STORE_OK:
        return true;
    case STORE_CONFLICT:
    case STORE_BUSY:
        return FAIL_BUSY(error);
    case STORE_FULL:
        return FAIL(error, "disk-full", "the server cannot store that, so it was not done");
    case STORE_NO_MEMORY:
        return FAIL_NO_MEMORY(error);
    case STORE_DOWN:
        return FAIL(error, "store-down", "the server cannot reach its database; try again soon");
    default:
        return FAIL(error, "store-damaged", "the server's database is damaged");
    }
}

bool query_succeeded(const Query *query, Error *error) {
    return store_result_is_ok(query->result, error);
}

Rows query_rows(const Query *query, int step) {
    const Step *ran = &query->steps[step];
    return (Rows){&query->results, ran->first_result, ran->first_result + ran->results};
}

int64_t rows_number(Rows *rows) {
    const Cell *cell = rows_remain(rows) ? &rows->cells->items[rows->at++] : NULL;
    return cell && cell->kind == CELL_NUMBER ? cell->value : 0;
}

/* The bounds hold a clock of 14 days, and leave room to add to a damaged number. */
int rows_int(Rows *rows) {
    return (int)later_of(sooner_of(rows_number(rows), INT32_MAX / 4 * 3), INT32_MIN / 4);
}

const char *rows_text(Rows *rows) {
    const char *text = rows_remain(rows) ? cells_text(rows->cells, rows->at++) : NULL;
    return text ? text : "";
}

void rows_copy_text(Rows *rows, char *out, size_t size) {
    snprintf(out, size, "%s", rows_text(rows));
}
