/* The properties of a BoardSpace file that describe the game. */
#pragma once

#include "records/record.h"

/* Takes one such property; those that it does not know are skipped. */
bool sgf_take_header(Record *record, const char *key, const char *value, Error *error);

/* Takes a `P0` or `P1` property that is not an action, such as `id "name"`. */
bool sgf_take_player(Record *record, int seat, const char *value, Error *error);

/* Once the game is read: exchanges the players' tags if P1 played White, and if no action ended the
 * game, takes its result from the RE sentence, which stood on `result_line`. */
bool sgf_settle_header(Record *record, bool swapped, int result_line, Error *error);
