/* The driver for PostgreSQL. */
#pragma once

#include "server/store/database.h"

#include <libpq-fe.h>

typedef struct {
    Database database;
    const char *address;
    PGconn *handle; /* NULL while there is no connection */
    int patience;   /* the milliseconds for which the database may be silent, or -1 */
    int64_t connect_at;
    bool prepared[STATEMENTS_MAX];
    char node[SECRET_SIZE];
    int64_t batch; /* the number of its latest transaction */
} Postgres;

/* Connects, and brings the schema up to date. The address is a URL or any other connection string
 * of libpq's, and must outlast the database. A lost connection is made again when it is needed. */
Database *postgres_open(const char *address, Error *error);

/* The rest are for this folder, and tests. Failures leave their words in `database.trouble`, and
 * STORE_DOWN also hangs up.
 *
 * postgres_link.c: a connection that never waits for longer than its patience. */
bool postgres_check_address(const char *address, Error *error);
StoreResult postgres_connect(Postgres *postgres);
void postgres_hang_up(Postgres *postgres);

/* Hangs up after one of libpq's calls has failed, and gives STORE_DOWN. */
StoreResult postgres_lose(Postgres *postgres);

/* Reads the outcome of the next command that was sent. Its rows go to `rows`, unless it is NULL. */
StoreResult postgres_receive(Postgres *postgres, Cells *rows);
StoreResult postgres_execute(Database *database, const char *sql);
StoreResult postgres_fetch(Database *database, const char *sql, Cells *rows);

/* For long work, such as a migration: lifts every time limit until the next connection. */
StoreResult postgres_lift_limits(Postgres *postgres);

/* postgres_batch.c */
Query *postgres_run_batch(Database *database, Query *queries);

/* postgres.c: connects, if the schema is still this program's. */
StoreResult postgres_reconnect(Postgres *postgres);
