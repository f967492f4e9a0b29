/* The file that keeps a match's games. Each is added as it ends, and two blank lines close it, so a
 * game that a crash cut short can be told from a whole one. */
#pragma once

#include "arena/match_record.h"
#include "arena/results.h"
#include "records/reader.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    const Match *match;
    const char *path;
    FILE *file;
    int games; /* that it held when it was opened */
} Journal;

/* Creates the file, or adds its games to the results. It refuses, and leaves alone, a file that
 * holds anything but this shard of this match. Close it even then. */
bool journal_open(Journal *journal, const char *path, const Match *match, Results *results,
                  ReadError *error);
bool journal_add(Journal *journal, const PlayedGame *game, Error *error);
void journal_close(Journal *journal);

/* `on_game` may change the record, or take it and leave zeros. */
typedef struct {
    bool (*on_game)(void *context, Record *record, const SavedGame *saved, Error *error);
    void *context;
} JournalVisitor;

/* Goes through the whole games of a file, and gives their length in bytes. */
bool journal_read(FILE *file, const JournalVisitor *visitor, off_t *length, ReadError *error);

/* Appends a record as a journal holds it. */
void journal_format(const Record *record, Text *out);
