/* The words of PGN: numbers, plies, remarks and results. */
#pragma once

#include "core/game.h"

/* What may follow a ply on its line, besides the next ply's number and a result. */
#define PGN_PLY_ENDS "{();!?$"

/* Reads `12.` or `12...`. */
bool pgn_scan_number(const char **at);

/* Reads a ply's number, which at the start of a ply may lack its full stop. */
bool pgn_scan_leading_number(const char **at, int *number);

/* Whether the first word is an actor, a piece or `pass`. */
bool pgn_begins_with_move(const char *text);

/* What a game's layout says of a `;`: that it parts plies, or begins a remark as in chess. */
typedef enum { SEMICOLON_PARTS, SEMICOLON_UNSURE, SEMICOLON_REMARKS } SemicolonUse;

/* Whether the text after a `;` is a remark, and not the next ply. */
bool pgn_is_remark(const char *text, SemicolonUse use);

/* The length of the result that a text begins with, as a word of its own; or 0. */
size_t pgn_result_length(const char *text);
