/* Runs the service's queries as SQL, over a driver of a few functions. */
#pragma once

#include "service/query.h"

typedef struct Database Database;

typedef struct {
    /* Runs a step, prepared once, with its cells of `parameters`. Its rows go to `results`. */
    StoreResult (*run)(Database *database, const Step *step, const Cells *parameters,
                       Cells *results);

    /* Runs SQL that has no parameters, and drops any rows. */
    StoreResult (*execute)(Database *database, const char *sql);

    StoreResult (*begin)(Database *database);

    /* A failure leaves nothing stored, and no transaction open. */
    StoreResult (*commit)(Database *database);
    void (*close)(Database *database);
    bool shared;
} Driver;

/* The first member of a driver's connection. */
struct Database {
    const Driver *driver;
    char trouble[200]; /* the driver's words for its last failure */
    bool failing;
};

/* Runs a query's steps, in whatever transaction is open. */
StoreResult database_run(Database *database, Query *query);

/* Runs a list of queries, and sets each one's result. Those that write share a commit, yet none
 * fails for another's fault. Gives the list back, in any order. */
Query *database_run_batch(Database *database, Query *queries);
