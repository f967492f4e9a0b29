/* What annotating a record needs of a review, as a text that can be stored.
 *
 * Each judged move is a line, with a tab after each field: its ply, seat, verdict, whether to wait,
 * the two chances in thousandths, the best move, and the plies expected after that. */
#pragma once

#include "study/analysis.h"
#include "study/review.h"

/* Appends a move's line. `state` stands before it. */
void notes_add(const Game *game, const State *state, const ReviewedPly *ply, Text *notes);

/* Writes the notes into an analysis with the main line that they are of. */
bool notes_annotate(const char *notes, Analysis *analysis, Error *error);
