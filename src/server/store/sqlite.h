/* The driver for SQLite, and its files. */
#pragma once

#include "server/store/database.h"
#include "server/store/schema.h"

#include <sqlite3.h>

typedef struct {
    Database database;
    sqlite3 *handle;
    sqlite3_stmt *statements[STATEMENTS_MAX];
    bool unwiped; /* the log may still have what was erased */
    int lock;     /* on the folder, or -1 */
} Sqlite;

/* Opens or makes a folder's database, which only its owner can read, and brings it up to date. One
 * server has a folder at a time. */
Database *sqlite_open(const char *folder, Error *error);

/* Opens a folder's database beside any server that is using it. */
Database *sqlite_visit(const char *folder, Error *error);

/* Whether a folder has a database; if not, the error says so. */
bool sqlite_exists(const char *folder, Error *error);

/* Copies a folder's database as it is at one moment, whether or not a server is using it. */
bool sqlite_backup(const char *folder, const char *copy, Error *error);

/* The rest are for this folder, and tests. This gives a connection that has no schema yet. */
Sqlite *sqlite_connect(const char *path, int flags, Error *error);

/* The first column of the first row: 0 if there is none, and -1 if it cannot be read. */
int64_t sqlite_number(Sqlite *sqlite, const char *sql);

/* Each runs in whatever transaction is open. A step's rows go to `results`. */
StoreResult sqlite_run(Database *database, Query *query);
StoreResult sqlite_run_step(Database *database, const Step *step, const Cells *parameters,
                            Cells *results);
Query *sqlite_run_batch(Database *database, Query *queries);

enum { BUSY_MILLISECONDS = 2000, APPLICATION_ID = 0x5741474C };

/* From a version to SCHEMA_VERSION, wholly or not at all. */
bool sqlite_migrate(Sqlite *sqlite, int version);
