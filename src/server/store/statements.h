/* The SQL of each of the service's statements. */
#pragma once

#include "service/statements.h"

#include <stdbool.h>

/* With `shared`, for a database that several nodes use; the rest is one text for both. */
const char *statement_sql(Statement statement, bool shared);

/* The highest $N in it. */
int statement_parameters(Statement statement);
