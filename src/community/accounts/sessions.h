/* Who a connection is.
 *
 * A guest's id is worked out from their cookie, so they need no row until they store something. A
 * row in `users` with no session for that cookie means that it was signed out. The token of a
 * sign-in is marked, and is nobody's once its session has ended. */
#pragma once

#include "community/community.h"

#define FAIL_SIGNED_OUT(error) FAIL(error, "signed-out", "you are not signed in")
#define FAIL_BANNED(error) FAIL(error, "banned", "the host has banned this account")

/* Every socket that has a user follows it. */
#define TOPIC_SIGNED_IN "users"

/* The columns of `users` that `rows_read_user` takes. */
#define USER_COLUMNS "users.id, users.name, users.account, users.banned"

/* Each user's id begins so. The host types them, so none may begin like a flag. */
enum { USER_MARK = 'u' };

/* About what a guest's rows cost. */
enum { GUEST_BYTES = 400 };

User rows_read_user(Rows *rows);

/* Fails if the client's user could not be read, or its bearer token is nobody's. */
bool session_check(Call *call);

void guest_make_token(const Service *service, char token[SECRET_SIZE]);

/* Adds what gives the client's user a row, if they may have none. */
void guest_keep(const Client *client, Query *query);

/* Adds a session, and gives its token. A user who has too many loses the longest unused. */
void session_add(Call *call, Query *query, const char *user, const char *device,
                 char token[SECRET_SIZE]);

/* Has the response set the cookie. */
void session_set_cookie(Call *call, const char token[SECRET_SIZE]);

/* Reads a socket's session again, and hangs up if that has ended. */
void session_refresh(Client *client);
