/* SQLite's schema, as the steps that lead to it. Its version is the `user_version`. */
#include "play/seats.h"
#include "server/store/sqlite.h"
#include "service/tables/rows.h"

#include <stdio.h>

/* Each leads from the version that is its place here to the next. */
static const char *const migrations[SCHEMA_VERSION] = {
    "CREATE TABLE tables (id TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL,"
    " seats INTEGER NOT NULL, initial INTEGER NOT NULL, increment INTEGER NOT NULL,"
    " pause INTEGER NOT NULL, shuffle TEXT NOT NULL, invite_hash TEXT NOT NULL,"
    " places1 INTEGER NOT NULL, places2 INTEGER NOT NULL, places3 INTEGER NOT NULL,"
    " places4 INTEGER NOT NULL, created INTEGER NOT NULL, summary TEXT);"
    "CREATE TABLE events (table_id TEXT NOT NULL, position INTEGER NOT NULL, kind TEXT NOT NULL,"
    " seat INTEGER NOT NULL, number INTEGER NOT NULL, text TEXT NOT NULL, key TEXT NOT NULL,"
    " round_time INTEGER NOT NULL, clock1 INTEGER NOT NULL, clock2 INTEGER NOT NULL,"
    " clock3 INTEGER NOT NULL, clock4 INTEGER NOT NULL, time INTEGER NOT NULL,"
    " PRIMARY KEY (table_id, position)) WITHOUT ROWID;"
    "PRAGMA application_id = 0x5741474C",

    "CREATE TABLE analyses (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL, shuffle TEXT NOT NULL,"
    " declared INTEGER NOT NULL, updated INTEGER NOT NULL, summary TEXT NOT NULL,"
    " record TEXT NOT NULL);"
    "CREATE TABLE reviews (game_hash TEXT PRIMARY KEY, review TEXT NOT NULL)",

    "ALTER TABLE tables ADD COLUMN stand_ins INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE tables ADD COLUMN host_hash TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tables ADD COLUMN place_invites TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tables ADD COLUMN status TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tables ADD COLUMN seq INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE tables ADD COLUMN due_at INTEGER;"
    "CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;"
    "ALTER TABLE events RENAME COLUMN position TO seq;"
    "ALTER TABLE events ADD COLUMN version INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE events ADD COLUMN detail INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE participants (table_id TEXT NOT NULL, seat INTEGER NOT NULL,"
    " place INTEGER NOT NULL, name TEXT NOT NULL, token_hash TEXT NOT NULL,"
    " PRIMARY KEY (table_id, seat, place)) WITHOUT ROWID;"
    "REPLACE INTO participants SELECT table_id, seat, number, text, key FROM events"
    " WHERE kind = 'sit';"
    "UPDATE events SET text = '', key = '' WHERE kind = 'sit';"
    /* A record becomes the base of its log. `edits` keeps its rowid, as SQLite would otherwise read
     * a whole base to compare its key. A review gets the notes of study/notes.h. */
    "CREATE TABLE edits (analysis TEXT NOT NULL, seq INTEGER NOT NULL, kind TEXT NOT NULL,"
    " node TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (analysis, seq));"
    "INSERT INTO edits SELECT id, 0, 'base', '', record FROM analyses;"
    "ALTER TABLE analyses DROP COLUMN record;"
    "ALTER TABLE analyses ADD COLUMN base INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE reviews ADD COLUMN engine TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE reviews ADD COLUMN notes TEXT NOT NULL DEFAULT '';"
    "DELETE FROM reviews WHERE NOT json_valid(review);"
    "UPDATE reviews SET notes = coalesce((SELECT group_concat("
    "  replace(printf('%d|%d|%s|%d|%d|%d|', move.value ->> 'ply', move.value ->> 'seat',"
    "   move.value ->> 'verdict', move.value ->> 'wait', round(1000 * (move.value ->> 'chance')),"
    "   round(1000 * (move.value ->> 'bestChance'))), '|', char(9))"
    "  || (move.value ->> '$.best.text') || char(9)"
    "  || coalesce((SELECT group_concat(expected.value || char(9), '')"
    "   FROM json_each(move.value, '$.line') AS expected), '') || char(10), '')"
    " FROM json_each(review, '$.plies') AS move), '');"
    "CREATE TABLE nodes (id TEXT PRIMARY KEY, alive_at INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE outages (from_at INTEGER PRIMARY KEY, to_at INTEGER NOT NULL);"
    "CREATE TABLE presence (table_id TEXT NOT NULL, node TEXT NOT NULL, places INTEGER NOT NULL,"
    " spectators INTEGER NOT NULL, PRIMARY KEY (table_id, node)) WITHOUT ROWID;"
    /* Nobody knows when the last server stopped, so no clock has run since its last move. */
    "INSERT INTO nodes SELECT '', 0 FROM tables LIMIT 1",
};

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
        stored = !read->parameters.strings.failed && !database_run(database, read);
    }
    bool whole = stored && rows_read_table(query_rows(read, 0), id, &play, NULL);
    for (Rows rows = whole ? query_rows(read, 1) : (Rows){0}; whole && rows_remain(&rows);) {
        Event event = rows_read_event(&rows);
        whole = play_apply(&play, &event, NULL, NULL);
    }
    if (whole)
        stored = add_summary(sqlite, &play, write) && !database_run(database, write);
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
    bool whole = !driver->begin(database);
    for (int step = version; whole && step < SCHEMA_VERSION; step++)
        whole = !driver->execute(database, migrations[step]);
    whole = whole && (version >= 3 || sum_up_tables(sqlite)) && !driver->execute(database, done) &&
            !driver->commit(database);
    if (whole)
        driver->execute(database, "PRAGMA wal_checkpoint(TRUNCATE)");
    return whole;
}
