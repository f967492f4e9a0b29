/* The tables that both stores have. PostgreSQL has a few more of its own, named waggle_... */
#pragma once

#include "server/store/database.h"

enum { SCHEMA_VERSION = 3 };

/* Runs the steps from a version to SCHEMA_VERSION, in the transaction that is open. */
StoreResult schema_apply(Database *database, int version);
