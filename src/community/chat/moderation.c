/* Blocking somebody, and reporting them to the host. */
#include "community/accounts/names.h"
#include "community/chat/chat.h"
#include "community/limiter.h"

#include <string.h>

enum { BLOCKS_A_USER = 500, REPORTS_A_USER = 50, BLOCK_BYTES = 200, REPORT_BYTES = 300 };
enum { REPORT_ID_LENGTH = 10 };

static const Limit blocking = {30, 600}, reporting = {10, 3600};

/* Its texts are borrowed, and all but the user's id may be empty. */
typedef struct {
    const char *user, *guest_name, *table, *quote;
} Target;

static bool find_target(Call *call, const WhomField *whom, QueryHandler *then) {
    char key[NAME_KEY_SIZE];
    bool by_seat = whom->table && whom->seat != ABSENT;
    if (!!whom->line + !!whom->name + by_seat != 1)
        return bad_field("whom", &call->error);
    Query *query = query_create(NULL);
    if (whom->line) {
        sql_add(query,
                "SELECT c.user_id, p.name, c.table_id, coalesce(text, phrase) FROM chat c"
                " LEFT JOIN participants p ON p.table_id = c.table_id AND p.seat = c.seat"
                " AND p.place = c.place WHERE id = $1",
                "t", whom->line);
    } else if (whom->name) {
        name_key(whom->name, key);
        sql_add(query, "SELECT id, '', '', '' FROM users WHERE name_key = $1", "t", key);
    } else {
        sql_add(query,
                "SELECT user_id, name, table_id, '' FROM participants WHERE table_id = $1"
                " AND seat = $2 AND user_id IS NOT NULL AND account <> $3 ORDER BY place LIMIT 1",
                "tii", whom->table, whom->seat, ACCOUNT_ERASED);
    }
    return call_query(call, query, then);
}

static bool read_target(Call *call, const Query *found, Target *target) {
    Rows rows = query_rows(found, 0);
    target->user = rows_text(&rows);
    target->guest_name = rows_text(&rows);
    target->table = rows_text(&rows);
    target->quote = rows_text(&rows);
    if (!*target->user)
        return FAIL(&call->error, "no-such-user", "nobody has that name");
    return strcmp(target->user, call->client->user.id) != 0 || bad_field("whom", &call->error);
}

static bool refuse_more_blocks(Call *call) {
    return FAIL(&call->error, "too-many-blocks", "you can block at most %d people", BLOCKS_A_USER);
}

static bool add_block(Call *call, const Query *found) {
    const char *user = call->client->user.id;
    char id[SECRET_SIZE];
    Target target;
    if (!read_target(call, found, &target) || !quota_charge(call, QUOTA_TABLES, BLOCK_BYTES))
        return false;
    call->service->ports.secrets.make(id);
    Query *query = query_create(user);
    sql_add(query,
            "INSERT INTO blocks (blocker, blocked, id, guest_name, time)"
            " VALUES ($1, $2, $3, $4, now_ms()) ON CONFLICT DO NOTHING",
            "tttt", user, target.user, id, target.guest_name);
    sql_add(query, SQL_REQUIRE("(SELECT count(*) FROM blocks WHERE blocker = $1) <= $2"), "ti",
            user, BLOCKS_A_USER);
    sql_add(query, "DELETE FROM trusts WHERE truster = $1 AND trusted = $2", "tt", user,
            target.user);
    return call_query_or(call, query, NULL, refuse_more_blocks);
}

bool handle_block(Call *call) {
    return limit_charge(call, &blocking, call->client->user.id) &&
           find_target(call, &call->request.block.whom, add_block);
}

static bool answer_blocks(Call *call, const Query *query) {
    json_put_rows(call_json(call), "blocks", "block name", query_rows(query, 0));
    return call_answer(call);
}

bool handle_blocks(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT blocks.id, coalesce(name, guest_name) FROM blocks"
            " JOIN users ON users.id = blocked WHERE blocker = $1 ORDER BY time DESC",
            "t", call->client->user.id);
    return call_query(call, query, answer_blocks);
}

bool handle_unblock(Call *call) {
    Query *query = query_create(call->client->user.id);
    sql_add(query, "DELETE FROM blocks WHERE blocker = $1 AND id = $2", "tt", call->client->user.id,
            call->request.unblock.block);
    return call_query(call, query, NULL);
}

static bool refuse_more_reports(Call *call) {
    return FAIL(&call->error, "too-many-reports", "the host has yet to read %d reports of yours",
                REPORTS_A_USER);
}

static bool add_report(Call *call, const Query *found) {
    const char *user = call->client->user.id;
    const char *typed = call->request.report.reason;
    char reason[CHAT_TEXT_SIZE];
    char id[SECRET_SIZE];
    Target target;
    if (!read_target(call, found, &target) ||
        !chat_clean(typed ? typed : "", reason, &call->error) ||
        !quota_charge(call, QUOTA_TABLES, REPORT_BYTES + strlen(reason) + strlen(target.quote)))
        return false;
    call->service->ports.secrets.make(id);
    /* The host types it, so it is short, and cannot begin like a flag. */
    *id = 'r';
    id[REPORT_ID_LENGTH] = '\0';
    Query *query = query_create(user);
    sql_add(query, SQL_REQUIRE("(SELECT count(*) FROM reports WHERE reporter = $1) < $2"), "ti",
            user, REPORTS_A_USER);
    sql_add(query,
            "INSERT INTO reports (id, reporter, accused, table_id, quote, reason, time)"
            " VALUES ($1, $2, $3, $4, $5, $6, now_ms())",
            "tttttt", id, user, target.user, target.table, target.quote, reason);
    return call_query_or(call, query, NULL, refuse_more_reports);
}

bool handle_report(Call *call) {
    return limit_charge(call, &reporting, call->client->user.id) &&
           find_target(call, &call->request.report.whom, add_report);
}
