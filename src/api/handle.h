/* What a WaggleGame is, and what each kind of one allows. */
#pragma once

#include "api/boundary.h"
#include "table/table.h"

typedef enum { HANDLE_WHOLE, HANDLE_VIEW, HANDLE_SAMPLE } HandleKind;

/* A log would tell the hidden tiles. So the table of a view or a sample counts its plies, but has
 * none of them in its log. */
struct WaggleGame {
    Table table;
    HandleKind kind;
    int viewer; /* of a view */
};

/* A game at its start; or NULL. */
WaggleGame *handle_new(const Setup *setup, Error *error);

/* Copies all but the log, and the kind. */
bool handle_copy_position(WaggleGame *to, const WaggleGame *from, Error *error);

bool same_setup(const Setup *a, const Setup *b);

/* These checks all refuse a NULL game. */
bool handle_is_playable(const WaggleGame *game, Error *error);
bool handle_has_history(const WaggleGame *game, Error *error);

/* That the actor is one of this game's, and that its tiles are not concealed. */
bool handle_knows_actor(const WaggleGame *game, int actor, Error *error);

/* Likewise for a seat, or SPECTATOR. */
bool handle_knows_viewer(const WaggleGame *game, int viewer, Error *error);
