/* The community's statements, which are written where they are used.
 *
 * One text serves SQLite and PostgreSQL: $1 for parameters, now_ms() for the time, ON CONFLICT and
 * RETURNING. PostgreSQL must be able to tell each parameter's type from its use, or from a CAST.
 * A query is one transaction, with no code between its steps,
 * so a write that rests on an earlier read checks it again with SQL_REQUIRE.
 *
 * What features may read is in accounts/accounts.c (`users`) and the store's schema (`tables`,
 * `participants`, `analyses`). Keep a user's id and never their name, which changes. */
#pragma once

#include "service/call.h"
#include "service/query.h"

/* As `query_add`. `sql` must be a literal, as it is known by its address. `query` may be NULL. */
#define sql_add(query, sql, ...) \
    ((query) ? query_add(query, sql_statement(sql), __VA_ARGS__) : (void)0)

/* A statement that undoes its whole query, with STORE_CONFLICT, unless the condition holds. On
 * PostgreSQL it locks nothing: UPDATE the row first, or let a unique key decide. */
#define SQL_REQUIRE(condition)                                                          \
    "INSERT INTO guard (id) SELECT 1 FROM (VALUES (1), (2)) AS twice WHERE (" condition \
    ") IS NOT TRUE"

/* Adds a statement that waits until no other query with the same key is under way, on any node.
 * What follows it sees all that those have written. `query` may be NULL. */
void sql_lock(Query *query);

/* Goes on with a call once its query has run, as a Handler does. */
typedef bool QueryHandler(Call *call, const Query *query);

/* Takes a query over, which may be NULL for want of memory. If it fails, the call is refused. With
 * NULL for `then`, the call is answered. It is for a handler to return. */
bool call_query(Call *call, Query *query, QueryHandler *then);

/* The same, but after STORE_CONFLICT it runs `conflicted`, to refuse or to try again. */
bool call_query_or(Call *call, Query *query, QueryHandler *then, Handler *conflicted);

/* Runs a query, which may be NULL, whose outcome nobody waits for. */
void query_send(Service *service, Query *query);

/* Writes a step's rows as a list of objects. `columns` has their names, with spaces between. */
void json_put_rows(Json *json, const char *key, const char *columns, Rows rows);

/* For a store: the number of a text, and the text of a number from STATEMENTS on. */
Statement sql_statement(const char *sql);
const char *sql_text(Statement statement);
