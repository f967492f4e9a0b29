/* BoardSpace's actions, which record every click, as Hive plies. */
#pragma once

#include "records/hive/dialect.h"
#include "records/reader.h"

typedef enum {
    PENDING_NONE,
    PENDING_DROP,
    PENDING_PASS,
    PENDING_RESIGN,
    PENDING_DRAW,
    PENDING_TALK
} PendingKind;

/* What a player has done but not yet confirmed. */
typedef struct {
    PendingKind kind;
    int seat;
    int piece;     /* as written */
    Hex place;     /* on BoardSpace's grid, in our axes */
    bool may_wrap; /* it would fit on an older board */
    int line;
    char text[WRITTEN_MOVE_MAX];
} Pending;

/* One line of play through the tree. */
typedef struct {
    Cursor cursor;
    Pending pending;
    Hex first_place;
    int white_seat;
    bool may_swap;
    bool editing;
    Set winners; /* colours, by a resignation, the clock or agreement */
    const char *termination;
} SgfPlay;

/* Whether a text begins with a verb that we know, or with an index and one. */
bool sgf_is_action(const char *text);

/* Takes the value of a `P0` or `P1` property that is an action. */
bool sgf_act(SgfPlay *play, int seat, const char *action, int line, ReadError *error);

/* A file may end before a resignation or a draw is confirmed. */
void sgf_finish(SgfPlay *play);
