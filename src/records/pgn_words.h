/* The words of PGN: numbers, plies, comments and results. */
#pragma once

#include "core/game.h"
#include "records/source.h"

/* What may follow a ply on its line, besides the next ply's number and a result. */
#define PGN_PLY_ENDS "{();!?$"

/* Reads `12.` or `12...`. */
bool pgn_scan_number(const char **at);

/* Reads a ply's number, which at the start of a ply may lack its full stop. */
bool pgn_scan_leading_number(const char **at, int *number);

/* Whether the first word is an actor, a piece or `pass`. */
bool pgn_begins_with_move(const char *text);

/* Whether a text is in the game's notation, however illegal the ply would be. */
bool pgn_is_spelt_as_ply(const Game *game, const State *state, const char *text);

/* Reads from a `{` to its `}`, over any lines. */
bool pgn_read_comment(Source *source, Text *text, Error *error);

/* The length of the result that a text begins with, as a word of its own; or 0. */
size_t pgn_result_length(const char *text);
