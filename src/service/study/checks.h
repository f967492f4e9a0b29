/* Turns a request's fields into a game's terms, or fails with the cause. */
#pragma once

#include "protocol/request.h"
#include "table/table.h"

/* Sets a table up and plays a line on it. The caller destroys the table in any case. */
bool read_line_of_play(const char *game, int seats, TextMap options, TextList plies, Table *table,
                       Error *error);
bool play_plies(TextList plies, Table *table, Error *error);

/* Whether the field `key` is ABSENT, or one of the table's seats. */
bool check_seat(const Table *table, int seat, const char *key, Error *error);

bool check_analyst(const Game *game, Error *error);
