/* What can be done to a user, by themselves or by the host. Each function adds statements to a
 * query, which may be NULL. Whoever runs it also sends the notice TOPIC_USER, so that open sockets
 * and the tables in memory follow. */
#pragma once

#include "community/accounts/sessions.h"

/* The notices of this feature. The text of each is an id. */
#define TOPIC_USER "user"     /* its name, standing, sessions or belongings have changed */
#define TOPIC_ERASED "erased" /* as above, and the name has gone from others' analyses */
#define TOPIC_MERGED "merged" /* a guest has become part of another user */
#define TOPIC_TABLE "table"   /* its people have changed, or it has gone */
#define TOPIC_ANALYSIS "analysis"

/* A statement that keeps other changes to the user $1 waiting until the query is over. */
#define SQL_LOCK_USER "UPDATE users SET seen = seen WHERE id = $1"

/* The read that `rows_read_user` takes, followed by the password's and the recovery code's hashes.
 */
void user_find(Query *query, const char *name);

/* Gives the user's places the name that `users` has. A guest's stay as they were typed. */
void user_name_places(Query *query, const char *user);

/* The query conflicts if the name is taken. */
void user_rename(Query *query, const char *user, const char *name);
void user_ban(Query *query, const char *user, bool banned);

void user_end_sessions(Query *query, const char *user);

/* Sets the hashes, of which `recovery` may be NULL, and ends every session. */
void user_set_password(Query *query, const char *user, const char *password, const char *recovery);

/* The tokens that devices hold for the user's seats and analyses stop working, as a device that is
 * signed out would otherwise still have them. */
void user_void_tokens(Query *query, const char *user);

/* Gives all that a guest has to another user. */
void user_merge(Query *query, const char *guest, const char *user);

/* Erases all but the row's id and the moves of their games, which they resign if need be. */
void user_erase(Query *query, const User *user);

/* Runs every feature's erasures. */
void user_erase_belongings(Query *query, const char *user);
