#include "community/accounts/accounts.h"

#include "play/seats.h"

/* `account` is an Account. A guest has no name, and an erased user keeps a row with none. A
 * participant's `account` and `name` are copies, and its `since` is when it sat. */
static const char schema[] =
    "CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE,"
    " account INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0, password TEXT,"
    " recovery TEXT, created INTEGER NOT NULL, seen INTEGER NOT NULL);"
    "CREATE TABLE sessions (token_hash TEXT PRIMARY KEY, user_id TEXT NOT NULL,"
    " device TEXT NOT NULL, created INTEGER NOT NULL, seen INTEGER NOT NULL);"
    "CREATE INDEX sessions_user ON sessions (user_id);"
    "ALTER TABLE participants ADD COLUMN user_id TEXT;"
    "ALTER TABLE participants ADD COLUMN account INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE participants ADD COLUMN since INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX participants_user ON participants (user_id, since) WHERE user_id IS NOT NULL;"
    "ALTER TABLE analyses ADD COLUMN user_id TEXT;"
    "CREATE INDEX analyses_user ON analyses (user_id) WHERE user_id IS NOT NULL";

static bool handle_me(Call *call) {
    const User *user = &call->client->user;
    Json *json = call_json(call);
    if (!*user->id) {
        char token[SECRET_SIZE];
        call->service->ports.secrets.make(token);
        session_set_cookie(call, token);
    }
    json_put_text(json, "name", user->name);
    json_put_text(json, "account", account_name(user->account));
    json_put_bool(json, "banned", user->banned);
    json_put_text(json, "registration",
                  registration_name(call->service->community->config.registration));
    return call_answer(call);
}

static void keep_seated_guest(const TableChange *change) {
    const Client *client = change->call ? change->call->client : NULL;
    if (client && user_places(&change->decision->next, client->user.id) &&
        !(change->before && user_places(change->before, client->user.id)))
        guest_keep(client, change->query);
}

static const Route routes[] = {
    {REQUEST_ME, handle_me, ACCESS_ANYONE},
    {REQUEST_REGISTER, handle_register, ACCESS_ANYONE},
    {REQUEST_LOGIN, handle_login, ACCESS_ANYONE},
    {0},
};

const Feature accounts_feature = {
    .name = "accounts", .schema = schema, .routes = routes, .table_changing = keep_seated_guest};
