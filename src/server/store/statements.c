#include "server/store/statements.h"

#include "community/sql.h"

#include <stdlib.h>
#include <string.h>

/* Each driver supplies now_ms(): milliseconds since 1970. */

#define EVENT_TIMES "seat, time, round_time, clock1, clock2, clock3, clock4, number"
#define TABLE_SETTINGS                                                                     \
    "game, options, seats, places1, places2, places3, places4, initial, increment, pause," \
    " stand_ins, created, shuffle, host_hash, invite_hash, place_invites, rated, listed"

/* Whoever takes a table pushes its time ahead, so it falls due again if that node dies. */
#define TAKE_DUE(locking)                                                           \
    "UPDATE tables SET due_at = now_ms() + 5000 WHERE id IN (SELECT id FROM tables" \
    " WHERE due_at <= (SELECT now_ms()) ORDER BY due_at LIMIT 500" locking ") RETURNING id"

static const char *const texts[STATEMENTS] = {
    [SQL_ADD_TABLE] = "INSERT INTO tables (id, " TABLE_SETTINGS ") VALUES ($1, $2, $3, $4, $5, $6,"
                      " $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)",
    [SQL_ADD_PARTICIPANT] = "INSERT INTO participants (table_id, seat, place, name, token_hash,"
                            " user_id, account, since) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    [SQL_ADD_EVENT] =
        "INSERT INTO events (table_id, seq, version, kind, " EVENT_TIMES ", detail, text, key)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
    [SQL_UPDATE_TABLE] =
        "UPDATE tables SET status = $2, seq = $3, due_at = $4, summary = $5 WHERE id = $1",
    [SQL_GET_TABLE] = "SELECT " TABLE_SETTINGS ", tournament FROM tables WHERE id = $1",
    [SQL_GET_EVENTS] =
        "SELECT version, kind, e." EVENT_TIMES ", coalesce(account, detail),"
        " coalesce(name, text), coalesce(token_hash || coalesce(' ' || user_id, ''), key)"
        " FROM events e LEFT JOIN participants p ON kind = 'sit' AND p.table_id = e.table_id"
        " AND p.seat = e.seat AND place = number WHERE e.table_id = $1 AND seq >= $2 ORDER BY seq",
    [SQL_GET_TABLE_SUMMARY] = "SELECT summary FROM tables WHERE id = $1",
    [SQL_TAKE_DUE_TABLES] = TAKE_DUE(""),
    /* That of a game by days counts only in its last seconds. */
    [SQL_GET_NEXT_DUE] = "SELECT due_at FROM tables WHERE due_at < (SELECT now_ms()) + 86400000"
                         " AND (initial < 86400000 OR due_at < (SELECT now_ms()) + 10000)"
                         " ORDER BY due_at LIMIT 1",

    [SQL_ADD_ANALYSIS] =
        "INSERT INTO analyses (id, token_hash, shuffle, declared, updated, summary, base)"
        " VALUES ($1, $2, $3, $4, $5, $6, 0)",
    [SQL_UPDATE_ANALYSIS] = "UPDATE analyses SET updated = $2, summary = $3 WHERE id = $1",
    [SQL_GET_ANALYSIS] =
        "SELECT token_hash, shuffle, declared, user_id FROM analyses WHERE id = $1",
    [SQL_GET_ANALYSIS_SUMMARY] = "SELECT summary FROM analyses WHERE id = $1",
    [SQL_ADD_EDIT] =
        "INSERT INTO edits (analysis, seq, kind, node, text) VALUES ($1, $2, $3, $4, $5)",
    /* From $2 or the base, whichever is later. As one statement, it cannot see half of a fold. */
    [SQL_GET_EDITS] = "SELECT seq, kind, node, text FROM edits WHERE analysis = $1 AND seq >="
                      " (SELECT CASE WHEN base > $2 THEN base ELSE $2 END FROM analyses"
                      " WHERE id = $1) ORDER BY seq",
    [SQL_CLEAR_EDITS] = "UPDATE edits SET kind = '', node = '', text = ''"
                        " WHERE analysis = $1 AND seq >= $2 AND seq < $3",
    [SQL_SET_BASE] = "UPDATE analyses SET base = $2 WHERE id = $1",
    [SQL_DELETE_ANALYSIS] = "DELETE FROM analyses WHERE id = $1",
    [SQL_DELETE_EDITS] = "DELETE FROM edits WHERE analysis = $1",
    [SQL_PUT_REVIEW] = "INSERT INTO reviews (game_hash, engine, review, notes)"
                       " VALUES ($1, $2, $3, $4) ON CONFLICT (game_hash)"
                       " DO UPDATE SET engine = $2, review = $3, notes = $4",
    [SQL_GET_REVIEW] = "SELECT engine, review, notes FROM reviews WHERE game_hash = $1",

    [SQL_NOTE_OUTAGE] = "INSERT INTO outages (from_at, to_at) SELECT latest, now_ms()"
                        " FROM (SELECT max(alive_at) AS latest FROM nodes) AS beats"
                        " WHERE latest < now_ms() - $1 ON CONFLICT DO NOTHING",
    [SQL_GET_OUTAGES] = "SELECT from_at, to_at FROM (SELECT * FROM outages ORDER BY from_at DESC"
                        " LIMIT $2) AS latest WHERE to_at > $1 ORDER BY from_at",
    [SQL_BEAT] = "INSERT INTO nodes (id, alive_at) VALUES ($1, now_ms()) ON CONFLICT (id)"
                 " DO UPDATE SET alive_at = excluded.alive_at RETURNING alive_at",
    [SQL_GET_NODES] = "SELECT id, alive_at FROM nodes WHERE id <> $1"
                      " AND alive_at > now_ms() - 60000 ORDER BY alive_at DESC",
    [SQL_FORGET_NODES] = "DELETE FROM nodes WHERE alive_at < now_ms() - 86400000",
    [SQL_FORGET_PRESENCE] = "DELETE FROM presence WHERE node NOT IN (SELECT id FROM nodes)",
    [SQL_PUT_PRESENCE] = "INSERT INTO presence (table_id, node, places, spectators)"
                         " VALUES ($1, $2, $3, $4) ON CONFLICT (table_id, node)"
                         " DO UPDATE SET places = $3, spectators = $4",
    [SQL_REMOVE_PRESENCE] = "DELETE FROM presence WHERE table_id = $1 AND node = $2",
    [SQL_GET_PRESENCE] = "SELECT node, places, spectators, alive_at FROM presence"
                         " JOIN nodes ON id = node WHERE table_id = $1 AND node <> $2",
    [SQL_NOTIFY] = "SELECT pg_notify('waggle', $1)",
};

const char *statement_sql(Statement statement, bool shared) {
    if (statement >= STATEMENTS)
        return sql_text(statement);
    return statement == SQL_TAKE_DUE_TABLES && shared ? TAKE_DUE(" FOR UPDATE SKIP LOCKED")
                                                      : texts[statement];
}

int statement_parameters(Statement statement) {
    long highest = 0;
    for (const char *at = statement_sql(statement, true); (at = strchr(at, '$'));) {
        long number = strtol(++at, NULL, 10);
        highest = number > highest ? number : highest;
    }
    return (int)highest;
}
