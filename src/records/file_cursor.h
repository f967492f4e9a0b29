/* Reads a file that is in memory, and can take it up again between two of its games. */
#pragma once

#include "records/reader.h"

enum { BOOKMARK_LINE_MAX = 256 };

/* All zeros is the start of the file. Any other is good only with the encoding it was made with. */
typedef struct {
    int games;     /* good and bad, before it */
    size_t offset; /* in the decoded text */
    char line[BOOKMARK_LINE_MAX];
    size_t column;
    int line_number;
    bool is_utf8, after_return;
    RecordFormat format;
} Bookmark;

/* It must stay where it is once it has been opened. */
typedef struct {
    Reader reader;
    Bytes rest;
    size_t size;
    int games;
} FileCursor;

/* `encoding` is as in an Input, and may be NULL. */
void file_cursor_open(FileCursor *cursor, Bytes file, const char *encoding, const Bookmark *mark);
void file_cursor_close(FileCursor *cursor);

/* As `reader_next`. The reader's `first_line` is then where the game or the stray text began. */
ReadResult file_cursor_next(FileCursor *cursor, Record *record, ReadError *error);

/* The offset that a mark made here would have; and about how much has been read, from 0 to 1. */
size_t file_cursor_offset(const FileCursor *cursor);
double file_cursor_fraction(const FileCursor *cursor);

/* False where no mark can be made: at the end, within a long line, and before a bad one. */
bool file_cursor_mark(const FileCursor *cursor, Bookmark *mark);
