/* The referee that every reader uses: a place in a record's tree, and the game's state there. */
#pragma once

#include "records/record.h"

enum { CURSOR_ALIASES = 32 };

typedef struct {
    Record *record;
    State *state;
    int node;
    int plies;
    uint8_t aliases[CURSOR_ALIASES]; /* a dialect's note of what the record calls each piece */
} Cursor;

/* The first state of a record, under the rules for loading; the caller frees it. */
State *record_first_state(const Record *record, Error *error);

/* The same, at the end of its main line. */
State *record_last_state(const Record *record, Error *error);

/* Starts at the root of a record whose setup is known. */
bool cursor_init(Cursor *cursor, Record *record, Error *error);
bool cursor_copy(Cursor *copy, const Cursor *cursor, Error *error);
void cursor_destroy(Cursor *cursor);

/* Reads and checks a ply, and adds it after the cursor's node. Returns the new node, or 0. */
int cursor_add_text(Cursor *cursor, const char *text, Error *error);
int cursor_add_ply(Cursor *cursor, Ply ply, Error *error);

/* Moves on to a node that was just added. */
void cursor_advance(Cursor *cursor, int node);

/* Checks a ply, adds it and moves on to it. */
bool cursor_play(Cursor *cursor, Ply ply, Error *error);

/* Counts the main line, and settles the result: the board's first, and then what was declared. */
bool record_conclude(Record *record, Error *error);
