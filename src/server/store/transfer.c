#include "server/store/transfer.h"

#include "server/store/postgres.h"
#include "server/store/sqlite.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SQL_SIZE = 2000 };

/* Of a table's rows, in any order. */
typedef struct {
    int64_t rows;
    uint64_t sum;
} Digest;

typedef struct {
    Sqlite *from;
    Postgres *to;
    const char *table;
    const char *columns; /* their names, quoted, with commas between */
    const char *reals;   /* for each column, 1 if it holds fractions and else 0 */
    Text line;           /* a row, as COPY takes it */
} Transfer;

static void add_field(Text *line, const char *text, size_t length) {
    static const char special[] = "\\\t\n\r";
    for (size_t i = 0; text && i < length; i++) {
        const char *found = text[i] ? strchr(special, text[i]) : NULL;
        if (found)
            text_printf(line, "\\%c", "\\tnr"[found - special]);
        else
            text_add_char(line, text[i]);
    }
    text_add(line, text ? "\t" : "\\N\t");
}

static void end_line(Text *line, Digest *digest) {
    if (line->failed)
        return;
    line->chars[line->length - 1] = '\n';
    digest->rows++;
    digest->sum += mix_text(0, text_string(line));
}

static void write_source_row(Text *line, sqlite3_stmt *row) {
    text_clear(line);
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        if (sqlite3_column_type(row, column) == SQLITE_FLOAT) {
            text_printf(line, "%.17g\t", sqlite3_column_double(row, column));
            continue;
        }
        const char *text = (const char *)sqlite3_column_text(row, column);
        add_field(line, text, (size_t)sqlite3_column_bytes(row, column));
    }
}

static void write_copied_row(Transfer *transfer, const Cells *cells, int at) {
    Text *line = &transfer->line;
    text_clear(line);
    for (const char *real = transfer->reals; *real; real++, at++) {
        const char *text = cells_text(cells, at);
        if (cells->items[at].kind == CELL_NUMBER)
            text_printf(line, "%" PRId64 "\t", cells->items[at].value);
        else if (text && *real == '1')
            text_printf(line, "%.17g\t", strtod(text, NULL));
        else
            add_field(line, text, text ? strlen(text) : 0);
    }
}

static bool fail_to_copy(const Transfer *transfer, const char *why, Error *error) {
    return FAIL(error, "start-cannot-copy", "cannot copy %s, so nothing was copied: %s",
                transfer->table, why);
}

static bool fail_on_postgres(const Transfer *transfer, Error *error) {
    return fail_to_copy(transfer, transfer->to->database.trouble, error);
}

static bool send_rows(Transfer *transfer, Digest *digest, Error *error) {
    Postgres *to = transfer->to;
    Text *line = &transfer->line;
    char sql[SQL_SIZE];
    snprintf(sql, sizeof sql, "COPY \"%s\" (%s) FROM STDIN", transfer->table, transfer->columns);
    if (postgres_execute(&to->database, sql))
        return fail_on_postgres(transfer, error);
    snprintf(sql, sizeof sql, "SELECT %s FROM \"%s\"", transfer->columns, transfer->table);
    sqlite3_stmt *row = NULL;
    int status = sqlite3_prepare_v2(transfer->from->handle, sql, -1, &row, NULL);
    bool sent = true;
    while (row && sent && (status = sqlite3_step(row)) == SQLITE_ROW) {
        write_source_row(line, row);
        end_line(line, digest);
        status = line->failed ? SQLITE_NOMEM : status;
        sent = !line->failed && PQputCopyData(to->handle, line->chars, (int)line->length) == 1;
    }
    sqlite3_finalize(row);
    if (status != SQLITE_DONE && status != SQLITE_ROW)
        return fail_to_copy(transfer, sqlite3_errstr(status), error);
    if (!sent || PQputCopyEnd(to->handle, NULL) != 1)
        postgres_lose(to);
    return !postgres_receive(to, NULL) || fail_on_postgres(transfer, error);
}

static bool read_back(Transfer *transfer, Digest *digest, Error *error) {
    Database *to = &transfer->to->database;
    char sql[SQL_SIZE];
    snprintf(sql, sizeof sql, "DECLARE copied CURSOR FOR SELECT %s FROM \"%s\"", transfer->columns,
             transfer->table);
    StoreResult result = postgres_execute(to, sql);
    for (bool more = true; more && !result;) {
        Cells cells = {0};
        result = postgres_fetch(to, "FETCH 200 FROM copied", &cells);
        for (int at = 0; !result && at < cells.count; at += (int)strlen(transfer->reals)) {
            write_copied_row(transfer, &cells, at);
            end_line(&transfer->line, digest);
        }
        more = cells.count;
        cells_destroy(&cells);
    }
    snprintf(sql, sizeof sql, "CLOSE copied; ANALYZE \"%s\"", transfer->table);
    return (!result && !postgres_execute(to, sql)) || fail_on_postgres(transfer, error);
}

static bool check_empty(Transfer *transfer, Error *error) {
    char sql[SQL_SIZE];
    snprintf(sql, sizeof sql, "LOCK \"%s\"; SELECT 1 FROM \"%s\" LIMIT 1", transfer->table,
             transfer->table);
    int64_t found = database_number(&transfer->to->database, sql);
    if (found < 0)
        return fail_on_postgres(transfer, error);
    return !found || FAIL(error, "start-database-in-use",
                          "the database is not empty: it has rows in %s. Copy into a new one, "
                          "before any server has run on it",
                          transfer->table);
}

static bool copy_table(Transfer *transfer, TableCopied *copied, Error *error) {
    Digest sent = {0};
    Digest found = {0};
    if (!send_rows(transfer, &sent, error) || !read_back(transfer, &found, error))
        return false;
    if (sent.rows != found.rows || sent.sum != found.sum)
        return fail_to_copy(transfer, "what was read back differs", error);
    copied(transfer->table, sent.rows);
    return true;
}

static bool take_table(Transfer *transfer, Rows *tables) {
    bool any = rows_remain(tables);
    transfer->table = any ? rows_text(tables) : "the tables";
    transfer->columns = rows_text(tables);
    transfer->reals = rows_text(tables);
    return any;
}

static bool copy_tables(Transfer *transfer, TableCopied *copied, Error *error) {
    /* In the order of their making, so that a row comes after any that it refers to. */
    static const char list[] =
        "SELECT t.name, group_concat('\"' || c.name || '\"'), group_concat(c.type = 'REAL', '')"
        " FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' GROUP BY t.rowid ORDER BY t.rowid";
    Database *from = &transfer->from->database;
    Database *to = &transfer->to->database;
    Cells cells = {0};
    bool whole =
        !from->driver->fetch(from, list, &cells) || fail_to_copy(transfer, from->trouble, error);
    /* Writes wait from here on, so that rows do not pile up in memory. */
    whole = whole && ((!postgres_lift_limits(transfer->to) &&
                       !postgres_execute(to, "BEGIN ISOLATION LEVEL READ COMMITTED") &&
                       !PQsetnonblocking(transfer->to->handle, false)) ||
                      fail_on_postgres(transfer, error));
    for (Rows tables = {&cells, 0, cells.count}; whole && take_table(transfer, &tables);)
        whole = check_empty(transfer, error);
    for (Rows tables = {&cells, 0, cells.count}; whole && take_table(transfer, &tables);)
        whole = copy_table(transfer, copied, error);
    cells_destroy(&cells);
    return whole && (!postgres_execute(to, "COMMIT") ||
                     FAIL(error, "start-cannot-write", "cannot write to %s: %s", "the database",
                          to->trouble));
}

bool transfer_to_postgres(const char *folder, const char *address, TableCopied *copied,
                          Error *error) {
    Database *from = sqlite_exists(folder, error) ? sqlite_open(folder, error) : NULL;
    Database *to = from ? postgres_open(address, error) : NULL;
    Transfer transfer = {.from = (Sqlite *)from, .to = (Postgres *)to, .table = "the tables"};
    bool whole = to && copy_tables(&transfer, copied, error);
    text_destroy(&transfer.line);
    if (to)
        to->driver->close(to);
    if (from)
        from->driver->close(from);
    return whole;
}
