/* The JSON that the server sends, as docs/protocol.md describes it. */
#pragma once

#include "server/room.h"

void write_hello(Text *out);

/* The state as one client may know it, with the part of the log that it has not had. */
void write_state(Client *client, Text *out);
void write_summary(const Room *room, Json *json);

/* These add fields to an open object. */
void write_view(const Game *game, const State *state, int viewer, Json *json);
void write_move(const Game *game, const State *state, Ply ply, Json *json);
void write_outcome(Ply ply, int number, const Report *report, Json *json);

extern const char *const status_names[];
extern const char *const offer_names[];
