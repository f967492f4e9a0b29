/* The SQL of the service's statements, in one text for SQLite and PostgreSQL. */
#pragma once

#include "service/statements.h"

extern const char *const statement_texts[STATEMENTS];

/* The part of the migration from schema 2 to 3 that concerns analyses and reviews. SQLite only. */
extern const char analyses_to_schema_3[];
