/* A user's tables, analyses and progress. */
#include "community/accounts/accounts.h"
#include "community/accounts/users.h"

#include <string.h>

enum { PAGE = 200, PROGRESS_KEYS = 32, PROGRESS_ROW_BYTES = 100 };

static bool answer_page(Call *call, const Query *query) {
    Json *json = call_json(call);
    int count = 0;
    json_open_list(json, call->request.type == REQUEST_MY_TABLES ? "tables" : "analyses");
    Rows rows = query_rows(query, 0);
    for (; rows_remain(&rows) && count < PAGE; count++) {
        const char *summary = rows_text(&rows);
        if (*summary)
            json_put_raw(json, NULL, summary, strlen(summary));
    }
    json_close_list(json);
    json_put_bool(json, "more", rows_remain(&rows));
    return call_answer(call);
}

/* A table is listed by the first of the user's places there. */
bool handle_my_tables(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT (SELECT summary FROM tables WHERE id = table_id) FROM (SELECT table_id, since"
            " FROM participants p WHERE user_id = $1 AND hidden = 0"
            " AND NOT EXISTS (SELECT 1 FROM participants own"
            " WHERE own.table_id = p.table_id AND own.user_id = $1"
            " AND own.seat * 2 + own.place < p.seat * 2 + p.place)"
            " ORDER BY since DESC LIMIT $2 OFFSET $3) AS page ORDER BY since DESC",
            "tii", call->client->user.id, PAGE + 1, call->request.my_tables.page * PAGE);
    return call_query(call, query, answer_page);
}

bool handle_hide_table(Call *call) {
    Query *query = query_create(call->client->user.id);
    sql_add(query, "UPDATE participants SET hidden = 1 WHERE table_id = $1 AND user_id = $2", "tt",
            call->request.hide_table.table, call->client->user.id);
    return call_query(call, query, NULL);
}

bool handle_my_analyses(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT summary FROM analyses WHERE user_id = $1 ORDER BY updated DESC, id"
            " LIMIT $2 OFFSET $3",
            "tii", call->client->user.id, PAGE + 1, call->request.my_analyses.page * PAGE);
    return call_query(call, query, answer_page);
}

/* The query has a step for each table, and then for each analysis. */
static bool announce_adopted(Call *call, const Query *query) {
    int tables = call->request.adopt.tables.count;
    int adopted = 0;
    Query *notices = query_create(call->client->user.id);
    if (!notices)
        return FAIL_NO_MEMORY(&call->error);
    for (int step = 0; step < tables + call->request.adopt.analyses.count; step++) {
        Rows rows = query_rows(query, step);
        adopted += rows_remain(&rows);
        if (rows_remain(&rows))
            notify(call->service, notices, step < tables ? TOPIC_TABLE : TOPIC_ANALYSIS,
                   rows_text(&rows));
    }
    json_put_int(call_json(call), "adopted", adopted);
    if (adopted)
        return call_query(call, notices, NULL);
    query_destroy(notices);
    return call_answer(call);
}

/* Names stay as they were typed. Nobody gets seats at a table where they have some already. */
bool handle_adopt(Call *call) {
    const AdoptRequest *request = &call->request.adopt;
    const char *user = call->client->user.id;
    char hash[HASH_SIZE];
    Query *query = query_create(user);
    for (int i = 0; i < request->tables.count; i++) {
        service_hash(call->service, request->tables.items[i].token, hash);
        sql_add(query,
                "UPDATE participants SET user_id = $1, since = (SELECT created FROM tables"
                " WHERE id = $2) WHERE table_id = $2 AND token_hash = $3 AND user_id IS NULL"
                " AND NOT EXISTS (SELECT 1 FROM participants own WHERE own.table_id = $2"
                " AND own.user_id = $1 AND own.token_hash <> $3) RETURNING table_id",
                "ttt", user, request->tables.items[i].of, hash);
    }
    for (int i = 0; i < request->analyses.count; i++) {
        service_hash(call->service, request->analyses.items[i].token, hash);
        sql_add(query,
                "UPDATE analyses SET user_id = $1 WHERE id = $2 AND token_hash = $3"
                " AND user_id IS NULL RETURNING id",
                "ttt", user, request->analyses.items[i].of, hash);
    }
    return call_query(call, query, announce_adopted);
}

static bool answer_progress(Call *call, const Query *query) {
    json_put_rows(call_json(call), "progress", "key value", query_rows(query, 0));
    return call_answer(call);
}

bool handle_progress(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query, "SELECT key, value FROM progress WHERE user_id = $1 ORDER BY key", "t",
            call->client->user.id);
    return call_query(call, query, answer_progress);
}

static bool refuse_key(Call *call) {
    return FAIL(&call->error, "too-many-keys", "progress may have at most %d keys", PROGRESS_KEYS);
}

/* Only what it grows by is charged for, as it is written again after every puzzle. */
static bool store_progress(Call *call, const Query *found) {
    const KeepProgressRequest *request = &call->request.keep_progress;
    const char *user = call->client->user.id;
    Rows rows = query_rows(found, 0);
    size_t before = rows_remain(&rows) ? PROGRESS_ROW_BYTES + strlen(rows_text(&rows)) : 0;
    size_t after = PROGRESS_ROW_BYTES + strlen(request->value);
    if (after > before && !quota_charge(call, QUOTA_ANALYSES, after - before))
        return false;
    Query *query = query_create(user);
    sql_add(query,
            "INSERT INTO progress (user_id, key, value) VALUES ($1, $2, $3)"
            " ON CONFLICT (user_id, key) DO UPDATE SET value = $3",
            "ttt", user, request->key, request->value);
    if (!before)
        sql_add(query, SQL_REQUIRE("(SELECT count(*) FROM progress WHERE user_id = $1) <= $2"),
                "ti", user, PROGRESS_KEYS);
    return call_query_or(call, query, NULL, refuse_key);
}

bool handle_keep_progress(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query, "SELECT value FROM progress WHERE user_id = $1 AND key = $2", "tt",
            call->client->user.id, call->request.keep_progress.key);
    return call_query(call, query, store_progress);
}
