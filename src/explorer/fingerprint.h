/* Tells whether two records are of the same game, whatever their formats. */
#pragma once

#include "records/record.h"

/* A hash of the game and its type, the players, date, round, result and main line. Comments and
 * variations do not count. It is stored, so it must never change. */
uint64_t record_fingerprint(const Record *record);
