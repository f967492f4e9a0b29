/* The JSON of evaluations and reviews. Each function adds fields to an open object, and a table
 * stands before the move in question. */
#pragma once

#include "study/review.h"

void write_opinion(const Table *table, int seat, const Opinion *opinion, Json *json);
void write_judgement(const Table *table, int seat, const Judgement *judgement, Json *json);
void write_reviewed_ply(const Table *table, const ReviewedPly *ply, const char *node, Json *json);
void write_reviewed_seats(const Review *review, int seats, Json *json);
