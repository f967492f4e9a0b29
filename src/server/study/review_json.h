/* The JSON of evaluations and reviews, as docs/study-protocol.md describes it. A review is stored
 * in the same form. */
#pragma once

#include "study/review.h"

/* These add fields to an open object. A table stands before the move in question. */
void write_opinion(const Table *table, int seat, const Opinion *opinion, Json *json);
void write_judgement(const Table *table, int seat, const Judgement *judgement, Json *json);
void write_reviewed_ply(const Table *table, const ReviewedPly *ply, const char *node, Json *json);
void write_reviewed_seats(const Review *review, int seats, Json *json);

/* Writes a stored review into the record that it judged. */
bool annotate_by_review(const char *review, Record *record, Error *error);
