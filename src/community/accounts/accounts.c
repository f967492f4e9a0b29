#include "community/accounts/accounts.h"

#include "play/seats.h"

/* `account` is an Account. A guest has no name, and an erased user keeps a row with none. A
 * participant's `account` and `name` are copies, and its `since` is when it sat. An analysis has
 * the table whose game it began as. */
static const char schema[] =
    "CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, name_key TEXT UNIQUE,"
    " account INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0, password TEXT,"
    " recovery TEXT, created INTEGER NOT NULL, seen INTEGER NOT NULL,"
    " swept INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX users_unswept ON users (seen) WHERE account = 0 AND swept = 0;"
    "CREATE TABLE sessions (token_hash TEXT PRIMARY KEY, user_id TEXT NOT NULL,"
    " device TEXT NOT NULL, created INTEGER NOT NULL, seen INTEGER NOT NULL);"
    "CREATE INDEX sessions_user ON sessions (user_id);"
    "CREATE INDEX sessions_seen ON sessions (seen);"
    "CREATE TABLE tickets (hash TEXT NOT NULL, spent INTEGER NOT NULL, kind INTEGER NOT NULL,"
    " user_id TEXT, expires INTEGER NOT NULL, PRIMARY KEY (hash, spent));"
    "CREATE INDEX tickets_user ON tickets (user_id);"
    "CREATE INDEX tickets_expires ON tickets (expires);"
    "CREATE TABLE progress (user_id TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,"
    " PRIMARY KEY (user_id, key));"
    "CREATE TABLE sweeps (id INTEGER PRIMARY KEY, began INTEGER NOT NULL);"
    "CREATE INDEX tables_waiting ON tables (created) WHERE status = 'waiting';"
    "ALTER TABLE analyses ADD COLUMN table_id TEXT;"
    "CREATE INDEX analyses_table ON analyses (table_id) WHERE table_id IS NOT NULL;"
    "ALTER TABLE participants ADD COLUMN user_id TEXT;"
    "ALTER TABLE participants ADD COLUMN account INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE participants ADD COLUMN since INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE participants ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX participants_user ON participants (user_id, since) WHERE user_id IS NOT NULL;"
    "ALTER TABLE analyses ADD COLUMN user_id TEXT;"
    "CREATE INDEX analyses_user ON analyses (user_id) WHERE user_id IS NOT NULL";

static bool handle_me(Call *call) {
    const User *user = &call->client->user;
    Json *json = call_json(call);
    if (!*user->id) {
        char token[SECRET_SIZE];
        guest_make_token(call->service, token);
        session_set_cookie(call, token);
    } else if (call_is_http(call) && call->client->link) {
        call->client->visitor->reply->renews = true;
    }
    json_put_text(json, "user", user->id);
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

/* A banned user may still look, give up a game, and take what is theirs. Other features' requests
 * have their Access. */
static bool allow(Call *call) {
    static const bool harmless[REQUEST_TYPES] = {
        [REQUEST_PING] = true,     [REQUEST_CANCEL] = true, [REQUEST_JOIN] = true,
        [REQUEST_LEAVE] = true,    [REQUEST_LIST] = true,   [REQUEST_VIEW] = true,
        [REQUEST_LOOK] = true,     [REQUEST_RECORD] = true, [REQUEST_RESIGN] = true,
        [REQUEST_ANALYSIS] = true, [REQUEST_VISIT] = true,  [REQUEST_ANALYSES] = true,
        [REQUEST_EXPORT] = true,   [REQUEST_PEEK] = true};
    RequestType type = call->request.type;
    return !call->client->user.banned || harmless[type] || call->service->community->routes[type] ||
           FAIL_BANNED(&call->error);
}

static const Route routes[] = {
    {REQUEST_ME, handle_me, ACCESS_ANYONE},
    {REQUEST_REGISTER, handle_register, ACCESS_ANYONE},
    {REQUEST_LOGIN, handle_login, ACCESS_ANYONE},
    {REQUEST_RECOVER, handle_recover, ACCESS_ANYONE},
    {REQUEST_USE_LINK, handle_use_link, ACCESS_ANYONE},
    {REQUEST_MAKE_LINK, handle_make_link, ACCESS_USER},
    {REQUEST_MAKE_TOKEN, handle_make_token, ACCESS_MEMBER},
    {REQUEST_CHANGE_PASSWORD, handle_change_password, ACCESS_MEMBER},
    {REQUEST_SESSIONS, handle_sessions, ACCESS_SELF},
    {REQUEST_END_SESSION, handle_end_session, ACCESS_SELF},
    {REQUEST_LOGOUT, handle_logout, ACCESS_SELF},
    {REQUEST_ERASE, handle_erase, ACCESS_SELF},
    {REQUEST_DOWNLOAD, handle_download, ACCESS_SELF},
    {REQUEST_MY_TABLES, handle_my_tables, ACCESS_SELF},
    {REQUEST_HIDE_TABLE, handle_hide_table, ACCESS_SELF},
    {REQUEST_MY_ANALYSES, handle_my_analyses, ACCESS_SELF},
    {REQUEST_ADOPT, handle_adopt, ACCESS_USER},
    {REQUEST_PROGRESS, handle_progress, ACCESS_SELF},
    {REQUEST_KEEP_PROGRESS, handle_keep_progress, ACCESS_USER},
    {0},
};

static const Export exports[] = {
    {"user", "id name account banned created seen",
     "SELECT id, name, CASE account WHEN 0 THEN 'guest' WHEN 1 THEN 'member' ELSE 'bot' END,"
     " banned, created, seen FROM users WHERE id = $1"},
    {"sessions", "device created seen",
     "SELECT device, created, seen FROM sessions WHERE user_id = $1 ORDER BY created"},
    {"places", "table seat name",
     "SELECT table_id, seat, name FROM participants WHERE user_id = $1 ORDER BY since"},
    {"progress", "key value", "SELECT key, value FROM progress WHERE user_id = $1 ORDER BY key"},
    {0},
};

static const char *const erasures[] = {
    "DELETE FROM edits WHERE analysis IN (SELECT id FROM analyses WHERE user_id = $1)",
    "DELETE FROM analyses WHERE user_id = $1",
    "DELETE FROM progress WHERE user_id = $1",
    NULL,
};

/* Nobody gets the seat of their own opponent. */
static const char *const mergers[] = {
    "UPDATE participants SET user_id = $2 WHERE user_id = $1 AND table_id NOT IN"
    " (SELECT table_id FROM participants WHERE user_id = $2)",
    "UPDATE analyses SET user_id = $2 WHERE user_id = $1",
    "UPDATE progress SET user_id = $2 WHERE user_id = $1 AND key NOT IN"
    " (SELECT key FROM progress WHERE user_id = $2)",
    "DELETE FROM progress WHERE user_id = $1",
    NULL,
};

const Feature accounts_feature = {.name = "accounts",
                                  .schema = schema,
                                  .routes = routes,
                                  .exports = exports,
                                  .erasures = erasures,
                                  .mergers = mergers,
                                  .allow = allow,
                                  .table_changing = keep_seated_guest,
                                  .notified = accounts_notified,
                                  .tick = accounts_sweep};
