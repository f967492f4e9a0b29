/* What `waggle review` prints of a finished review. Each is false when memory runs out. */
#pragma once

#include "study/review.h"

bool print_review(const char *path, const Record *record, const Review *review);
bool print_review_json(const char *path, const Record *record, const Review *review,
                       uint64_t nodes);
