#include "cli/data_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void name_default_folder(char folder[PATH_MAX]) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && *data == '/')
        snprintf(folder, PATH_MAX, "%s/waggle", data);
    else
        snprintf(folder, PATH_MAX, "%s/.local/share/waggle", home && *home ? home : ".");
}

int take_data_folder(const Command *command, const char **folder) {
    *folder = optarg;
    if (strstr(optarg, "://"))
        return usage_error(command, "--data takes a folder, and not a database's address");
    return *optarg ? -1 : usage_error(command, "--data needs a value");
}

int take_database(const Command *command, char address[DATABASE_URL_SIZE]) {
    size_t length = strlen(optarg);
    snprintf(address, DATABASE_URL_SIZE, "%s", optarg);
    memset(optarg, 'x', length);
    if (length && length < DATABASE_URL_SIZE)
        return -1;
    return usage_error(command, "--database takes the URL of a PostgreSQL database");
}
