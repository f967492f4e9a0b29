/* Opening a PostgreSQL database: its checks, and its migration. */
#include "server/store/postgres.h"

#include "server/log.h"
#include "server/secrets.h"
#include "server/store/schema.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* 0 for a database that has no schema yet, and -1 if it cannot be read. */
static int read_version(Database *database) {
    int64_t found =
        database_number(database, "SELECT count(*) FROM pg_class"
                                  " WHERE relname = 'waggle_schema' AND pg_table_is_visible(oid)");
    return (int)(found > 0 ? database_number(database, "SELECT version FROM waggle_schema")
                           : found);
}

StoreResult postgres_reconnect(Postgres *postgres) {
    Database *database = &postgres->database;
    int version = postgres_connect(postgres) ? -1 : read_version(database);
    if (version == SCHEMA_VERSION)
        return STORE_OK;
    if (version >= 0)
        snprintf(database->trouble, sizeof database->trouble,
                 "the schema is now version %d, and this program knows %d", version,
                 SCHEMA_VERSION);
    postgres_hang_up(postgres);
    return STORE_DOWN;
}

/* Nodes that start together take turns, and all but the first find nothing left to do. Gives the
 * version that the schema then has, or -1. */
static int migrate(Postgres *postgres) {
    Database *database = &postgres->database;
    if (postgres_lift_limits(postgres) ||
        postgres_execute(database, "BEGIN ISOLATION LEVEL READ COMMITTED;"
                                   "SET LOCAL idle_in_transaction_session_timeout = 5000;"
                                   "SELECT pg_advisory_xact_lock(x'5741474C'::int)"))
        return -1;
    int version = read_version(database);
    if (version < 0 || version >= SCHEMA_VERSION)
        return version;
    char done[60];
    snprintf(done, sizeof done, "UPDATE waggle_schema SET version = %d; COMMIT", SCHEMA_VERSION);
    if (schema_apply(database, version) || postgres_execute(database, done))
        return -1;
    if (version)
        log_event("brought the database's schema from version %d to %d", version, SCHEMA_VERSION);
    return SCHEMA_VERSION;
}

static bool set_up(Postgres *postgres, Error *error) {
    Database *database = &postgres->database;
    if (postgres_connect(postgres))
        return FAIL(error, "start-bad-database", "cannot read %s: %s", "the database",
                    database->trouble);
    const char *encoding = PQparameterStatus(postgres->handle, "server_encoding");
    if (!encoding || strcmp(encoding, "UTF8") != 0)
        return FAIL(error, "start-bad-encoding",
                    "the database's encoding is %s, which cannot hold every name; make one with "
                    "createdb --encoding=UTF8 --template=template0",
                    encoding ? encoding : "unknown");
    int version = read_version(database);
    if (version >= 0 && version < SCHEMA_VERSION)
        version = migrate(postgres);
    if (version > SCHEMA_VERSION)
        return FAIL(
            error, "start-newer-database",
            "%s is from a newer Waggle: its schema is version %d, and this program knows %d",
            "the database", version, SCHEMA_VERSION);
    return (version >= 0 && !postgres_reconnect(postgres)) ||
           FAIL(error, "start-cannot-write", "cannot set up %s: %s", "the database",
                database->trouble);
}

static void close_postgres(Database *database) {
    Postgres *postgres = (Postgres *)database;
    char sql[100];
    /* Only a node that is killed leaves its marker behind. */
    snprintf(sql, sizeof sql, "DELETE FROM waggle_commits WHERE node = '%s'", postgres->node);
    if (postgres->batch)
        postgres_execute(database, sql);
    postgres_hang_up(postgres);
    free(postgres);
}

Database *postgres_open(const char *address, Error *error) {
    static const Driver driver = {postgres_run_batch, postgres_execute, postgres_fetch,
                                  close_postgres, true};
    if (!postgres_check_address(address, error))
        return NULL;
    Postgres *postgres = secrets_init() ? malloc(sizeof *postgres) : NULL;
    if (!postgres) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *postgres = (Postgres){.database.driver = &driver, .address = address};
    sodium_secrets.make(postgres->node);
    if (set_up(postgres, error))
        return &postgres->database;
    close_postgres(&postgres->database);
    return NULL;
}
