/* Making an account. */
#include "community/accounts/accounts.h"
#include "community/accounts/codes.h"
#include "community/accounts/names.h"
#include "community/accounts/sign_in.h"
#include "community/accounts/tickets.h"
#include "community/limiter.h"

#include <string.h>

static const Limit accounts_of_address = {600, 3600};

static bool needs_invitation(const Call *call) {
    return call->service->community->config.registration == REGISTRATION_INVITE;
}

static Handler look_for_obstacles;

/* A guest keeps their id, and so all that they have. Their other devices are signed out, since a
 * link to a guest may have come from anybody. */
static bool store_account(Call *call) {
    const SignIn *sign_in = call->state;
    const User *user = &sign_in->user;
    char key[NAME_KEY_SIZE];
    char recovery[HASH_SIZE];
    name_key(user->name, key);
    sign_in_make_recovery(call, recovery);
    Query *query = query_create(user->id);
    if (needs_invitation(call))
        ticket_spend(query, TICKET_INVITATION, sign_in->ticket);
    sql_add(query,
            "INSERT INTO users (id, name, name_key, account, password, recovery, created, seen)"
            " VALUES ($1, $2, $3, $4, $5, $6, now_ms(), now_ms()) ON CONFLICT (id) DO UPDATE"
            " SET name = $2, name_key = $3, account = $4, password = $5, recovery = $6,"
            " created = now_ms() WHERE users.account = 0",
            "tttitt", user->id, user->name, key, (int)user->account, sign_in->work.fresh_hash,
            recovery);
    sql_add(query, SQL_REQUIRE("EXISTS (SELECT 1 FROM users WHERE id = $1 AND recovery = $2)"),
            "tt", user->id, recovery);
    user_end_sessions(query, user->id);
    user_name_places(query, user->id);
    if (user->account == ACCOUNT_BOT)
        bot_token_add(call, query, user->id);
    return sign_in_finish(call, query, look_for_obstacles);
}

static bool hash_unless_hindered(Call *call, const Query *query) {
    SignIn *sign_in = call->state;
    Rows namesake = query_rows(query, 0);
    Rows invitation = query_rows(query, 1);
    if (needs_invitation(call) && !rows_remain(&invitation))
        return FAIL(&call->error, "registration-invite",
                    "registering here takes an invitation that has not been used");
    if (rows_remain(&namesake))
        return FAIL(&call->error, "name-taken", "somebody has that name");
    if (*sign_in->work.fresh_hash)
        return FAIL(&call->error, "already-registered", "this browser has just registered");
    return limit_charge(call, &accounts_of_address, call->client->address) &&
           password_submit(call, &sign_in->work, store_account);
}

/* Before the password is hashed; and after a conflict, to say what it was. */
static bool look_for_obstacles(Call *call) {
    const SignIn *sign_in = call->state;
    Query *query = query_create(NULL);
    user_find(query, sign_in->user.name);
    ticket_find(query, TICKET_INVITATION, sign_in->ticket);
    return call_query(call, query, hash_unless_hindered);
}

bool handle_register(Call *call) {
    const RegisterRequest *request = &call->request.register_;
    const User *caller = &call->client->user;
    const Secrets *secrets = &call->service->ports.secrets;
    if (call->service->community->config.registration == REGISTRATION_OFF)
        return FAIL(&call->error, "registration-off", "this server takes no new accounts");
    if (caller->banned)
        return FAIL_BANNED(&call->error);
    SignIn *sign_in = sign_in_begin(call);
    if (!sign_in || !name_check(request->name, request->bot, sign_in->user.name, &call->error) ||
        !password_check(request->password, &call->error))
        return false;
    if (*caller->id && !caller->account)
        memcpy(sign_in->user.id, caller->id, SECRET_SIZE);
    else
        secrets->make(sign_in->user.id);
    *sign_in->user.id = USER_MARK;
    sign_in->user.account = request->bot ? ACCOUNT_BOT : ACCOUNT_MEMBER;
    sign_in->work.fresh = request->password;
    code_hash(secrets, request->invitation ? request->invitation : "", sign_in->ticket);
    return look_for_obstacles(call);
}
