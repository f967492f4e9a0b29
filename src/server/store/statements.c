#include "server/store/statements.h"

const char *const statement_texts[STATEMENTS] = {
    [SQL_ADD_ANALYSIS] =
        "INSERT INTO analyses (id, token_hash, shuffle, declared, updated, summary, base)"
        " VALUES ($1, $2, $3, $4, $5, $6, 0)",
    [SQL_UPDATE_ANALYSIS] = "UPDATE analyses SET updated = $2, summary = $3 WHERE id = $1",
    [SQL_GET_ANALYSIS] = "SELECT token_hash, shuffle, declared FROM analyses WHERE id = $1",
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
    [SQL_PUT_REVIEW] = "INSERT INTO reviews (game_hash, engine, review, notes)"
                       " VALUES ($1, $2, $3, $4) ON CONFLICT (game_hash)"
                       " DO UPDATE SET engine = $2, review = $3, notes = $4",
    [SQL_GET_REVIEW] = "SELECT engine, review, notes FROM reviews WHERE game_hash = $1",
};

/* A record becomes the base of its log. `edits` keeps its rowid, as SQLite would otherwise read a
 * whole base to compare its key. A review gets the notes of study/notes.h. */
const char analyses_to_schema_3[] =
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
    " FROM json_each(review, '$.plies') AS move), '');";
