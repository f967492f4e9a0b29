/* What crosses between the public header and the rest: arguments, errors and text. */
#pragma once

#include "core/game.h"

#include <waggle/waggle.h>

/* Checks that a pointer is not NULL, and else names it. */
#define GIVEN(pointer, why) ((pointer) || FAIL(why, "bad-argument", "%s is NULL", #pointer))

/* Tells the caller why, if it asked. */
void api_report(WaggleError *error, const Error *why);

/* As `api_report`, and the failure of a function of that type. */
static inline bool api_false(WaggleError *error, const Error *why) {
    api_report(error, why);
    return false;
}
static inline int api_minus_one(WaggleError *error, const Error *why) {
    api_report(error, why);
    return -1;
}
static inline void *api_null(WaggleError *error, const Error *why) {
    api_report(error, why);
    return NULL;
}

/* Copies a string out as snprintf would. */
int api_give_string(const char *string, char *text, size_t size, WaggleError *error);

/* Likewise for a text that may be incomplete, which it destroys. */
int api_give_text(Text *whole, char *text, size_t size, WaggleError *error);
