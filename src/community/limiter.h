/* Limits how often something is done, for each key: a user, an address, or both. Each node counts
 * by itself. */
#pragma once

#include "service/call.h"

/* So many at once, which come back evenly over so many seconds. Known by its address. */
typedef struct {
    int burst, seconds;
} Limit;

/* Counts one more; or, past the limit, is false and counts nothing. */
bool limit_take(Service *service, const Limit *limit, const char *key);

/* Gives one back. */
void limit_refund(Service *service, const Limit *limit, const char *key);

/* As `limit_take`, failing with `too-fast`. */
bool limit_charge(Call *call, const Limit *limit, const char *key);
