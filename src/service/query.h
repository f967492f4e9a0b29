/* A few statements that a store runs together, and the rows that they give. */
#pragma once

#include "core/message.h"
#include "service/ports.h"
#include "service/statements.h"

typedef enum {
    STORE_OK,
    STORE_CONFLICT, /* a primary key is taken */
    STORE_BUSY,     /* a lock is held elsewhere */
    STORE_FULL,
    STORE_DOWN,
    STORE_DAMAGED,
    STORE_NO_MEMORY,
    STORE_RESULTS
} StoreResult;

typedef enum { CELL_NULL, CELL_NUMBER, CELL_TEXT } CellKind;

typedef struct {
    CellKind kind;
    int64_t value; /* a number, or where a text begins in its list's `strings` */
} Cell;

/* Starts as all zeros. Running out of memory sets `strings.failed`. */
typedef struct {
    Cell *items;
    int count, capacity;
    Text strings;
} Cells;

void cells_add_number(Cells *cells, int64_t number);

/* NULL adds a null. */
void cells_add_text(Cells *cells, const char *text);
const char *cells_text(const Cells *cells, int index);

typedef struct {
    Statement statement;
    int first_parameter, parameters;
    int first_result, results; /* the store's to fill in: the cells of all its rows */
} Step;

struct Query {
    bool writes;
    bool expendable;       /* it may be said to have failed when that is not known */
    bool erases;           /* what it deletes must leave the store's files at once */
    char key[SECRET_SIZE]; /* of what it changes: a store takes locks in this order */
    Step *steps;
    int step_count, step_capacity;
    Cells parameters, results;
    StoreResult result;
    int64_t submitted_at;

    void (*done)(Query *query);
    void *owner;
    Query *next; /* the store's */
};

typedef struct Service Service;

/* NULL when memory runs out. A query with a `key` writes, and one with NULL only reads. */
Query *query_create(const char *key);
void query_destroy(Query *query);

/* Adds a statement. `types` has a letter for each parameter: `i` an int, `l` an int64_t, `o` one
 * that is null when 0, and `t` a text or NULL. Texts are copied. */
void query_add(Query *query, Statement statement, const char *types, ...);

/* `done` is called later, on the loop, and the query is then destroyed. */
void query_submit(Service *service, Query *query, void (*done)(Query *query), void *owner);

/* Whether it was run; if not, the refusal that says why. */
bool query_succeeded(const Query *query, Error *error);
bool store_result_is_ok(StoreResult result, Error *error);

/* Reads the cells of one step's rows, in order. */
typedef struct {
    const Cells *cells;
    int at, end;
} Rows;

Rows query_rows(const Query *query, int step);

static inline bool rows_remain(const Rows *rows) {
    return rows->at < rows->end;
}

/* A null, or a cell past the end, reads as 0 or as an empty text. */
int64_t rows_number(Rows *rows);
int rows_int(Rows *rows);
const char *rows_text(Rows *rows);
void rows_copy_text(Rows *rows, char *out, size_t size);
