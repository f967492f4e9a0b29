/* Moves a host from SQLite to PostgreSQL. */
#pragma once

#include "core/message.h"

#include <stdint.h>

typedef void TableCopied(const char *table, int64_t rows);

/* Copies every table of a folder that no server is using into a database that has no rows, and
 * reads each back to check it. Either all is copied, or nothing. */
bool transfer_to_postgres(const char *folder, const char *address, TableCopied *copied,
                          Error *error);
