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
void write_options(const Setup *setup, Json *json);
void write_actors(Turn turn, Json *json);

/* The seat's legal moves, or none for SPECTATOR. `moves` is scratch. */
void write_legal_moves(const Table *table, int seat, MoveList *moves, Json *json);

/* A position outside any room, as `viewer` sees it; or with NO_SEAT, the first seat that may act.
 */
void write_position(const Table *table, int viewer, MoveList *moves, Json *json);

/* Plays a checked ply, and writes the fields of its log entry. `round_over` may be NULL. */
bool play_and_write(Table *table, Ply ply, bool *round_over, Json *json, Error *error);

extern const char *const status_names[];
extern const char *const offer_names[];
