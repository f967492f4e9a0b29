/* The devices that have asked for notifications, and the key by which they know this server. */
#include "community/community.h"
#include "community/limiter.h"
#include "community/push/push.h"
#include "core/scan.h"

#include <string.h>

enum { SUBSCRIPTIONS_A_USER = 10, SUBSCRIPTION_BYTES = 300 };

static const Limit asking = {30, 600};

static bool answer_key(Call *call, const Query *query) {
    Rows rows = query_rows(query, 1);
    PushKey key;
    Text point = {0};
    if (!base64url_read(rows_text(&rows), &key, sizeof key))
        return store_result_is_ok(STORE_DAMAGED, &call->error);
    base64url_add(&point, key.point, sizeof key.point);
    json_put_text(call_json(call), "key", text_string(&point));
    bool whole = !point.failed;
    text_destroy(&point);
    return whole ? call_answer(call) : FAIL_NO_MEMORY(&call->error);
}

/* Of the keys that nodes make, the first to be stored is everybody's. */
bool handle_push_key(Call *call) {
    PushKey key;
    Text pair = {0};
    if (!limit_charge(call, &asking, call->client->user.id))
        return false;
    if (!push_key_make(&key))
        return FAIL_NO_MEMORY(&call->error);
    base64url_add(&pair, &key, sizeof key);
    Query *query = pair.failed ? NULL : query_create(PUSH_TOPIC);
    sql_add(query, "INSERT INTO push_key (id, pair) VALUES (1, $1) ON CONFLICT DO NOTHING", "t",
            pair.chars);
    sql_add(query, "SELECT pair FROM push_key", "");
    text_destroy(&pair);
    return call_query(call, query, answer_key);
}

bool handle_push_subscribe(Call *call) {
    const PushSubscribeRequest *request = &call->request.push_subscribe;
    const Client *client = call->client;
    char origin[ENDPOINT_ORIGIN_SIZE];
    PushReceiver receiver;
    if (!endpoint_is_allowed(request->endpoint, call->service->community->config.push_test_port,
                             origin))
        return FAIL(&call->error, "unknown-push-service",
                    "notifications go only through the push services of the main browsers");
    if (!push_receiver_read(&receiver, request->keys.p256dh, request->keys.auth))
        return bad_field("keys", &call->error);
    if (!limit_charge(call, &asking, client->user.id) ||
        !quota_charge(call, QUOTA_TABLES, SUBSCRIPTION_BYTES + strlen(request->endpoint)))
        return false;
    Query *query = query_create(client->user.id);
    sql_add(query,
            "INSERT INTO subscriptions (endpoint, user_id, session, point, auth, language, site,"
            " updated) VALUES ($1, $2, $3, $4, $5, $6, $7, now_ms()) ON CONFLICT (endpoint)"
            " DO UPDATE SET user_id = $2, session = $3, point = $4, auth = $5, language = $6,"
            " site = $7, updated = excluded.updated",
            "ttttttt", request->endpoint, client->user.id, client->visitor->session,
            request->keys.p256dh, request->keys.auth, request->language,
            request->site && starts_with(request->site, "https://") ? request->site : "");
    sql_add(query,
            "DELETE FROM subscriptions WHERE user_id = $1 AND endpoint NOT IN (SELECT endpoint"
            " FROM subscriptions WHERE user_id = $1 ORDER BY updated DESC LIMIT $2)",
            "ti", client->user.id, SUBSCRIPTIONS_A_USER);
    return call_query(call, query, NULL);
}

bool handle_push_unsubscribe(Call *call) {
    Query *query = query_create(call->client->user.id);
    sql_add(query, "DELETE FROM subscriptions WHERE endpoint = $1 AND user_id = $2", "tt",
            call->request.push_unsubscribe.endpoint, call->client->user.id);
    return call_query(call, query, NULL);
}
