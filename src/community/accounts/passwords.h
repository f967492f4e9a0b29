/* Argon2id, which takes a worker's time and never the loop's. */
#pragma once

#include "service/call.h"

enum { PASSWORD_HASH_SIZE = 128 };

/* Whether it may be somebody's new password. */
bool password_check(const char *password, Error *error);

/* On any thread. False when memory runs out. */
bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE]);

typedef struct {
    const char *guess; /* to hold against `hash`, or NULL */
    const char *fresh; /* to be hashed if any guess is right, or NULL */
    char hash[PASSWORD_HASH_SIZE];
    char fresh_hash[PASSWORD_HASH_SIZE];
    bool right;
} PasswordWork;

/* Does the work, which must last as long as the call, and then runs `then`. An empty `hash`
 * matches nothing, and takes as long as any other. It is for a handler to return. */
bool password_submit(Call *call, PasswordWork *work, Handler *then);
