#include "cli/cli.h"
#include "cli/data_folder.h"
#include "server/store/transfer.h"

#include <inttypes.h>
#include <stdio.h>

static void print_help(void) {
    puts("Usage: waggle migrate --database URL [--data DIR]\n"
         "Copy a stopped server's games into an empty PostgreSQL database, and check the copy.\n\n"
         "  --database URL   as postgresql://USER@HOST/NAME; the password may be in PGPASSWORD\n"
         "  --data DIR       the server's folder (default ~/.local/share/waggle)");
}

static void print_table(const char *table, int64_t rows) {
    printf("%12" PRId64 " %s\n", rows, table);
    fflush(stdout);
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
    for (int letter; status < 0 &&
                     (letter = next_flag(&migrate_command, count, arguments, flags, &status)) >= 0;)
        status = letter == 'd' ? take_data_folder(&migrate_command, &folder)
                               : take_database(&migrate_command, address);
    if (status >= 0)
        return status;
    if (optind < count || !*address)
        return usage_error(&migrate_command, "name the database to fill, with --database");
    Error error;
    if (!transfer_to_postgres(folder, address, print_table, &error)) {
        complain("%s", error.text);
        return EXIT_FAILED;
    }
    puts("All these rows are copied and checked. Now serve with --database.");
    return EXIT_DONE;
}

const Command migrate_command = {"migrate", "move a server's games to PostgreSQL", print_help, run};
