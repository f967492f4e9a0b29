#include "api/boundary.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)WAGGLE_NOBODY == NO_SEAT && (int)WAGGLE_BAG == ACTOR_BAG &&
                   (int)WAGGLE_CLOCK == ACTOR_CLOCK,
               "actors cross as they are");
_Static_assert((int)WAGGLE_MOVES_MAX >= MOVES_MAX && (int)WAGGLE_MOVE_TEXT_MAX >= MOVE_TEXT_MAX,
               "callers have room for every move");

void api_report(WaggleError *error, const Error *why) {
    if (!error)
        return;
    snprintf(error->code, sizeof error->code, "%s", why->code);
    snprintf(error->message, sizeof error->message, "%s", why->text);
    error->line = error->ply = 0;
}

int api_give_string(const char *string, char *text, size_t size, WaggleError *error) {
    Error why;
    size_t length = strlen(string);
    if (!size)
        return (int)length;
    if (!GIVEN(text, &why))
        return api_minus_one(error, &why);
    size_t kept = length < size ? length : size - 1;
    memcpy(text, string, kept);
    text[kept] = '\0';
    return (int)length;
}

int api_give_text(Text *whole, char *text, size_t size, WaggleError *error) {
    Error why;
    bool complete = (!whole->failed && whole->length <= INT32_MAX) || FAIL_NO_MEMORY(&why);
    int length = complete ? api_give_string(text_string(whole), text, size, error)
                          : api_minus_one(error, &why);
    text_destroy(whole);
    return length;
}
