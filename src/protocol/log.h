/* The plies of a table that everyone may know of, kept as JSON so that none is written twice. */
#pragma once

#include "play/play.h"

typedef struct {
    int ply;
    size_t end; /* of its JSON in the log's text */
} LogEntry;

/* Starts as all zeros. */
typedef struct {
    Text text;
    LogEntry *entries;
    int count, capacity;
} Log;

void log_destroy(Log *log);

/* As `play_apply`, and keeps the log in step. */
bool log_apply(Log *log, Play *play, const Event *event, Error *error);

/* Adds the field `log`, with the entries after the first `from`. */
void write_log(const Log *log, int from, Json *json);
