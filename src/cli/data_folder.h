/* Where a server keeps its games: --data and --database. */
#pragma once

#include "cli/cli.h"

#include <limits.h>

enum { DATABASE_URL_SIZE = 4096 };

void name_default_folder(char folder[PATH_MAX]);

/* Each takes `optarg`, and gives -1 or an exit status. A database's address may hold a password, so
 * it is wiped from the arguments that `ps` shows. */
int take_data_folder(const Command *command, const char **folder);
int take_database(const Command *command, char address[DATABASE_URL_SIZE]);
