/* Removes tables that never began, guests with nothing, and old sessions and tickets. Every node
 * sweeps, which does no harm, and a little at a time, so that no move waits long. */
#include "community/accounts/accounts.h"
#include "community/accounts/users.h"

enum { SWEEP_INTERVAL = 3600 * 1000, AT_ONCE = 50, PAUSE = 200 };

static const int64_t day = 24 * 3600 * INT64_C(1000);
static const int64_t table_life = 30 * day, guest_life = 31 * day, session_life = 400 * day;

#define HAS_NOTHING                                                             \
    "NOT EXISTS (SELECT 1 FROM participants WHERE user_id = $1)"                \
    " AND NOT EXISTS (SELECT 1 FROM analyses WHERE user_id = $1)"               \
    " AND NOT EXISTS (SELECT 1 FROM entrants WHERE user_id = $1 OR owner = $1)" \
    " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser = $1)"          \
    " AND NOT EXISTS (SELECT 1 FROM progress WHERE user_id = $1)"

enum { STEP_TABLES, STEP_GUESTS };

static void remove_table(Service *service, const char *id) {
    static const char *const removals[] = {
        "UPDATE tables SET seq = seq WHERE id = $1",
        (SQL_REQUIRE("EXISTS (SELECT 1 FROM tables WHERE id = $1 AND status = 'waiting')")),
        ("UPDATE users SET swept = 0 "
         "WHERE id IN (SELECT user_id FROM participants WHERE table_id = $1)"),
        "DELETE FROM events WHERE table_id = $1",
        "DELETE FROM participants WHERE table_id = $1",
        "DELETE FROM presence WHERE table_id = $1",
        "DELETE FROM tables WHERE id = $1"};
    Query *query = query_create(id);
    if (!query)
        return;
    for (int i = 0; i < COUNT_OF(removals); i++)
        sql_add(query, removals[i], "t", id);
    for (const Feature *const *feature = features; *feature; feature++)
        for (const char *const *sql = (*feature)->table_erasures; sql && *sql; sql++)
            sql_add(query, *sql, "t", id);
    notify(service, query, TOPIC_TABLE, id);
    query_send(service, query);
}

static void remove_guest(Service *service, const char *id) {
    Query *query = query_create(id);
    sql_add(query, SQL_LOCK_USER, "t", id);
    sql_add(query,
            SQL_REQUIRE("EXISTS (SELECT 1 FROM users WHERE id = $1 AND account = 0 AND banned = 0"
                        " AND swept = 1) AND " HAS_NOTHING),
            "t", id);
    user_erase_belongings(query, id);
    sql_add(query, "DELETE FROM users WHERE id = $1", "t", id);
    if (query)
        notify(service, query, TOPIC_USER, id);
    query_send(service, query);
}

static void on_found(Query *query) {
    Service *service = query->owner;
    if (query->result != STORE_OK || service->stopping)
        return;
    Rows tables = query_rows(query, STEP_TABLES);
    Rows guests = query_rows(query, STEP_GUESTS);
    if (rows_remain(&tables) || rows_remain(&guests))
        feature_wake(service, &accounts_feature, service_now(service) + PAUSE);
    while (rows_remain(&tables))
        remove_table(service, rows_text(&tables));
    while (rows_remain(&guests))
        remove_guest(service, rows_text(&guests));
}

/* A table's days count from the first sweep at the earliest, so an upgrade loses nobody's. A guest
 * is looked at once after each visit. */
int64_t accounts_sweep(Service *service, int64_t now) {
    Query *query = query_create("~");
    if (!query)
        return now + SWEEP_INTERVAL;
    sql_add(query,
            "SELECT id FROM tables WHERE status = 'waiting' AND created < $1"
            " AND (SELECT began FROM sweeps) < $1 LIMIT $2",
            "li", now - table_life, AT_ONCE);
    sql_add(query,
            "UPDATE users SET swept = 1 WHERE id IN (SELECT id FROM users WHERE account = 0"
            " AND swept = 0 AND seen < $1 LIMIT $2) RETURNING id",
            "li", now - guest_life, AT_ONCE);
    sql_add(query, "INSERT INTO sweeps (id, began) VALUES (1, now_ms()) ON CONFLICT DO NOTHING",
            "");
    sql_add(query, "DELETE FROM sessions WHERE seen < $1", "l", now - session_life);
    sql_add(query, "DELETE FROM tickets WHERE expires < $1", "l", now);
    query->expendable = true;
    query_submit(service, query, on_found, service);
    return now + SWEEP_INTERVAL;
}
