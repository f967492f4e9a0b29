/* The keys of a game's positions, from its first to its last. The game must have `position_key`. */
#pragma once

#include "records/record.h"

/* Starts as all zeros. Each function that fills one replaces what it held. */
typedef struct {
    uint64_t *keys;
    int count, capacity;
} Trail;

void trail_destroy(Trail *trail);

/* Follows a record's main line, or a table's log. */
bool trail_of_record(Trail *trail, const Record *record, Error *error);
bool trail_of_table(Trail *trail, const Table *table, Error *error);

/* As it is stored: 16 hexadecimal digits a key. */
void trail_write(const Trail *trail, Text *out);
bool trail_read(Trail *trail, const char *text, Error *error);

/* How many plies led to the first visit of a position, or -1. */
int trail_find(const Trail *trail, uint64_t key);
