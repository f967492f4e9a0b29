/* Results as people write them: `1:0`, `White won`, `Bob resigns`, `Draw by agreement`. */
#pragma once

#include "records/record.h"

/* Reads a score of two players, such as `1-0` or `½-½`, if a text begins with one. */
bool result_scan_score(const char **at, Set *winners);

/* Reads a result that runs to the end of the text, or to a `{` or a `;`. Every word must be known,
 * so that nothing is guessed. A side's name is enough only if `name_will_do`. */
bool result_scan_words(const Record *record, const char **at, bool name_will_do, Set *winners);

/* Whether a text speaks of a result, though it may not be read as one. */
bool result_is_mentioned(const char *text);
