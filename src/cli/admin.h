/* What the actions of `waggle admin` share. */
#pragma once

#include "community/accounts/users.h"
#include "server/store/database.h"

typedef struct {
    const char *name;
    const char *operands; /* for the help */
    int least, most;      /* how many it takes */
    const char *summary;

    /* The operands end with NULL. */
    bool (*run)(Database *database, char **operands, Error *error);
} AdminAction;

/* Runs a query, which may be NULL for want of memory. The caller still has it. */
bool admin_run(Database *database, Query *query, Error *error);

/* Finds a user by name, or by id. */
bool admin_find_user(Database *database, const char *name, User *user, Error *error);

/* Prints a user's text, whose control characters become `?`. */
void admin_print_text(const char *before, const char *text);

/* Prints a tab and a date. */
void admin_print_day(int64_t milliseconds);

/* admin_users.c and admin_reports.c; each ends with zeros. */
extern const AdminAction user_actions[], report_actions[];
