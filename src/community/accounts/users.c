#include "community/accounts/users.h"

#include "community/accounts/names.h"

#include <stdio.h>

_Static_assert(ACCOUNT_GUEST == 0 && ACCOUNT_ERASED == 3, "the statements have these numbers");

/* A name as core/json.c writes it. None has a control character. */
#define QUOTED(name) "'\"' || replace(replace(" name ", '\\', '\\\\'), '\"', '\\\"') || '\"'"

/* What comes just before the name of the participant `p` in its table's summary. */
#define BEFORE_NAME                                                                              \
    "'\"seat\":' || p.seat || ',\"names\":[' || coalesce((SELECT " QUOTED(                       \
        "mate.name") " || ','"                                                                   \
                     " FROM participants mate WHERE mate.table_id = p.table_id AND mate.seat = " \
                     "p.seat"                                                                    \
                     " AND mate.place < p.place), '')"

/* On a shared device, the other places have other people's names. Those go only on erasure. */
#define NAMED_PLACE                                                                      \
    "u.id = $1 AND p.user_id = $1 AND u.account > 0 AND (u.account = 3 OR p.account > 0" \
    " OR NOT EXISTS (SELECT 1 FROM participants other WHERE other.table_id = p.table_id" \
    " AND other.user_id = $1 AND (other.seat <> p.seat OR other.place <> p.place)))"

#define NEW_NAME "coalesce(u.name, '" FORMER_PLAYER "')"

void user_find(Query *query, const char *name) {
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    sql_add(query, "SELECT " USER_COLUMNS ", password, recovery FROM users WHERE name_key = $1",
            "t", key);
}

/* A place at a time, as a statement changes a table's row only once. */
void user_name_places(Query *query, const char *user) {
    for (int place = 0; place < TEAM_MAX; place++) {
        for (int seat = 0; seat < SEATS_MAX; seat++)
            sql_add(query,
                    "UPDATE tables SET summary = replace(summary, " BEFORE_NAME
                    " || " QUOTED("p.name") ", " BEFORE_NAME " || " QUOTED(
                        NEW_NAME) ") FROM participants p, users u"
                                  " WHERE tables.id = p.table_id AND p.seat = $2 AND p.place = $3 "
                                  "AND " NAMED_PLACE,
                    "tii", user, seat, place);
        sql_add(query,
                "UPDATE participants AS p SET name = " NEW_NAME ", account = u.account FROM users u"
                " WHERE p.place = $2 AND " NAMED_PLACE,
                "ti", user, place);
    }
}

void user_rename(Query *query, const char *user, const char *name) {
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    sql_add(query, "UPDATE users SET name = $2, name_key = $3 WHERE id = $1 AND name IS NOT NULL",
            "ttt", user, name, key);
    user_name_places(query, user);
}

void user_ban(Query *query, const char *user, bool banned) {
    sql_add(query, "UPDATE users SET banned = $2 WHERE id = $1", "ti", user, (int)banned);
    if (banned)
        user_void_tokens(query, user);
}

void user_end_sessions(Query *query, const char *user) {
    sql_add(query, "DELETE FROM sessions WHERE user_id = $1", "t", user);
    sql_add(query, "DELETE FROM tickets WHERE user_id = $1", "t", user);
}

void user_set_password(Query *query, const char *user, const char *password, const char *recovery) {
    sql_add(query, "UPDATE users SET password = $2, recovery = $3 WHERE id = $1", "ttt", user,
            password, recovery);
    user_end_sessions(query, user);
    user_void_tokens(query, user);
}

/* No hash has a `!`, and places that had the same token still have the same text. */
void user_void_tokens(Query *query, const char *user) {
    sql_add(query,
            "UPDATE tables SET host_hash = '!' || substr(host_hash, 2) FROM participants p"
            " WHERE p.user_id = $1 AND tables.id = p.table_id AND host_hash = p.token_hash"
            " AND substr(p.token_hash, 1, 1) <> '!'",
            "t", user);
    sql_add(query,
            "UPDATE participants SET token_hash = '!' || substr(token_hash, 2)"
            " WHERE user_id = $1 AND substr(token_hash, 1, 1) <> '!'",
            "t", user);
    sql_add(query, "UPDATE analyses SET token_hash = '!' WHERE user_id = $1 AND token_hash <> '!'",
            "t", user);
}

void user_erase_belongings(Query *query, const char *user) {
    user_end_sessions(query, user);
    for (const Feature *const *feature = features; *feature; feature++)
        for (const char *const *sql = (*feature)->erasures; sql && *sql; sql++)
            sql_add(query, *sql, "t", user);
}

void user_merge(Query *query, const char *guest, const char *user) {
    sql_add(query, SQL_LOCK_USER, "t", guest);
    sql_add(query, SQL_REQUIRE("NOT EXISTS (SELECT 1 FROM users WHERE id = $1 AND account > 0)"),
            "t", guest);
    for (const Feature *const *feature = features; *feature; feature++)
        for (const char *const *sql = (*feature)->mergers; sql && *sql; sql++)
            sql_add(query, *sql, "tt", guest, user);
    user_name_places(query, user);
    user_end_sessions(query, guest);
    sql_add(query, "DELETE FROM users WHERE id = $1", "t", guest);
}

#define OF_OWN_GAMES                                                                               \
    "(SELECT a.id FROM participants p JOIN analyses a ON a.table_id = p.table_id WHERE p.user_id " \
    "= $1)"

static void replace_in_analyses(Query *query, const User *user, const char *before,
                                const char *after) {
    char old[2 * NAME_SIZE];
    char fresh[2 * NAME_SIZE];
    snprintf(old, sizeof old, "%s%s%s", before, user->name, after);
    snprintf(fresh, sizeof fresh, "%s" FORMER_PLAYER "%s", before, after);
    sql_add(query,
            "UPDATE edits SET text = replace(text, $2, $3) WHERE analysis IN " OF_OWN_GAMES
            " AND kind = 'base' AND replace(text, $2, $3) <> text",
            "ttt", user->id, old, fresh);
    sql_add(query,
            "UPDATE analyses SET summary = replace(summary, $2, $3) WHERE id IN " OF_OWN_GAMES
            " AND replace(summary, $2, $3) <> summary",
            "ttt", user->id, old, fresh);
}

/* Others' analyses of the user's games have the name in their tags. It is known by what is round
 * it, since a name may also be a game's or a result. */
static void erase_from_analyses(Query *query, const User *user) {
    static const char *const keys[] = {"White", "Black", "P1", "P2", "P3", "P4"};
    static const char *const surroundings[][2] = {
        {"[\"", "\""}, {",\"", "\"]"},    {",\"", "\","},  {"\"", " & "},
        {" & ", "\""}, {" & ", ", then"}, {"\"", ", then"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        char before[16];
        snprintf(before, sizeof before, "[%s \"", keys[i]);
        replace_in_analyses(query, user, before, "\"");
        snprintf(before, sizeof before, "\"%s\":\"", keys[i]);
        replace_in_analyses(query, user, before, "\"");
    }
    for (int i = 0; i < COUNT_OF(surroundings); i++)
        replace_in_analyses(query, user, surroundings[i][0], surroundings[i][1]);
}

void user_erase(Query *query, const User *user) {
    if (!query)
        return;
    query->erases = true;
    sql_add(query, SQL_LOCK_USER, "t", user->id);
    user_erase_belongings(query, user->id);
    sql_add(query,
            "UPDATE users SET name = NULL, name_key = NULL, account = 3, banned = 0,"
            " password = NULL, recovery = NULL, created = 0, seen = 0 WHERE id = $1",
            "t", user->id);
    user_name_places(query, user->id);
    user_void_tokens(query, user->id);
    if (*user->name)
        erase_from_analyses(query, user);
    /* A table that is read finds that the seat has nobody left, and gives it up. */
    sql_add(query,
            "UPDATE tables SET due_at = now_ms() FROM participants p WHERE p.user_id = $1"
            " AND tables.id = p.table_id AND status <> 'over' AND NOT EXISTS (SELECT 1"
            " FROM participants mate WHERE mate.table_id = p.table_id AND mate.seat = p.seat"
            " AND mate.account <> 3)",
            "t", user->id);
}
