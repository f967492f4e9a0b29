/* The steps that the requests with a password or a new session share. */
#pragma once

#include "community/accounts/passwords.h"
#include "community/accounts/tries.h"
#include "community/accounts/users.h"

/* It is the call's `state`. */
typedef struct {
    User user;
    Try try;
    PasswordWork work;
    Handler *then;
    char ticket[HASH_SIZE];
    char token[SECRET_SIZE]; /* the new session's */
} SignIn;

/* NULL with the call's error set. Only HTTP can set the cookie, so a socket is refused. */
SignIn *sign_in_begin(Call *call);

/* Reads the user of that name, holds a guess against their password, and if it is right hashes any
 * `work.fresh` and runs `then`. */
bool sign_in_check(Call *call, const char *name, const char *guess, Handler *then);

/* Adds a check that the password is still the one that was read. */
void sign_in_require_password(const SignIn *sign_in, Query *query);

/* Puts a new recovery code in the answer, and gives its hash. */
void sign_in_make_recovery(Call *call, char hash[HASH_SIZE]);

/* Adds a session for the user in place of the caller's, and gives them what a guest had. Then it
 * runs the query, and answers with the name and the cookie. */
bool sign_in_finish(Call *call, Query *query, Handler *conflicted);

Handler refuse_password;
