/* Writes records. */
#pragma once

#include "records/record.h"

/* Our PGN; for Hive, in Mzinga's form. Without `variations` it is the main line, with no marks; and
 * for Hive, with no comments and a score for its result, so that both Mzinga and hivegame.com open
 * it. */
void record_write_pgn(const Record *record, bool variations, Text *out);

/* A Hive game's main line as a GameString, on one line. A game from a position has none. */
bool record_write_gamestring(const Record *record, Text *out, Error *error);

/* As `pgn`, `uhp`, or `hop` for the canonical text of the last position, on one line. */
bool record_write_as(const Record *record, const char *format, bool variations, Text *out,
                     Error *error);
