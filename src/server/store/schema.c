/* The schema of both stores, as the steps that lead to it.
 *
 * A step is SQL that both understand, with the types INTEGER, REAL and TEXT in capitals. No key
 * numbers itself. What only mends rows from before version 3 is for SQLite alone. */
#include "server/store/schema.h"

#include "community/community.h"

#include <string.h>

typedef struct {
    int version; /* that it is part of */
    enum { BOTH, SQLITE, POSTGRES } stores;
    const char *sql;
} SchemaStep;

static const SchemaStep steps[] = {
    {1, POSTGRES,
     "CREATE FUNCTION now_ms() RETURNS bigint STABLE"
     " RETURN floor(date_part('epoch', statement_timestamp()) * 1000);"
     "CREATE TABLE waggle_schema (version INTEGER NOT NULL);"
     "INSERT INTO waggle_schema VALUES (0);"
     "CREATE TABLE waggle_commits (node TEXT PRIMARY KEY, batch INTEGER NOT NULL)"},
    {1, BOTH,
     "CREATE TABLE tables (id TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL,"
     " seats INTEGER NOT NULL, initial INTEGER NOT NULL, increment INTEGER NOT NULL,"
     " pause INTEGER NOT NULL, shuffle TEXT NOT NULL, invite_hash TEXT NOT NULL,"
     " places1 INTEGER NOT NULL, places2 INTEGER NOT NULL, places3 INTEGER NOT NULL,"
     " places4 INTEGER NOT NULL, created INTEGER NOT NULL, summary TEXT);"
     "CREATE TABLE events (table_id TEXT NOT NULL, position INTEGER NOT NULL, kind TEXT NOT NULL,"
     " seat INTEGER NOT NULL, number INTEGER NOT NULL, text TEXT NOT NULL, key TEXT NOT NULL,"
     " round_time INTEGER NOT NULL, clock1 INTEGER NOT NULL, clock2 INTEGER NOT NULL,"
     " clock3 INTEGER NOT NULL, clock4 INTEGER NOT NULL, time INTEGER NOT NULL,"
     " PRIMARY KEY (table_id, position)) WITHOUT ROWID;"},
    {1, SQLITE, "PRAGMA application_id = 0x5741474C"},

    {2, BOTH,
     "CREATE TABLE analyses (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL, shuffle TEXT NOT NULL,"
     " declared INTEGER NOT NULL, updated INTEGER NOT NULL, summary TEXT NOT NULL,"
     " record TEXT NOT NULL);"
     "CREATE TABLE reviews (game_hash TEXT PRIMARY KEY, review TEXT NOT NULL)"},

    {3, BOTH,
     "ALTER TABLE tables ADD COLUMN stand_ins INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE tables ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;"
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
     " PRIMARY KEY (table_id, seat, place)) WITHOUT ROWID;"},
    {3, SQLITE,
     "REPLACE INTO participants SELECT table_id, seat, number, text, key FROM events"
     " WHERE kind = 'sit';"
     "UPDATE events SET text = '', key = '' WHERE kind = 'sit';"},
    /* A record becomes the base of its log. `edits` keeps its rowid, as SQLite would otherwise read
     * a whole base to compare its key. A review gets the notes of study/notes.h. */
    {3, BOTH,
     "CREATE TABLE edits (analysis TEXT NOT NULL, seq INTEGER NOT NULL, kind TEXT NOT NULL,"
     " node TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (analysis, seq));"
     "INSERT INTO edits SELECT id, 0, 'base', '', record FROM analyses;"
     "ALTER TABLE analyses DROP COLUMN record;"
     "ALTER TABLE analyses ADD COLUMN base INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE reviews ADD COLUMN engine TEXT NOT NULL DEFAULT '';"
     "ALTER TABLE reviews ADD COLUMN notes TEXT NOT NULL DEFAULT '';"},
    {3, SQLITE,
     "DELETE FROM reviews WHERE NOT json_valid(review);"
     "UPDATE reviews SET notes = coalesce((SELECT group_concat("
     "  replace(printf('%d|%d|%s|%d|%d|%d|', move.value ->> 'ply', move.value ->> 'seat',"
     "   move.value ->> 'verdict', move.value ->> 'wait', round(1000 * (move.value ->> 'chance')),"
     "   round(1000 * (move.value ->> 'bestChance'))), '|', char(9))"
     "  || (move.value ->> '$.best.text') || char(9)"
     "  || coalesce((SELECT group_concat(expected.value || char(9), '')"
     "   FROM json_each(move.value, '$.line') AS expected), '') || char(10), '')"
     " FROM json_each(review, '$.plies') AS move), '');"},
    {3, BOTH,
     "CREATE TABLE nodes (id TEXT PRIMARY KEY, alive_at INTEGER NOT NULL) WITHOUT ROWID;"
     "CREATE TABLE outages (from_at INTEGER PRIMARY KEY, to_at INTEGER NOT NULL);"
     "CREATE TABLE presence (table_id TEXT NOT NULL, node TEXT NOT NULL, places INTEGER NOT NULL,"
     " spectators INTEGER NOT NULL, PRIMARY KEY (table_id, node)) WITHOUT ROWID;"
     /* Nobody knows when the last server stopped, so no clock has run since its last move. */
     "INSERT INTO nodes SELECT '', 0 FROM tables LIMIT 1"},
};

/* With these, PostgreSQL holds what SQLite does, and compares texts by their bytes as it does. */
static const char *const postgres_words[][2] = {{" INTEGER", " bigint"},
                                                {" REAL", " double precision"},
                                                {" TEXT", " text COLLATE \"C\""},
                                                {" WITHOUT ROWID", ""}};

static void translate(const char *sql, Text *out) {
    while (*sql) {
        int word = 0;
        while (word < COUNT_OF(postgres_words) &&
               strncmp(sql, postgres_words[word][0], strlen(postgres_words[word][0])) != 0)
            word++;
        if (word == COUNT_OF(postgres_words)) {
            text_add_bytes(out, sql++, 1);
        } else {
            text_add(out, postgres_words[word][1]);
            sql += strlen(postgres_words[word][0]);
        }
    }
}

static StoreResult apply_on_postgres(Database *database, const char *sql) {
    Text text = {0};
    translate(sql, &text);
    StoreResult result =
        text.failed ? STORE_NO_MEMORY : database->driver->execute(database, text_string(&text));
    text_destroy(&text);
    return result;
}

/* Each feature of the community has its own part of version 3. */
static StoreResult apply_community(Database *database) {
    Text sql = {0};
    community_write_schema(&sql);
    StoreResult result = sql.failed ? STORE_NO_MEMORY
                         : database->driver->shared
                             ? apply_on_postgres(database, sql.chars)
                             : database->driver->execute(database, sql.chars);
    text_destroy(&sql);
    return result;
}

StoreResult schema_apply(Database *database, int version) {
    bool postgres = database->driver->shared;
    StoreResult result = STORE_OK;
    for (const SchemaStep *step = steps; step < steps + COUNT_OF(steps) && !result; step++)
        if (step->version > version && step->stores != (postgres ? SQLITE : POSTGRES))
            result = postgres ? apply_on_postgres(database, step->sql)
                              : database->driver->execute(database, step->sql);
    return result || version >= 3 ? result : apply_community(database);
}
