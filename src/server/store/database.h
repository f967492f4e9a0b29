/* The SQLite database. This is all that another kind of database would have to provide. Its calls
 * block, and belong to one thread at a time. */
#pragma once

#include "server/store/rows.h"

typedef struct Database Database;

/* Makes the folder if need be, and locks it. Refuses one that is in use, or from a newer Waggle. */
Database *database_open(const char *folder, Error *error);
void database_close(Database *database);

/* Changes are made between these two, and are on disk once `commit` is true. If `keep` is false, or
 * the commit fails, none of them is made. */
bool database_begin(Database *database);
bool database_commit(Database *database, bool keep);

bool database_add_table(Database *database, const TableRow *row);
bool database_add_events(Database *database, const char *id, int first, const Events *events);
bool database_set_summary(Database *database, const char *id, const char *summary);

/* Reads the table whose id is in the row. */
bool database_load(Database *database, TableRow *row, Events *events, Error *error);

/* Appends a table's summary, if it has one. */
void database_summary(Database *database, const char *id, Text *out);

#define FAIL_DAMAGED_ANALYSIS(error, why) \
    FAIL(error, "damaged-analysis", "this analysis cannot be read: %s", why)

/* Adds or replaces an analysis. */
bool database_put_analysis(Database *database, const AnalysisRow *row, const char *summary,
                           const char *record);

/* Reads the analysis whose id is in the row, and appends its record. */
bool database_load_analysis(Database *database, AnalysisRow *row, Text *record, Error *error);
void database_analysis_summary(Database *database, const char *id, Text *out);

/* A review is kept under a hash of the game that it judged. Reading appends it, if there is one. */
bool database_put_review(Database *database, const char *game_hash, const char *review);
void database_review(Database *database, const char *game_hash, Text *out);

/* What last went wrong. */
const char *database_trouble(const Database *database);
