/* Reads a file that is in memory, and can take it up again between two of its games. */
#pragma once

#include "records/reader.h"

enum { BOOKMARK_LINE_MAX = 256 };

/* All zeros is the start of the file. */
typedef struct {
    int games;     /* good and bad, before it */
    size_t offset; /* of the first byte that has not been decoded */
    char line[BOOKMARK_LINE_MAX];
    size_t column;
    int line_number, unit_size;
    bool big_endian, after_return;
    RecordFormat format;
} Bookmark;

/* It must stay where it is once it has been opened. */
typedef struct {
    Reader reader;
    Bytes rest;
    size_t size;
    int games;
} Book;

void book_open(Book *book, Bytes file, const Bookmark *mark);
void book_close(Book *book);

/* As `reader_next`. The reader's `first_line` is then where the game or the stray text began. */
ReadResult book_next(Book *book, Record *record, ReadError *error);

/* How many bytes have been decoded. */
size_t book_offset(const Book *book);

/* False where no mark can be made: at the end, and within a long line. */
bool book_mark(const Book *book, Bookmark *mark);
