#include "cli/admin.h"

#include "cli/cli.h"
#include "cli/data_folder.h"
#include "server/secrets.h"
#include "server/store/postgres.h"
#include "server/store/sqlite.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { CELL_SIZE = 4096, USAGE_WIDTH = 24 };

static const AdminAction *const lists[] = {user_actions, report_actions};

bool admin_run(Database *database, Query *query, Error *error) {
    if (!query || query->parameters.strings.failed)
        return FAIL_NO_MEMORY(error);
    if (!database_run_batch(database, query)) {
        Query *doubtful = NULL;
        database_give_up(database, &doubtful);
        return FAIL(error, "store-down", "the database did not say whether it was done: %s",
                    database->trouble);
    }
    return query->result == STORE_OK ||
           FAIL(error, "store-down", "nothing was done: %s", database->trouble);
}

bool admin_find_user(Database *database, const char *name, User *user, Error *error) {
    Query *query = query_create(NULL);
    char id[SECRET_SIZE + 1];
    copy_printable(id, sizeof id, name);
    sql_add(query, "SELECT " USER_COLUMNS " FROM users WHERE id = $1 AND account <> $2", "ti", id,
            ACCOUNT_ERASED);
    user_find(query, name);
    bool read = admin_run(database, query, error);
    *user = (User){0};
    for (int step = 0; read && step < query->step_count && !*user->id; step++) {
        Rows rows = query_rows(query, step);
        *user = rows_read_user(&rows);
    }
    query_destroy(query);
    return read && (*user->id || FAIL(error, "no-such-user", "nobody is called '%s'", name));
}

void admin_print_text(const char *before, const char *text) {
    char shown[CELL_SIZE];
    copy_printable(shown, sizeof shown, text);
    printf("%s%s", before, shown);
}

void admin_print_day(int64_t milliseconds) {
    char date[16] = "";
    struct tm day;
    time_t seconds = (time_t)(milliseconds / 1000);
    if (gmtime_r(&seconds, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    printf("\t%s", date);
}

static void print_help(void) {
    puts("Usage: waggle admin ACTION [--data DIR | --database URL]\n"
         "Look after a server's users, whether or not it is running. A USER is a name or an id.\n");
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const AdminAction *action = lists[i]; action->name; action++)
            printf("  %s %-*s %s\n", action->name, USAGE_WIDTH - (int)strlen(action->name),
                   action->operands, action->summary);
    puts("\n  --data DIR                the server's folder (default ~/.local/share/waggle)\n"
         "  --database URL            its PostgreSQL database");
}

static const AdminAction *find_action(const char *name) {
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const AdminAction *action = lists[i]; action->name; action++)
            if (strcmp(name, action->name) == 0)
                return action;
    return NULL;
}

static int act(const AdminAction *action, char **operands, const char *folder,
               const char *address) {
    Error error;
    Database *database = NULL;
    if (!secrets_init())
        (void)FAIL_NO_MEMORY(&error);
    else
        database = *address ? postgres_open(address, &error) : sqlite_visit(folder, &error);
    bool done = database && action->run(database, operands, &error);
    if (database)
        database->driver->close(database);
    if (!done)
        complain("%s", error.text);
    return done ? EXIT_DONE : EXIT_FAILED;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"data", required_argument, NULL, 'd'},
                                          {"database", required_argument, NULL, 'D'},
                                          HELP_FLAG,
                                          {0}};
    char default_folder[PATH_MAX];
    char address[DATABASE_URL_SIZE] = "";
    const char *folder = default_folder;
    int status = -1;
    name_default_folder(default_folder);
    for (int letter;
         status < 0 && (letter = next_flag(&admin_command, count, arguments, flags, &status)) >= 0;)
        status = letter == 'd' ? take_data_folder(&admin_command, &folder)
                               : take_database(&admin_command, address);
    if (status >= 0)
        return status;
    if (optind == count)
        return usage_error(&admin_command, "name an action, such as list");
    const AdminAction *action = find_action(arguments[optind]);
    int given = count - optind - 1;
    if (!action)
        return usage_error(&admin_command, "there is no action '%s'", arguments[optind]);
    if (given < action->least || given > action->most)
        return usage_error(&admin_command, "write: waggle admin %s %s", action->name,
                           action->operands);
    return act(action, arguments + optind + 1, folder, address);
}

const Command admin_command = {"admin", "look after a server's users", print_help, run};
