#include "server/store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SCHEMA_VERSION = 2, APPLICATION_ID = 0x5741474C, BUSY_MILLISECONDS = 5000 };

/* Each leads from the version that is its place here to the next. */
static const char *const migrations[SCHEMA_VERSION] = {
    "BEGIN;"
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
    "PRAGMA application_id = 0x5741474C; PRAGMA user_version = 1; COMMIT",

    "BEGIN;"
    "CREATE TABLE analyses (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL, shuffle TEXT NOT NULL,"
    " declared INTEGER NOT NULL, updated INTEGER NOT NULL, summary TEXT NOT NULL,"
    " record TEXT NOT NULL);"
    "CREATE TABLE reviews (game_hash TEXT PRIMARY KEY, review TEXT NOT NULL);"
    "PRAGMA user_version = 2; COMMIT",
};

static const char *const kind_names[EVENT_KINDS] = {"ply",     "rewind", "sit",    "bot",
                                                    "forfeit", "end",    "rematch"};

/* Those that write come first. */
enum {
    ADD_TABLE,
    ADD_EVENT,
    SET_SUMMARY,
    PUT_ANALYSIS,
    PUT_REVIEW,
    GET_TABLE,
    GET_EVENTS,
    GET_SUMMARY,
    GET_ANALYSIS,
    GET_ANALYSIS_SUMMARY,
    GET_REVIEW,
    STATEMENTS
};

static const char *const statement_texts[STATEMENTS] = {
    [ADD_TABLE] = "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
    [ADD_EVENT] = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    [SET_SUMMARY] = "UPDATE tables SET summary = ?2 WHERE id = ?1",
    [PUT_ANALYSIS] = "REPLACE INTO analyses VALUES (?, ?, ?, ?, ?, ?, ?)",
    [PUT_REVIEW] = "REPLACE INTO reviews VALUES (?, ?)",
    [GET_TABLE] = "SELECT * FROM tables WHERE id = ?",
    [GET_EVENTS] = "SELECT * FROM events WHERE table_id = ? ORDER BY position",
    [GET_SUMMARY] = "SELECT summary FROM tables WHERE id = ? AND summary IS NOT NULL",
    [GET_ANALYSIS] = "SELECT * FROM analyses WHERE id = ?",
    [GET_ANALYSIS_SUMMARY] = "SELECT summary FROM analyses WHERE id = ?",
    [GET_REVIEW] = "SELECT review FROM reviews WHERE game_hash = ?",
};

struct Database {
    int lock;
    sqlite3 *sqlite;
    sqlite3_stmt *statements[STATEMENTS];
    char trouble[160];
};

static bool succeeded(Database *database, int status) {
    bool good = status == SQLITE_OK || status == SQLITE_DONE;
    if (!good)
        snprintf(database->trouble, sizeof database->trouble, "%s",
                 sqlite3_errmsg(database->sqlite));
    return good;
}

static bool execute(Database *database, const char *sql) {
    return succeeded(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL));
}

/* -1 if it cannot be read. */
static int query_number(Database *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_step(statement);
    int number =
        status == SQLITE_ROW || succeeded(database, status) ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return number;
}

static bool lock_folder(Database *database, const char *folder, Error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/lock", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    database->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (database->lock >= 0 && flock(database->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return FAIL(error, "start-folder-in-use", "another Waggle server is using %s", folder);
    return FAIL(error, "start-bad-folder", "cannot use %s: %s", folder, strerror(errno));
}

/* Nothing is written, even on closing, until the file is known to be ours. */
static bool check_version(Database *database, const char *path, int *version, Error *error) {
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    *version = query_number(database, "PRAGMA user_version");
    if (*version < 0)
        return FAIL(error, "start-bad-database", "cannot read %s: %s", path, database->trouble);
    bool empty = !*version && !query_number(database, "SELECT count(*) FROM sqlite_master");
    if (!empty && query_number(database, "PRAGMA application_id") != APPLICATION_ID)
        return FAIL(error, "start-foreign-database", "%s is not a Waggle database", path);
    if (*version > SCHEMA_VERSION)
        return FAIL(
            error, "start-newer-database",
            "%s is from a newer Waggle: its schema is version %d, and this program knows %d", path,
            *version, SCHEMA_VERSION);
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return true;
}

/* SQLite would open such a file for reading without a word, and then refuse every move. */
static bool check_writable(const char *path, const char *suffix, Error *error) {
    char name[PATH_MAX + sizeof "-wal"];
    snprintf(name, sizeof name, "%s%s", path, suffix);
    return access(name, W_OK) == 0 || errno == ENOENT ||
           FAIL(error, "start-cannot-write", "cannot write to %s: %s", name, strerror(errno));
}

static bool open_file(Database *database, const char *folder, Error *error) {
    char path[PATH_MAX];
    int version;
    /* A name that begins with file: would be read as a URI. */
    snprintf(path, sizeof path, "%s%s/waggle.db", *folder == '/' ? "" : "./", folder);
    if (!check_writable(path, "", error) || !check_writable(path, "-wal", error) ||
        !check_writable(path, "-shm", error))
        return false;
    if (!succeeded(database, sqlite3_open(path, &database->sqlite)))
        return FAIL(error, "start-bad-database", "cannot read %s: %s", path, database->trouble);
    sqlite3_busy_timeout(database->sqlite, BUSY_MILLISECONDS);
    if (!check_version(database, path, &version, error))
        return false;
    bool ready = execute(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    while (ready && version < SCHEMA_VERSION)
        ready = execute(database, migrations[version++]);
    for (int i = 0; ready && i < STATEMENTS; i++)
        ready = succeeded(database, sqlite3_prepare_v2(database->sqlite, statement_texts[i], -1,
                                                       &database->statements[i], NULL));
    return ready ||
           FAIL(error, "start-cannot-write", "cannot set up %s: %s", path, database->trouble);
}

Database *database_open(const char *folder, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    if (lock_folder(database, folder, error) && open_file(database, folder, error))
        return database;
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    for (int i = 0; i < STATEMENTS; i++)
        sqlite3_finalize(database->statements[i]);
    sqlite3_close(database->sqlite);
    if (database->lock >= 0)
        close(database->lock);
    free(database);
}

bool database_begin(Database *database) {
    return execute(database, "BEGIN IMMEDIATE");
}

bool database_commit(Database *database, bool keep) {
    if (keep && execute(database, "COMMIT"))
        return true;
    sqlite3_exec(database->sqlite, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

const char *database_trouble(const Database *database) {
    return database->trouble;
}

/* Walks the columns of a row, to write them or to read them, so that their order is given once. */
typedef struct {
    sqlite3_stmt *statement;
    int column;
    bool reading;
} Columns;

static Columns begin_statement(Database *database, int which, const char *id) {
    sqlite3_stmt *statement = database->statements[which];
    sqlite3_bind_text(statement, 1, id, -1, SQLITE_STATIC);
    return (Columns){statement, 1, which >= GET_TABLE};
}

static bool end_statement(Database *database, Columns columns, int status) {
    bool good = succeeded(database, status == SQLITE_ROW ? SQLITE_OK : status);
    sqlite3_reset(columns.statement);
    return good;
}

static void int_column(Columns *columns, int *value) {
    if (columns->reading)
        *value = sqlite3_column_int(columns->statement, columns->column++);
    else
        sqlite3_bind_int(columns->statement, ++columns->column, *value);
}

static void time_column(Columns *columns, int64_t *value) {
    if (columns->reading)
        *value = sqlite3_column_int64(columns->statement, columns->column++);
    else
        sqlite3_bind_int64(columns->statement, ++columns->column, *value);
}

static void text_column(Columns *columns, char *value, size_t size) {
    if (!columns->reading) {
        sqlite3_bind_text(columns->statement, ++columns->column, value, -1, SQLITE_TRANSIENT);
        return;
    }
    const unsigned char *text = sqlite3_column_text(columns->statement, columns->column++);
    snprintf(value, size, "%s", text ? (const char *)text : "");
}

static void table_columns(Columns columns, TableRow *row) {
    text_column(&columns, row->game, sizeof row->game);
    text_column(&columns, row->options, sizeof row->options);
    int_column(&columns, &row->seats);
    int_column(&columns, &row->initial);
    int_column(&columns, &row->increment);
    int_column(&columns, &row->pause);
    text_column(&columns, row->shuffle, sizeof row->shuffle);
    text_column(&columns, row->invite_hash, sizeof row->invite_hash);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        int_column(&columns, &row->places[seat]);
    time_column(&columns, &row->created);
}

static void event_columns(Columns columns, int position, Event *event) {
    char kind[16];
    snprintf(kind, sizeof kind, "%s", kind_names[event->kind]);
    int_column(&columns, &position);
    text_column(&columns, kind, sizeof kind);
    for (event->kind = 0; event->kind < EVENT_KINDS && strcmp(kind, kind_names[event->kind]) != 0;)
        event->kind++;
    int_column(&columns, &event->seat);
    int_column(&columns, &event->number);
    text_column(&columns, event->text, sizeof event->text);
    text_column(&columns, event->key, sizeof event->key);
    int_column(&columns, &event->round_time);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        int_column(&columns, &event->clocks[seat]);
    time_column(&columns, &event->time);
}

bool database_add_table(Database *database, const TableRow *row) {
    TableRow copy = *row;
    Columns columns = begin_statement(database, ADD_TABLE, row->id);
    table_columns(columns, &copy);
    return end_statement(database, columns, sqlite3_step(columns.statement));
}

bool database_add_events(Database *database, const char *id, int first, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        Event copy = events->items[i];
        Columns columns = begin_statement(database, ADD_EVENT, id);
        event_columns(columns, first + i, &copy);
        if (!end_statement(database, columns, sqlite3_step(columns.statement)))
            return false;
    }
    return true;
}

static bool put_text(Database *database, int which, const char *id, const char *text) {
    Columns columns = begin_statement(database, which, id);
    sqlite3_bind_text(columns.statement, 2, text, -1, SQLITE_STATIC);
    return end_statement(database, columns, sqlite3_step(columns.statement));
}

bool database_set_summary(Database *database, const char *id, const char *summary) {
    return put_text(database, SET_SUMMARY, id, summary);
}

static bool load_events(Database *database, const char *id, Events *events) {
    Columns columns = begin_statement(database, GET_EVENTS, id);
    int status;
    while ((status = sqlite3_step(columns.statement)) == SQLITE_ROW) {
        Event event = {0};
        event_columns(columns, 0, &event);
        events_add(events, &event);
    }
    return end_statement(database, columns, status);
}

bool database_load(Database *database, TableRow *row, Events *events, Error *error) {
    Columns columns = begin_statement(database, GET_TABLE, row->id);
    int status = sqlite3_step(columns.statement);
    if (status == SQLITE_ROW)
        table_columns(columns, row);
    bool read = end_statement(database, columns, status);
    if (read && status != SQLITE_ROW)
        return FAIL(error, "no-such-table", "there is no such table");
    if (!read || !load_events(database, row->id, events))
        return FAIL(error, "damaged-table", "this table cannot be read: %s", database->trouble);
    return !events->failed || FAIL_NO_MEMORY(error);
}

static void append_column(Columns columns, int column, Text *out) {
    const unsigned char *text = sqlite3_column_text(columns.statement, column);
    if (text)
        text_add(out, (const char *)text);
}

static void get_text(Database *database, int which, const char *id, Text *out) {
    Columns columns = begin_statement(database, which, id);
    int status = sqlite3_step(columns.statement);
    if (status == SQLITE_ROW)
        append_column(columns, 0, out);
    end_statement(database, columns, status);
}

void database_summary(Database *database, const char *id, Text *out) {
    get_text(database, GET_SUMMARY, id, out);
}

static void analysis_columns(Columns *columns, AnalysisRow *row) {
    text_column(columns, row->token_hash, sizeof row->token_hash);
    text_column(columns, row->shuffle, sizeof row->shuffle);
    int_column(columns, &row->declared);
    time_column(columns, &row->updated);
}

bool database_put_analysis(Database *database, const AnalysisRow *row, const char *summary,
                           const char *record) {
    AnalysisRow copy = *row;
    Columns columns = begin_statement(database, PUT_ANALYSIS, row->id);
    analysis_columns(&columns, &copy);
    sqlite3_bind_text(columns.statement, columns.column + 1, summary, -1, SQLITE_STATIC);
    sqlite3_bind_text(columns.statement, columns.column + 2, record, -1, SQLITE_STATIC);
    return end_statement(database, columns, sqlite3_step(columns.statement));
}

bool database_load_analysis(Database *database, AnalysisRow *row, Text *record, Error *error) {
    Columns columns = begin_statement(database, GET_ANALYSIS, row->id);
    int status = sqlite3_step(columns.statement);
    if (status == SQLITE_ROW) {
        analysis_columns(&columns, row);
        append_column(columns, columns.column + 1, record);
    }
    if (!end_statement(database, columns, status))
        return FAIL_DAMAGED_ANALYSIS(error, database->trouble);
    if (status != SQLITE_ROW)
        return FAIL(error, "no-such-analysis", "there is no such analysis");
    return !record->failed || FAIL_NO_MEMORY(error);
}

void database_analysis_summary(Database *database, const char *id, Text *out) {
    get_text(database, GET_ANALYSIS_SUMMARY, id, out);
}

bool database_put_review(Database *database, const char *game_hash, const char *review) {
    return put_text(database, PUT_REVIEW, game_hash, review);
}

void database_review(Database *database, const char *game_hash, Text *out) {
    get_text(database, GET_REVIEW, game_hash, out);
}
