/* Reads the games of a file one by one, whatever their format. */
#pragma once

#include "records/record.h"
#include "records/source.h"

enum { WRITTEN_MOVE_MAX = 100 };

/* Why a game was refused, and where. */
typedef struct {
    int line;
    int ply;                     /* 0 outside the moves */
    char move[WRITTEN_MOVE_MAX]; /* as written, but safe to print */
    Error why;
} ReadError;

typedef enum { READ_GAME, READ_ERROR, READ_END } ReadResult;

typedef enum { FORMAT_NONE, FORMAT_PGN, FORMAT_SGF, FORMAT_GAMESTRING } RecordFormat;

typedef struct {
    Source source;
    RecordFormat format; /* of the last game, good or bad */
    int first_line;      /* likewise */
    bool gave_up;
} Reader;

void reader_init(Reader *reader, Input input);
void reader_destroy(Reader *reader);

/* Reads the next game into `record`, in place of what it held. After a bad game, reading goes on
 * with the one after it. A file without a game is an error. */
ReadResult reader_next(Reader *reader, Record *record, ReadError *error);

/* `file:line: ply 20, p1 535@9,9: why`, with no line break. */
void read_error_format(const char *file, const ReadError *error, Text *out);
