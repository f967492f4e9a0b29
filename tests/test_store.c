/* What every store must do, on SQLite and on a real PostgreSQL. */
#include "community/sql.h"
#include "server/store/postgres.h"
#include "server/store/sqlite.h"
#include "server/store/statements.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utlist.h>

static char address[200];
static Database *lite, *postgres;

/* Each test of the contract takes the place of its store as its state. */
static Database *store_of(void **state) {
    return *(Database **)*state;
}

static StoreResult run(Database *database, Query *query) {
    query->next = NULL;
    assert_ptr_equal(database_run_batch(database, query), query);
    return query->result;
}

static StoreResult run_and_destroy(Database *database, Query *query) {
    StoreResult result = run(database, query);
    query_destroy(query);
    return result;
}

static void execute(Database *database, const char *sql) {
    if (database->driver->execute(database, sql))
        fail_msg("%s: %s", sql, database->trouble);
}

static Query *edit(const char *analysis, int seq, const char *text) {
    Query *query = query_create(analysis);
    query_add(query, SQL_ADD_EDIT, "tittt", analysis, seq, "", "", text);
    return query;
}

static int64_t count_edits(Database *database, const char *analysis) {
    char sql[100];
    snprintf(sql, sizeof sql, "SELECT count(*) FROM edits WHERE analysis = '%s'", analysis);
    return database_number(database, sql);
}

/* The texts of a listing, a line each. */
static void list(Database *database, const char *sql, Text *out) {
    Cells cells = {0};
    if (database->driver->fetch(database, sql, &cells))
        fail_msg("%s", database->trouble);
    for (int i = 0; i < cells.count; i++)
        text_printf(out, "%s\n", cells_text(&cells, i));
    cells_destroy(&cells);
}

static void assert_same_listing(const char *on_sqlite, const char *on_postgres, const char *part) {
    Text one = {0};
    Text other = {0};
    list(lite, on_sqlite, &one);
    list(postgres, on_postgres, &other);
    assert_non_null(strstr(text_string(&one), part));
    assert_string_equal(text_string(&one), text_string(&other));
    text_destroy(&one);
    text_destroy(&other);
}

static void both_stores_have_the_same_columns_and_indexes(void **state) {
    (void)state;
    assert_same_listing(
        "SELECT t.name || '.' || c.name || ' ' || c.type || ' ' || (c.\"notnull\" OR c.pk > 0)"
        " || ' ' || (c.dflt_value IS NOT NULL) FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' ORDER BY 1",
        "SELECT (table_name || '.' || column_name || ' ' || CASE data_type"
        " || coalesce(collation_name, '') WHEN 'bigint' THEN 'INTEGER' WHEN 'textC' THEN 'TEXT'"
        " WHEN 'double precision' THEN 'REAL' ELSE 'unknown' END || ' ' || (is_nullable = "
        "'NO')::int"
        " || ' ' || (column_default IS NOT NULL)::int) COLLATE \"C\" FROM "
        "information_schema.columns"
        " WHERE table_schema = 'public' AND table_name NOT LIKE 'waggle%' ORDER BY 1",
        "events.time INTEGER 1 0\n");
    assert_same_listing(
        "SELECT name FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL ORDER BY 1",
        "SELECT indexname FROM pg_indexes WHERE schemaname = 'public'"
        " AND indexname NOT IN (SELECT conname FROM pg_constraint) ORDER BY 1",
        "tables_due\n");
}

/* PostgreSQL guesses a parameter's type from its use; a 32-bit guess would refuse a time. */
static int prepare_on_postgres(Statement statement) {
    PGconn *handle = ((Postgres *)postgres)->handle;
    PGresult *result = PQprepare(handle, "", statement_sql(statement, true), 0, NULL);
    if (PQresultStatus(result) != PGRES_COMMAND_OK)
        fail_msg("%s\n%s", statement_sql(statement, true), PQerrorMessage(handle));
    PQclear(result);
    result = PQdescribePrepared(handle, "");
    assert_int_equal(PQnparams(result), statement_parameters(statement));
    for (int i = 0; i < PQnparams(result); i++) {
        enum { BIGINT = 20, TEXT = 25, DOUBLE = 701, NUMERIC = 1700 };
        Oid type = PQparamtype(result, i);
        if (type != BIGINT && type != TEXT && type != DOUBLE && type != NUMERIC)
            fail_msg("$%d needs a CAST to BIGINT or TEXT: %s", i + 1,
                     statement_sql(statement, true));
    }
    int columns = PQnfields(result);
    PQclear(result);
    return columns;
}

static StoreResult run_with_ones(Database *database, Statement statement) {
    Query *query = query_create("1");
    query_add(query, statement, "");
    query->steps[0].parameters = statement_parameters(statement);
    for (int i = 0; i < query->steps[0].parameters; i++)
        cells_add_number(&query->parameters, 1);
    return run_and_destroy(database, query);
}

static void check_on_both_stores(Statement statement) {
    assert_non_null(statement_sql(statement, true));
    int columns = prepare_on_postgres(statement);
    StoreResult result = run_with_ones(postgres, statement);
    if (result && result != STORE_CONFLICT)
        fail_msg("%s\n%s", statement_sql(statement, true), postgres->trouble);
    if (statement == SQL_NOTIFY)
        return;
    if (run_with_ones(lite, statement) != result)
        fail_msg("%s\n%s", statement_sql(statement, false), lite->trouble);
    assert_int_equal(sqlite3_column_count(((Sqlite *)lite)->statements[statement]), columns);
}

static void every_statement_runs_on_both_stores(void **state) {
    (void)state;
    for (Statement statement = 0; statement < STATEMENTS; statement++)
        check_on_both_stores(statement);
}

static bool begins_statement(const char *text) {
    static const char *const verbs[] = {"SELECT ", "INSERT ", "UPDATE ", "DELETE ", "WITH "};
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if (strncmp(text, verbs[i], strlen(verbs[i])) == 0)
            return true;
    return false;
}

/* No list has them, as each is a literal where it is used. So they are found in its library. */
static void every_statement_of_the_community_runs_on_both_stores(void **state) {
    (void)state;
    static Text library;
    char bytes[4096];
    FILE *file = fopen(COMMUNITY_LIBRARY, "rb");
    assert_non_null(file);
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file));)
        text_add_bytes(&library, bytes, size);
    fclose(file);
    int found = 0;
    for (size_t at = 0; at < library.length; at++) {
        const char *text = library.chars + at;
        bool is_statement = begins_statement(text);
        if (is_statement)
            check_on_both_stores(sql_statement(text));
        found += is_statement;
        if (is_statement || strncmp(text, "CREATE ", strlen("CREATE ")) == 0)
            at += strlen(text);
    }
    assert_true(found > 50);
}

static void texts_numbers_and_nulls_come_back_as_they_went(void **state) {
    static const char text[] = "'); DROP TABLE edits; -- \\ \\N $1 \t\r\n é Пчела 벌 🐝 ";
    Query *query = query_create("kept");
    query_add(query, SQL_ADD_ANALYSIS, "tttllt", "kept", text, "007", INT64_MIN, INT64_MAX, "");
    assert_int_equal(run_and_destroy(store_of(state), query), STORE_OK);
    query = query_create(NULL);
    query_add(query, SQL_GET_ANALYSIS, "t", "KEPT");
    query_add(query, SQL_GET_ANALYSIS, "t", "kept");
    sql_add(query, "SELECT CAST($1 AS TEXT)", "t", NULL);
    assert_int_equal(run(store_of(state), query), STORE_OK);
    assert_int_equal(query->steps[0].results, 0);
    Rows rows = query_rows(query, 1);
    assert_string_equal(rows_text(&rows), text);
    assert_string_equal(rows_text(&rows), "007");
    assert_true(rows_number(&rows) == INT64_MIN);
    assert_int_equal(query->steps[2].results, 1);
    assert_int_equal(query->results.items[query->steps[2].first_result].kind, CELL_NULL);
    query_destroy(query);
}

static void texts_are_in_the_order_of_their_bytes(void **state) {
    static const char *const texts[] = {"é", "a", "B", "_", "z"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(run_and_destroy(store_of(state), edit("order", i, texts[i])), STORE_OK);
    Text found = {0};
    list(store_of(state), "SELECT text FROM edits WHERE analysis = 'order' ORDER BY text", &found);
    assert_string_equal(text_string(&found), "B\n_\na\nz\né\n");
    text_destroy(&found);
}

static void sums_and_truths_are_numbers_and_the_time_is_now(void **state) {
    Database *database = store_of(state);
    assert_int_equal(database_number(database, "SELECT sum(CAST(7 AS BIGINT))"), 7);
    assert_int_equal(database_number(database, "SELECT 2 > 1"), 1);
    int64_t before = time(NULL);
    assert_in_range(database_number(database, "SELECT now_ms()") / 1000, before, time(NULL) + 1);
}

static void a_query_that_fails_leaves_nothing_and_spoils_no_other(void **state) {
    enum { QUERIES = 150 };
    Query *queries = NULL;
    for (int i = 0; i < QUERIES; i++) {
        Query *query = edit("batch", i, "");
        if (i % 3 == 1)
            query_add(query, SQL_ADD_EDIT, "tittt", "batch", i, "", "", "again");
        if (i % 3 == 2)
            query_add(query, SQL_ADD_EDIT, "tittt", "batch", -i, "", "", NULL);
        LL_PREPEND(queries, query);
    }
    int seen = 0;
    queries = database_run_batch(store_of(state), queries);
    for (Query *next; queries; queries = next, seen++) {
        static const StoreResult expected[] = {STORE_OK, STORE_CONFLICT, STORE_DAMAGED};
        assert_int_equal(queries->result, expected[queries->parameters.items[1].value % 3]);
        next = queries->next;
        query_destroy(queries);
    }
    assert_int_equal(seen, QUERIES);
    assert_int_equal(count_edits(store_of(state), "batch"), QUERIES / 3);

    Query *alone = edit("batch", QUERIES, "");
    query_add(alone, SQL_ADD_EDIT, "tittt", "batch", 0, "", "", "");
    assert_int_equal(run_and_destroy(store_of(state), alone), STORE_CONFLICT);
    assert_int_equal(count_edits(store_of(state), "batch"), QUERIES / 3);
}

static void a_text_larger_than_any_buffer_goes_and_comes(void **state) {
    enum { SIZE = 4 << 20 };
    char *text = calloc(SIZE + 1, 1);
    memset(text, 'w', SIZE);
    Query *query = query_create("large");
    for (int i = 0; i < 2; i++) {
        query_add(query, SQL_PUT_REVIEW, "tttt", "large", text, "", "");
        query_add(query, SQL_GET_REVIEW, "t", "large");
    }
    assert_int_equal(run(store_of(state), query), STORE_OK);
    Rows rows = query_rows(query, 3);
    assert_true(strcmp(rows_text(&rows), text) == 0);
    query_destroy(query);
    free(text);
}

static int take_due(Database *database) {
    Query *query = query_create("~");
    query_add(query, SQL_TAKE_DUE_TABLES, "");
    assert_int_equal(run(database, query), STORE_OK);
    int taken = query->results.count;
    query_destroy(query);
    return taken;
}

static void a_due_table_is_taken_once(void **state) {
    execute(store_of(state), "UPDATE tables SET due_at = now_ms() - 1");
    assert_int_equal(take_due(store_of(state)), 1);
    assert_int_equal(take_due(store_of(state)), 0);
}

static Database *open_other_node(void) {
    Error error;
    Database *other = postgres_open(address, &error);
    if (!other)
        fail_msg("%s", error.text);
    return other;
}

static void a_frozen_node_loses_its_locks_and_cannot_commit(void **state) {
    (void)state;
    Database *frozen = open_other_node();
    execute(frozen, "BEGIN; INSERT INTO edits VALUES ('frozen', 0, '', '', 'late')");
    assert_int_equal(run_and_destroy(postgres, edit("frozen", 0, "")), STORE_OK);
    assert_int_equal(frozen->driver->execute(frozen, "COMMIT"), STORE_DOWN);
    assert_int_equal(run_and_destroy(frozen, edit("frozen", 0, "late")), STORE_CONFLICT);
    frozen->driver->close(frozen);
}

static void a_node_that_froze_while_sending_is_ended(void **state) {
    (void)state;
    Database *frozen = open_other_node();
    PGconn *handle = ((Postgres *)frozen)->handle;
    assert_true(PQenterPipelineMode(handle));
    assert_true(PQsendQueryParams(handle, "INSERT INTO edits VALUES ('half', 0, '', '', '')", 0,
                                  NULL, NULL, NULL, NULL, 0));
    assert_true(PQsendFlushRequest(handle));
    assert_int_equal(postgres_receive((Postgres *)frozen, NULL), STORE_OK);
    assert_int_equal(run_and_destroy(postgres, edit("half", 0, "")), STORE_BUSY);
    assert_int_equal(run_and_destroy(postgres, edit("half", 0, "")), STORE_OK);
    frozen->driver->close(frozen);
}

static void a_locked_table_is_left_to_its_holder(void **state) {
    (void)state;
    Database *other = open_other_node();
    execute(postgres, "UPDATE tables SET due_at = now_ms() - 1");
    assert_int_equal(postgres_lift_limits((Postgres *)other), STORE_OK);
    execute(other, "BEGIN; SELECT 1 FROM tables FOR UPDATE");
    assert_int_equal(take_due(postgres), 0);
    execute(other, "ROLLBACK");
    assert_int_equal(take_due(postgres), 1);
    other->driver->close(other);
}

static int open_stores(void **state) {
    (void)state;
    const char *cluster = getenv("WAGGLE_POSTGRES");
    char folder[200];
    Error error;
    if (!cluster)
        fail_msg("run this through 'scripts/postgres run'");
    snprintf(folder, sizeof folder, "%s/sqlite", cluster);
    snprintf(address, sizeof address, "postgresql://waggle@/postgres?host=%s&port=5432", cluster);
    lite = sqlite_open(folder, &error);
    postgres = open_other_node();
    return !lite;
}

static int close_stores(void **state) {
    (void)state;
    lite->driver->close(lite);
    postgres->driver->close(postgres);
    return 0;
}

#define ON_BOTH(test)                                     \
    {#test "_on_sqlite", test, NULL, NULL, &lite}, {      \
#test "_on_postgres", test, NULL, NULL, &postgres \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_stores_have_the_same_columns_and_indexes),
        cmocka_unit_test(every_statement_runs_on_both_stores),
        ON_BOTH(texts_numbers_and_nulls_come_back_as_they_went),
        ON_BOTH(texts_are_in_the_order_of_their_bytes),
        ON_BOTH(sums_and_truths_are_numbers_and_the_time_is_now),
        ON_BOTH(a_query_that_fails_leaves_nothing_and_spoils_no_other),
        ON_BOTH(a_text_larger_than_any_buffer_goes_and_comes),
        ON_BOTH(a_due_table_is_taken_once),
        cmocka_unit_test(a_frozen_node_loses_its_locks_and_cannot_commit),
        cmocka_unit_test(a_node_that_froze_while_sending_is_ended),
        cmocka_unit_test(a_locked_table_is_left_to_its_holder),
        cmocka_unit_test(every_statement_of_the_community_runs_on_both_stores),
    };
    return cmocka_run_group_tests(tests, open_stores, close_stores);
}
