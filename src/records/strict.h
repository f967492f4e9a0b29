/* Records are read under looser rules than games are played by. This bridges the two. */
#pragma once

#include "records/record.h"

/* As `record_to_table`, but every ply is legal under the table's own setup. So a Hive game that
 * went on through a repetition is set up without the repetition draw. */
bool record_to_strict_table(const Record *record, Table *table, Error *error);
