#include "community/accounts/sign_in.h"

#include "community/accounts/codes.h"
#include "community/accounts/tickets.h"

#include <stdlib.h>
#include <string.h>

SignIn *sign_in_begin(Call *call) {
    if (!call_is_http(call))
        bad_field("type", &call->error);
    else if (!(call->state = calloc(1, sizeof(SignIn))))
        (void)FAIL_NO_MEMORY(&call->error);
    return call->state;
}

bool refuse_password(Call *call) {
    return FAIL(&call->error, "wrong-password", "the name or the password is wrong");
}

static bool judge_guess(Call *call) {
    const SignIn *sign_in = call->state;
    if (!sign_in->work.right)
        return refuse_password(call);
    try_forgive(call, &sign_in->try);
    return sign_in->then(call);
}

static bool try_guess(Call *call, const Query *query) {
    SignIn *sign_in = call->state;
    Rows rows = query_rows(query, 0);
    Rows device = query_rows(query, 1);
    char typed[NAME_SIZE];
    memcpy(typed, sign_in->user.name, NAME_SIZE);
    sign_in->user = rows_read_user(&rows);
    rows_copy_text(&rows, sign_in->work.hash, sizeof sign_in->work.hash);
    const char *id = sign_in->user.id;
    bool known = *id && (strcmp(id, call->client->user.id) == 0 ||
                         strcmp(id, rows_read_user(&device).id) == 0);
    return try_begin(call, *id ? sign_in->user.name : typed, known, &sign_in->try) &&
           password_submit(call, &sign_in->work, judge_guess);
}

bool sign_in_check(Call *call, const char *name, const char *guess, Handler *then) {
    SignIn *sign_in = call->state;
    Query *query = query_create(NULL);
    copy_printable(sign_in->user.name, NAME_SIZE, name);
    sign_in->work.guess = guess;
    sign_in->then = then;
    user_find(query, name);
    ticket_find(query, TICKET_DEVICE, call->client->visitor->session);
    return call_query(call, query, try_guess);
}

void sign_in_require_password(const SignIn *sign_in, Query *query) {
    sql_add(query, SQL_LOCK_USER, "t", sign_in->user.id);
    sql_add(query, SQL_REQUIRE("EXISTS (SELECT 1 FROM users WHERE id = $1 AND password = $2)"),
            "tt", sign_in->user.id, sign_in->work.hash);
}

void sign_in_make_recovery(Call *call, char hash[HASH_SIZE]) {
    char code[CODE_SIZE];
    code_make(code);
    code_hash(&call->service->ports.secrets, code, hash);
    json_put_text(call_json(call), "recovery", code);
}

static bool answer_signed_in(Call *call, const Query *query) {
    (void)query;
    const SignIn *sign_in = call->state;
    session_set_cookie(call, sign_in->token);
    json_put_text(call_json(call), "name", sign_in->user.name);
    return call_answer(call);
}

/* A banned guest's things stay behind, and a bearer token outlives the sessions that it opens. */
static void leave_former_user(Call *call, Query *query, const char *user) {
    const Visitor *visitor = call->client->visitor;
    const User *former = &call->client->user;
    if (!*former->id || visitor->bearer)
        return;
    bool merges = !former->account && !former->banned && strcmp(former->id, user) != 0;
    if (merges && visitor->stored)
        user_merge(query, former->id, user);
    sql_add(query, "DELETE FROM sessions WHERE token_hash = $1", "t", visitor->session);
    notify(call->service, query, merges ? TOPIC_MERGED : TOPIC_USER, former->id);
}

bool sign_in_finish(Call *call, Query *query, Handler *conflicted) {
    SignIn *sign_in = call->state;
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    leave_former_user(call, query, sign_in->user.id);
    session_add(call, query, sign_in->user.id, call->client->visitor->device, sign_in->token);
    notify(call->service, query, TOPIC_USER, sign_in->user.id);
    return call_query_or(call, query, answer_signed_in, conflicted);
}
