/* Writes records. */
#pragma once

#include "records/record.h"

/* Our PGN; for Hive, in Mzinga's form. Mzinga and hivegame.com read it without `variations`. */
void record_write_pgn(const Record *record, bool variations, Text *out);

/* A Hive game's main line as a GameString, on one line. */
bool record_write_gamestring(const Record *record, Text *out, Error *error);
