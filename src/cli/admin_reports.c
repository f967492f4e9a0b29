/* The actions of `waggle admin` on reports. */
#include "cli/admin.h"

#include <stdio.h>
#include <string.h>

/* An apostrophe keeps a spreadsheet from taking it for a formula, or for a quoted cell. */
static void print_typed(const char *text) {
    admin_print_text(*text && strchr("=+-@\"", *text) ? "\t'" : "\t", text);
}

/* A guest is given by their id, which the other actions take too. */
static bool list(Database *database, char **operands, Error *error) {
    (void)operands;
    Query *query = query_create(NULL);
    sql_add(
        query,
        "SELECT time, reports.id, coalesce((SELECT name FROM users WHERE id = accused), accused),"
        " coalesce((SELECT name FROM users WHERE id = reporter), reporter), table_id, quote,"
        " reason FROM reports ORDER BY time",
        "");
    bool read = admin_run(database, query, error);
    if (read)
        puts("report\tabout\tby\ttable\tquote\treason\tday");
    for (Rows rows = read ? query_rows(query, 0) : (Rows){0}; rows_remain(&rows);) {
        int64_t time = rows_number(&rows);
        for (int column = 0; column < 4; column++)
            admin_print_text(column ? "\t" : "", rows_text(&rows));
        print_typed(rows_text(&rows));
        print_typed(rows_text(&rows));
        admin_print_day(time);
        putchar('\n');
    }
    query_destroy(query);
    return read;
}

static bool dismiss(Database *database, char **operands, Error *error) {
    char id[SECRET_SIZE + 1];
    copy_printable(id, sizeof id, *operands);
    Query *query = query_create(id);
    sql_add(query, "DELETE FROM reports WHERE id = $1 RETURNING id", "t", id);
    bool done = admin_run(database, query, error);
    Rows rows = done ? query_rows(query, 0) : (Rows){0};
    done =
        done && (rows_remain(&rows) || FAIL(error, "no-such-report", "there is no report %s", id));
    query_destroy(query);
    return done;
}

const AdminAction report_actions[] = {
    {"reports", "", 0, 0, "list what users have reported, the oldest first", list},
    {"dismiss", "REPORT", 1, 1, "delete a report that has been dealt with", dismiss},
    {0},
};
