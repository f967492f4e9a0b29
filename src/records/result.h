/* What a file says of its game's result. None of it is dropped without a warning. */
#pragma once

#include "records/record.h"

/* Takes a Result tag, or a result after the moves. In our own form it counts only with a
 * Termination tag to say why. */
bool result_take(Record *record, const char *text, int line, Error *error);

/* Once the record is concluded, warns of a result that was not read or is not the game's. */
bool result_settle(Record *record, Error *error);

/* The warnings, for a reader that finds the fault itself. */
void result_warn_differs(Record *record, int line);
void result_warn_unread(Record *record, const char *text, int line);
