#include "cli/cli.h"
#include "cli/data_folder.h"
#include "server/store/sqlite.h"

#include <stdio.h>

static void print_help(void) {
    puts("Usage: waggle backup FILE [--data DIR]\n"
         "Copy a server's database to FILE, as it is at one moment. Play may go on meanwhile.\n\n"
         "  --data DIR   the server's folder (default ~/.local/share/waggle)");
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"data", required_argument, NULL, 'd'}, HELP_FLAG, {0}};
    char default_folder[PATH_MAX];
    const char *folder = default_folder;
    int status = -1;
    name_default_folder(default_folder);
    while (next_flag(&backup_command, count, arguments, flags, &status) >= 0)
        folder = optarg;
    if (status >= 0)
        return status;
    if (optind != count - 1 || !*arguments[optind] || !*folder)
        return usage_error(&backup_command, "name one file to write");
    Error error;
    if (sqlite_backup(folder, arguments[optind], &error))
        return EXIT_DONE;
    complain("%s", error.text);
    return EXIT_FAILED;
}

const Command backup_command = {"backup", "copy a server's database", print_help, run};
