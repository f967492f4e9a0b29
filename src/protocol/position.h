/* The JSON of positions and moves. Each function adds fields to an open object. */
#pragma once

#include "table/table.h"

void write_view(const Game *game, const State *state, int viewer, Json *json);
void write_move(const Game *game, const State *state, Ply ply, Json *json);
void write_options(const Setup *setup, Json *json);

/* The table's position as text, if its game has a notation for that. */
void write_notation(const char *key, const Table *table, PositionStyle style, Json *json);
void write_actors(Turn turn, Json *json);
void write_numbers(const char *key, const int numbers[], int count, Json *json);

/* The seat's legal moves, or none for SPECTATOR. `moves` is scratch. */
void write_legal_moves(const Table *table, int seat, MoveList *moves, Json *json);

/* A position at no table, as `viewer` sees it; or with NO_SEAT, the first seat that may act. */
void write_position(const Table *table, int viewer, MoveList *moves, Json *json);

/* What a log entry has besides its move: the ply's number, its actor, and what it scored. */
void write_outcome(Ply ply, int number, const Report *report, Json *json);

/* Writes `log`: what each of a table's plies did, from the place `first` on, but for the bag's. */
void write_table_log(const Table *table, int first, Json *json);

/* Plays a checked ply, and writes the fields of its log entry. */
bool play_and_write(Table *table, Ply ply, Json *json, Error *error);
