/* GameStrings: a Hive game on one line, as `Base+M;InProgress;Black[1];wS1`. A game from a position
 * has its HOP in place of the type, which is our own addition. */
#pragma once

#include "games/hive/layout.h"

enum { HIVE_FIELD_MAX = 100 };

typedef struct {
    HiveType type;
    HiveLayout start;                 /* for `hive_state_lay_out` */
    char position[POSITION_TEXT_MAX]; /* the HOP; empty for the usual start */
    Set winners;                      /* as the State field has them */
    const char *moves;                /* the rest of the text, for `hive_next_field` */
} HiveHeader;

/* Reads a GameString's type or HOP, and its State and Turn if it has them. */
bool hive_parse_header(const char *text, HiveHeader *header, Error *error);

/* Copies out the next field, without the spaces round it. False at the end. */
bool hive_next_field(const char **at, char field[HIVE_FIELD_MAX]);

void hive_format_header(HiveType type, Set winners, int plies, Text *out);
void hive_format_position_header(const char *hop, Set winners, int plies, Text *out);

/* A result as UHP names it, and back; PGN's `1-0`, `0-1` and `1/2-1/2` are read too. */
const char *hive_result_name(Set winners, int plies);
bool hive_parse_result(const char *text, Set *winners);
