/* The referee that every reader uses: a place in a record's tree, and the game's state there.
 *
 * Hive records come from many programs, so here a queen may open, pieces may enter in any order,
 * a forced pass may be left out, and play goes on through a repetition. */
#pragma once

#include "games/hive/hive.h"
#include "games/hive/notation.h"
#include "records/record.h"

typedef struct {
    Record *record;
    State *state;
    int node;
    int plies;
    HiveNames names;
} Cursor;

/* The first state of a record, under the rules for loading; the caller frees it. */
State *record_first_state(const Record *record, Error *error);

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
