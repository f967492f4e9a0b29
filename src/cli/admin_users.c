/* The actions of `waggle admin` on users. */
#include "cli/admin.h"
#include "community/accounts/codes.h"
#include "community/accounts/names.h"
#include "community/accounts/passwords.h"
#include "community/accounts/tickets.h"
#include "core/scan.h"
#include "server/secrets.h"

#include <stdio.h>
#include <string.h>

enum { INVITATIONS_MAX = 1000 };

static bool list(Database *database, char **operands, Error *error) {
    char part[NAME_KEY_SIZE];
    name_key(*operands ? *operands : "", part);
    Query *query = query_create(NULL);
    sql_add(
        query,
        "SELECT " USER_COLUMNS ", created, seen FROM users WHERE (name_key IS NOT NULL"
        " OR banned = 1) AND ($1 = '' OR replace(name_key, $1, '') <> name_key) ORDER BY name_key",
        "t", part);
    bool read = admin_run(database, query, error);
    if (read)
        puts("name\taccount\tstanding\tcreated\tseen\tid");
    for (Rows rows = read ? query_rows(query, 0) : (Rows){0}; rows_remain(&rows);) {
        User user = rows_read_user(&rows);
        printf("%s\t%s\t%s", user.name, account_name(user.account),
               user.banned ? "banned" : "good");
        admin_print_day(rows_number(&rows));
        admin_print_day(rows_number(&rows));
        printf("\t%s\n", user.id);
    }
    query_destroy(query);
    return read;
}

/* Takes the query over, and has any running server hear of it. */
static bool commit(Database *database, Query *query, const char *topic, const User *user,
                   Error *error) {
    notify_from_outside(query, database->driver->shared, topic, user->id);
    bool done = admin_run(database, query, error);
    query_destroy(query);
    return done;
}

static bool set_ban(Database *database, const char *name, bool banned, Error *error) {
    User user;
    if (!admin_find_user(database, name, &user, error))
        return false;
    Query *query = query_create(user.id);
    user_ban(query, user.id, banned);
    return commit(database, query, TOPIC_USER, &user, error);
}

static bool ban(Database *database, char **operands, Error *error) {
    return set_ban(database, *operands, true, error);
}

static bool unban(Database *database, char **operands, Error *error) {
    return set_ban(database, *operands, false, error);
}

static bool find_account(Database *database, const char *name, User *user, Error *error) {
    return admin_find_user(database, name, user, error) &&
           (user->account ||
            FAIL(error, "members-only", "%s is a guest, and has no account", name));
}

static bool rename_user(Database *database, char **operands, Error *error) {
    User user;
    User namesake;
    char name[NAME_SIZE];
    if (!find_account(database, operands[0], &user, error) ||
        !name_check(operands[1], user.account == ACCOUNT_BOT, name, error))
        return false;
    if (admin_find_user(database, name, &namesake, NULL) && strcmp(namesake.id, user.id) != 0)
        return FAIL(error, "name-taken", "somebody has that name");
    Query *query = query_create(user.id);
    user_rename(query, user.id, name);
    return commit(database, query, TOPIC_USER, &user, error);
}

static bool erase(Database *database, char **operands, Error *error) {
    User user;
    if (!admin_find_user(database, *operands, &user, error))
        return false;
    Query *query = query_create(user.id);
    user_erase(query, &user);
    return commit(database, query, TOPIC_ERASED, &user, error);
}

static bool reset_password(Database *database, char **operands, Error *error) {
    User user;
    char password[CODE_SIZE];
    char hash[PASSWORD_HASH_SIZE];
    code_make(password);
    if (!find_account(database, *operands, &user, error))
        return false;
    if (!password_hash(password, hash))
        return FAIL_NO_MEMORY(error);
    Query *query = query_create(user.id);
    user_set_password(query, user.id, hash, NULL);
    return commit(database, query, TOPIC_USER, &user, error) && puts(password) >= 0;
}

static bool invite(Database *database, char **operands, Error *error) {
    static char codes[INVITATIONS_MAX][CODE_SIZE];
    int count = 1;
    if (*operands && !is_int(*operands, 1, INVITATIONS_MAX, &count))
        return FAIL(error, "bad-option", "invite takes a number from 1 to %d", INVITATIONS_MAX);
    Query *query = query_create("");
    for (int i = 0; i < count; i++) {
        char hash[HASH_SIZE];
        code_make(codes[i]);
        code_hash(&sodium_secrets, codes[i], hash);
        ticket_add(query, TICKET_INVITATION, hash, NULL);
    }
    bool done = admin_run(database, query, error);
    for (int i = 0; done && i < count; i++)
        puts(codes[i]);
    query_destroy(query);
    return done;
}

const AdminAction user_actions[] = {
    {"list", "[TEXT]", 0, 1, "print the accounts, or those with TEXT in their names", list},
    {"ban", "USER", 1, 1, "let them only watch, resign, and download or erase their data", ban},
    {"unban", "USER", 1, 1, "lift a ban", unban},
    {"rename", "USER NAME", 2, 2, "change a name, in all their games too", rename_user},
    {"erase", "USER", 1, 1, "erase an account, for good", erase},
    {"reset-password", "USER", 1, 1, "print a new password, and end all their sessions",
     reset_password},
    {"invite", "[N]", 0, 1, "print codes, each good for one registration in 30 days", invite},
    {0},
};
