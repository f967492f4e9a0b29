/* The ways into a user that exists: a password, a recovery code, or a link from another device. */
#include "community/accounts/accounts.h"
#include "community/accounts/codes.h"
#include "community/accounts/sign_in.h"
#include "community/accounts/tickets.h"
#include "community/limiter.h"

#include <string.h>

static const Limit links_of_user = {20, 600}, recoveries_of_user = {10, 3600};

static bool store_login(Call *call) {
    const SignIn *sign_in = call->state;
    if (sign_in->user.banned)
        return FAIL_BANNED(&call->error);
    Query *query = query_create(sign_in->user.id);
    sign_in_require_password(sign_in, query);
    return sign_in_finish(call, query, refuse_password);
}

bool handle_login(Call *call) {
    const LoginRequest *request = &call->request.login;
    return sign_in_begin(call) &&
           sign_in_check(call, request->name, request->password, store_login);
}

static bool store_password(Call *call) {
    const SignIn *sign_in = call->state;
    char recovery[HASH_SIZE];
    Query *query = query_create(sign_in->user.id);
    sign_in_make_recovery(call, recovery);
    sign_in_require_password(sign_in, query);
    user_set_password(query, sign_in->user.id, sign_in->work.fresh_hash, recovery);
    return sign_in_finish(call, query, refuse_password);
}

bool handle_change_password(Call *call) {
    const ChangePasswordRequest *request = &call->request.change_password;
    SignIn *sign_in = sign_in_begin(call);
    if (!sign_in || !password_check(request->new_password, &call->error))
        return false;
    sign_in->work.fresh = request->new_password;
    return sign_in_check(call, call->client->user.name, request->password, store_password);
}

/* A code is too long to guess, so wrong ones are not counted, and it works during any siege. */
static bool check_code(Call *call, const Query *query) {
    SignIn *sign_in = call->state;
    Rows rows = query_rows(query, 0);
    char hash[HASH_SIZE];
    sign_in->user = rows_read_user(&rows);
    rows_copy_text(&rows, sign_in->work.hash, sizeof sign_in->work.hash);
    code_hash(&call->service->ports.secrets, call->request.recover.recovery, hash);
    if (strcmp(hash, rows_text(&rows)) != 0)
        return FAIL(&call->error, "wrong-recovery", "the name or the recovery code is wrong");
    if (sign_in->user.banned)
        return FAIL_BANNED(&call->error);
    sign_in->work.fresh = call->request.recover.new_password;
    return limit_charge(call, &recoveries_of_user, sign_in->user.id) &&
           password_submit(call, &sign_in->work, store_password);
}

bool handle_recover(Call *call) {
    const RecoverRequest *request = &call->request.recover;
    if (!sign_in_begin(call) || !password_check(request->new_password, &call->error))
        return false;
    Query *query = query_create(NULL);
    user_find(query, request->name);
    return call_query(call, query, check_code);
}

bool handle_make_link(Call *call) {
    const char *user = call->client->user.id;
    char link[SECRET_SIZE];
    char hash[HASH_SIZE];
    if (!limit_charge(call, &links_of_user, user))
        return false;
    call->service->ports.secrets.make(link);
    service_hash(call->service, link, hash);
    Query *query = query_create(user);
    ticket_add(query, TICKET_LINK, hash, user);
    json_put_text(call_json(call), "link", link);
    json_put_int(call_json(call), "minutes", LINK_MINUTES);
    return call_query(call, query, NULL);
}

static bool refuse_link(Call *call) {
    return FAIL(&call->error, "no-such-link", "that link has been used, or is too old");
}

static bool spend_link(Call *call, const Query *found) {
    SignIn *sign_in = call->state;
    Rows rows = query_rows(found, 0);
    sign_in->user = rows_read_user(&rows);
    if (!*sign_in->user.id)
        return refuse_link(call);
    if (sign_in->user.banned)
        return FAIL_BANNED(&call->error);
    if (call->request.use_link.peek) {
        json_put_text(call_json(call), "name", sign_in->user.name);
        return call_answer(call);
    }
    Query *query = query_create(sign_in->user.id);
    sql_add(query, SQL_LOCK_USER, "t", sign_in->user.id);
    ticket_spend(query, TICKET_LINK, sign_in->ticket);
    return sign_in_finish(call, query, refuse_link);
}

bool handle_use_link(Call *call) {
    SignIn *sign_in = sign_in_begin(call);
    if (!sign_in)
        return false;
    service_hash(call->service, call->request.use_link.link, sign_in->ticket);
    Query *query = query_create(NULL);
    ticket_find(query, TICKET_LINK, sign_in->ticket);
    return call_query(call, query, spend_link);
}
