/* Reading the files that a command is given. `-` is standard input, and an encoding of NULL is
 * UTF-8. */
#pragma once

#include "records/reader.h"

/* What to do with each game. `on_error` may be NULL, to complain. `on_game` may fail with a reason.
 */
typedef struct {
    bool (*on_game)(void *context, const char *path, Record *record, RecordFormat format,
                    Error *error);
    void (*on_error)(void *context, const char *path, const ReadError *error);
    void *context;
} RecordVisitor;

/* Goes through all the games of a file, the bad ones too. True if there was none of those. A good
 * game's warnings go to standard error. */
bool visit_records(const char *path, const char *encoding, const RecordVisitor *visitor);

/* The same for any input, which sets `*failure` to the reason if it cannot be read. */
bool visit_input(const char *path, Input input, const char *const *failure,
                 const RecordVisitor *visitor);

/* Reads a Honeycombs tile file as an option's value, or complains. */
bool read_tile_file(const char *path, const char *encoding, Text *value);

void complain_of_file(const char *path, const ReadError *error);
