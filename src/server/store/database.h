/* Runs the service's queries as SQL, over a driver of a few functions. */
#pragma once

#include "service/query.h"

typedef struct Database Database;

typedef struct {
    /* As `database_run_batch`. The reads come first, and then the writes in order of their keys. */
    Query *(*run_batch)(Database *database, Query *queries);

    /* Runs SQL that has no parameters, and drops any rows. */
    StoreResult (*execute)(Database *database, const char *sql);

    /* Runs one statement that has no parameters, and adds the cells of its rows to `rows`. */
    StoreResult (*fetch)(Database *database, const char *sql, Cells *rows);
    void (*close)(Database *database);
    bool shared;
} Driver;

/* The first member of a driver's connection. */
struct Database {
    const Driver *driver;
    char trouble[300]; /* the driver's words for its last failure */
    bool failing;
    bool troubled;   /* the batch under way has had a failure that is no conflict */
    Query *doubtful; /* writes whose commit got no answer */
};

/* Runs a list of queries, which may be empty. Those that write share a commit, yet none fails for
 * another's fault; those that read never see what might yet be undone. Gives back the queries that
 * have their result, in any order. Those left `doubtful` come back from a later call. */
Query *database_run_batch(Database *database, Query *queries);

/* For drivers: keeps the first line of their words for a failure, and gives that failure. */
StoreResult database_fail(Database *database, StoreResult result, const char *words);

/* Adds the doubtful queries to a list as failed, though they may have been stored. */
void database_give_up(Database *database, Query **finished);

/* The first column of the first row: 0 if there is none, and -1 if it cannot be read. */
int64_t database_number(Database *database, const char *sql);

void cells_destroy(Cells *cells);
