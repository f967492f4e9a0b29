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

/* Prints a step's rows, with tabs between so many columns. Control characters become `?`. */
void admin_print_rows(Rows rows, int columns);

/* admin_users.c; it ends with zeros. */
extern const AdminAction user_actions[];
