/* Listing and ending sessions, and erasing an account. */
#include "community/accounts/accounts.h"
#include "community/accounts/sign_in.h"
#include "community/accounts/tickets.h"

#include <string.h>

/* A session is named by the start of its hash, which opens nothing. */
#define SESSION_ID "substr(token_hash, 1, 12)"

#define BOT_TOKEN "token"

static bool answer_sessions(Call *call, const Query *query) {
    Json *json = call_json(call);
    json_open_list(json, "sessions");
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);) {
        json_open(json, NULL);
        const char *id = rows_text(&rows);
        json_put_text(json, "session", id);
        json_put_bool(json, "current",
                      strncmp(id, call->client->visitor->session, strlen(id)) == 0);
        json_put_text(json, "device", rows_text(&rows));
        json_put_int(json, "created", rows_number(&rows));
        json_put_int(json, "seen", rows_number(&rows));
        json_close(json);
    }
    json_close_list(json);
    return call_answer(call);
}

bool handle_sessions(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT " SESSION_ID ", device, created, seen FROM sessions WHERE user_id = $1"
            " ORDER BY seen DESC",
            "t", call->client->user.id);
    return call_query(call, query, answer_sessions);
}

static bool refuse_session(Call *call) {
    return FAIL(&call->error, "no-such-session", "you have no such session");
}

bool handle_end_session(Call *call) {
    const char *user = call->client->user.id;
    const char *session = call->request.end_session.session;
    Query *query = query_create(user);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    sql_add(
        query,
        SQL_REQUIRE("EXISTS (SELECT 1 FROM sessions WHERE user_id = $1 AND " SESSION_ID " = $2)"),
        "tt", user, session);
    sql_add(query, "DELETE FROM sessions WHERE user_id = $1 AND " SESSION_ID " = $2", "tt", user,
            session);
    sql_add(query, "DELETE FROM tickets WHERE user_id = $1 AND kind = $2", "ti", user, TICKET_LINK);
    user_void_tokens(query, user);
    notify(call->service, query, TOPIC_USER, user);
    return call_query_or(call, query, NULL, refuse_session);
}

static bool answer_as_new_guest(Call *call, const Query *query) {
    (void)query;
    session_set_cookie(call, ((const SignIn *)call->state)->token);
    return call_answer(call);
}

/* The browser's next cookie is noted, so that it has its own tries when it comes back. */
bool handle_logout(Call *call) {
    const Client *client = call->client;
    SignIn *sign_in = sign_in_begin(call);
    Query *query = sign_in ? query_create(client->user.id) : NULL;
    if (!query)
        return sign_in && FAIL_NO_MEMORY(&call->error);
    guest_make_token(call->service, sign_in->token);
    service_hash(call->service, sign_in->token, sign_in->ticket);
    if (client->user.account)
        ticket_add(query, TICKET_DEVICE, sign_in->ticket, client->user.id);
    sql_add(query, "DELETE FROM sessions WHERE token_hash = $1", "t", client->visitor->session);
    user_void_tokens(query, client->user.id);
    notify(call->service, query, TOPIC_USER, client->user.id);
    return call_query(call, query, answer_as_new_guest);
}

static bool erase(Call *call) {
    SignIn *sign_in = call->state;
    const User *user = &call->client->user;
    Query *query = query_create(user->id);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    guest_make_token(call->service, sign_in->token);
    if (user->account)
        sign_in_require_password(sign_in, query);
    user_erase(query, user);
    notify(call->service, query, TOPIC_ERASED, user->id);
    return call_query_or(call, query, answer_as_new_guest, refuse_password);
}

bool handle_erase(Call *call) {
    const User *user = &call->client->user;
    const char *password = call->request.erase.password;
    if (!sign_in_begin(call))
        return false;
    /* A guest who gives one has lost the session that they think they have. */
    if (!user->account && password && *password)
        return FAIL_SIGNED_OUT(&call->error);
    return user->account ? sign_in_check(call, user->name, password ? password : "", erase)
                         : erase(call);
}

void bot_token_add(Call *call, Query *query, const char *user) {
    char token[SECRET_SIZE];
    sql_add(query, "DELETE FROM sessions WHERE user_id = $1 AND device = '" BOT_TOKEN "'", "t",
            user);
    session_add(call, query, user, BOT_TOKEN, token);
    json_put_text(call_json(call), "token", token);
}

bool handle_make_token(Call *call) {
    const User *user = &call->client->user;
    if (user->account != ACCOUNT_BOT)
        return FAIL(&call->error, "bots-only", "only a bot's account has a token");
    Query *query = query_create(user->id);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    bot_token_add(call, query, user->id);
    user_void_tokens(query, user->id);
    notify(call->service, query, TOPIC_USER, user->id);
    return call_query(call, query, NULL);
}
