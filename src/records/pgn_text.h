/* Users' text in PGN's tags and comments. Mzinga escapes nothing, and Hive's moves are full of
 * backslashes; so a text is escaped only where it would not otherwise read back. */
#pragma once

#include "records/source.h"

/* Whether a text begins with a quotation mark, straight or curly. */
bool pgn_begins_with_quote(const char *text);

/* Reads a tag's value and its `]`. */
bool pgn_scan_value(const char **at, Text *value);
void pgn_write_tag(const char *key, const char *value, Text *out);

/* Reads from a `{` to its `}`, over any lines. */
bool pgn_read_comment(Source *source, Text *text, Error *error);
void pgn_write_comment(const char *text, Text *out);
