/* Tells a mistyped ply, which must be reported, from a title or a remark, which need not. */
#pragma once

#include <stdbool.h>

typedef enum {
    UNLIKE_PLY,   /* Club night, round 2 */
    MENTIONS_PLY, /* better was wQ -wS1 */
    LIKE_PLY,     /* wQ openings */
    PLAINLY_PLY   /* Q -wS1 */
} Likeness;

/* Judges the start of a text by the notation of every game. Numbers and comments do not count, and
 * of parts between semicolons, the most like a ply does. */
Likeness ply_likeness(const char *text);

/* Whether two words are the same in any case, but for one letter changed, added, left out or
 * exchanged with the next. */
bool is_nearly_word(const char *word, const char *wanted);
