/* Limits on guessing passwords. A browser that has been signed in to the account is `known`, and
 * has tries of its own that no stranger can use up. */
#pragma once

#include "play/secrets.h"
#include "service/call.h"

typedef struct {
    char name[HASH_SIZE]; /* a hash of its key, whether or not anybody has it */
    bool known;
    bool besieged; /* the name has had too many wrong tries, from all addresses together */
} Try;

/* Counts a try at a name's password, or fails with `too-many-tries`. */
bool try_begin(Call *call, const char *name, bool known, Try *try);

/* A right one does not count. */
void try_forgive(Call *call, const Try *try);
