/* The readers of each format. One starts where its `begins` is true, and whatever it finds, leaves
 * the source after that game. */
#pragma once

#include "records/reader.h"

bool pgn_begins(const char *line);
bool pgn_is_tag(const char *line);
bool pgn_is_quoted_tag(const char *line);
bool pgn_read(Source *source, Record *record, ReadError *error);

/* pgn_tags.c: reads the tags, sets the record up from them, and copies out the Result's text. */
bool pgn_read_tags(Source *source, Record *record, char result[WRITTEN_MOVE_MAX], ReadError *error);

/* Whether a line is the tag that names a game, which no comment may run past. */
bool pgn_is_game_tag(const char *line);

/* Whether a key reads back as it is, and is none of those that a record's own fields fill. */
bool pgn_is_free_key(const char *key);

/* The marks of PGN's glyphs 1 to 6. */
enum { PGN_NAMED_GLYPHS = 6 };
extern const char *const pgn_glyph_marks[PGN_NAMED_GLYPHS + 1];

bool sgf_begins(const char *line);
bool sgf_read(Source *source, Record *record, ReadError *error);

bool gamestring_begins(const char *line);
bool gamestring_read(Source *source, Record *record, ReadError *error);

/* Whether a line that begins like a GameString, such as `Base+MLP`, has no more of one. */
bool gamestring_may_be_title(const char *line);

/* Notes where an error lies. False, so that a reader can return it. */
bool read_error_place(ReadError *error, int line, int ply, const char *move);

/* The format of the game that a line begins, if any. */
RecordFormat format_begun_by(const char *line);

/* A line that begins with `#`, `%` or `//`, which is skipped. */
bool is_remark(const char *line);
