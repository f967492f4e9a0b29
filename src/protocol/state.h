/* The JSON of a table. */
#pragma once

#include "play/view.h"

/* Adds all of a `state` but its log. Only the viewer's view and moves touch anything hidden.
 * `moves` is scratch. */
void write_state(const Play *play, const View *view, int spectators, MoveList *moves, Json *json);

/* A whole object, as `list` gives it. */
void write_summary(const Play *play, Json *json);

/* The field `clock`, from the two numbers of a table's settings. */
void write_clock(int initial, int increment, Json *json);
