/* The requests that give a device a session. */
#include "community/accounts/accounts.h"
#include "community/accounts/names.h"
#include "community/accounts/passwords.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    User user;
    PasswordWork work;
    char token[SECRET_SIZE];
} SignIn;

static SignIn *begin(Call *call) {
    if (!call_is_http(call))
        bad_field("type", &call->error);
    else if (!(call->state = calloc(1, sizeof(SignIn))))
        (void)FAIL_NO_MEMORY(&call->error);
    return call->state;
}

static bool answer_signed_in(Call *call, const Query *query) {
    (void)query;
    const SignIn *sign_in = call->state;
    session_set_cookie(call, sign_in->token);
    json_put_text(call_json(call), "name", sign_in->user.name);
    return call_answer(call);
}

static bool refuse_name(Call *call) {
    return FAIL(&call->error, "name-taken", "somebody has that name");
}

static bool store_account(Call *call) {
    SignIn *sign_in = call->state;
    const User *user = &sign_in->user;
    char key[NAME_KEY_SIZE];
    char recovery[SECRET_SIZE];
    char recovery_hash[HASH_SIZE];
    name_key(user->name, key);
    call->service->ports.secrets.make(recovery);
    service_hash(call->service, recovery, recovery_hash);
    Query *query = query_create(user->id);
    sql_add(query,
            "INSERT INTO users (id, name, name_key, account, password, recovery, created, seen)"
            " VALUES ($1, $2, $3, $4, $5, $6, now_ms(), now_ms())",
            "tttitt", user->id, user->name, key, (int)user->account, sign_in->work.fresh_hash,
            recovery_hash);
    session_add(call, query, user->id, sign_in->token);
    json_put_text(call_json(call), "recovery", recovery);
    return call_query_or(call, query, answer_signed_in, refuse_name);
}

bool handle_register(Call *call) {
    const RegisterRequest *request = &call->request.register_;
    SignIn *sign_in = begin(call);
    if (!sign_in || !name_check(request->name, sign_in->user.name, &call->error) ||
        !password_check(request->password, &call->error))
        return false;
    call->service->ports.secrets.make(sign_in->user.id);
    sign_in->user.account = request->bot ? ACCOUNT_BOT : ACCOUNT_MEMBER;
    sign_in->work.fresh = request->password;
    return password_submit(call, &sign_in->work, store_account);
}

static bool store_session(Call *call) {
    SignIn *sign_in = call->state;
    if (!sign_in->work.right)
        return FAIL(&call->error, "wrong-password", "the name or the password is wrong");
    Query *query = query_create(sign_in->user.id);
    session_add(call, query, sign_in->user.id, sign_in->token);
    return call_query(call, query, answer_signed_in);
}

static bool try_password(Call *call, const Query *query) {
    SignIn *sign_in = call->state;
    Rows rows = query_rows(query, 0);
    sign_in->user = rows_read_user(&rows);
    rows_copy_text(&rows, sign_in->work.hash, sizeof sign_in->work.hash);
    sign_in->work.guess = call->request.login.password;
    return password_submit(call, &sign_in->work, store_session);
}

bool handle_login(Call *call) {
    char key[NAME_KEY_SIZE];
    if (!begin(call))
        return false;
    name_key(call->request.login.name, key);
    Query *query = query_create(NULL);
    sql_add(query, "SELECT " USER_COLUMNS ", password FROM users WHERE name_key = $1", "t", key);
    return call_query(call, query, try_password);
}
