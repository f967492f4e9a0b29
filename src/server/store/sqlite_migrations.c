/* Brings a SQLite database up to date. Its version is the `user_version`. */
#include "play/seats.h"
#include "server/store/sqlite.h"
#include "service/tables/rows.h"

#include <stdio.h>

static bool was_over(Sqlite *sqlite, const Play *play) {
    char sql[200];
    sqlite3_snprintf(sizeof sql, sql,
                     "SELECT summary ->> 'status' = 'over' AND summary ->> 'ply' = %d FROM tables"
                     " WHERE id = %Q AND json_valid(summary)",
                     play->table.plies, play->settings.id);
    return sqlite_number(sqlite, sql) == 1;
}

/* Version 2 drew games by repetitions that no longer count, and a finished game stays finished. */
static bool add_summary(Sqlite *sqlite, const Play *play, Query *write) {
    Situation situation = {.now = play->timed_from, .speed = 1};
    Decision decision;
    if (!decision_init(&decision, play, &situation, NULL))
        return false;
    if (play_status(play) != STATUS_OVER && was_over(sqlite, play))
        decision_end(&decision, ENDING_RULES, all_seats(play));
    rows_add_events(write, &decision, situation.speed);
    decision_destroy(&decision);
    return !decision.failed && !write->parameters.strings.failed;
}

/* A damaged table keeps the summary that it had, and says what is wrong when it is opened. */
static bool sum_up_table(Sqlite *sqlite, const char *id) {
    Database *database = &sqlite->database;
    Query *read = query_create(NULL);
    Query *write = query_create(id);
    Play play = {0};
    bool stored = read && write;
    if (stored) {
        query_add(read, SQL_GET_TABLE, "t", id);
        query_add(read, SQL_GET_EVENTS, "ti", id, 0);
        stored = !read->parameters.strings.failed && !sqlite_run(database, read);
    }
    bool whole = stored && rows_read_table(query_rows(read, 0), id, &play, NULL);
    for (Rows rows = whole ? query_rows(read, 1) : (Rows){0}; whole && rows_remain(&rows);) {
        Event event = rows_read_event(&rows);
        whole = play_apply(&play, &event, NULL, NULL);
    }
    if (whole)
        stored = add_summary(sqlite, &play, write) && !sqlite_run(database, write);
    play_destroy(&play);
    query_destroy(read);
    query_destroy(write);
    return stored;
}

/* Before version 3, a table's row had no deadline, and its summary could be behind its events. */
static bool sum_up_tables(Sqlite *sqlite) {
    sqlite3_stmt *ids = NULL;
    int status =
        sqlite3_prepare_v2(sqlite->handle, "SELECT id FROM tables ORDER BY id", -1, &ids, NULL);
    while ((status == SQLITE_OK || status == SQLITE_ROW) &&
           (status = sqlite3_step(ids)) == SQLITE_ROW) {
        char id[SECRET_SIZE];
        sqlite3_snprintf(sizeof id, id, "%s", sqlite3_column_text(ids, 0));
        if (!sum_up_table(sqlite, id))
            break;
    }
    sqlite3_finalize(ids);
    return status == SQLITE_DONE;
}

bool sqlite_migrate(Sqlite *sqlite, int version) {
    Database *database = &sqlite->database;
    const Driver *driver = database->driver;
    char done[40];
    if (version == SCHEMA_VERSION)
        return true;
    snprintf(done, sizeof done, "PRAGMA user_version = %d", SCHEMA_VERSION);
    bool whole = !driver->execute(database, "BEGIN IMMEDIATE");
    whole = whole && !schema_apply(database, version);
    whole = whole && (version >= 3 || sum_up_tables(sqlite)) && !driver->execute(database, done) &&
            !driver->execute(database, "COMMIT");
    if (whole)
        driver->execute(database, "PRAGMA wal_checkpoint(TRUNCATE)");
    return whole;
}
