/* What the files of this feature share. */
#pragma once

#include "community/ratings/ratings.h"

/* The numbers are stored. */
typedef enum { RESULT_WIN, RESULT_DRAW, RESULT_LOSS, RESULTS } Result;

/* The id of the user whose name has that key. */
#define USER_NAMED(key) "(SELECT id FROM users WHERE name_key = " key ")"

/* This node's part in rating what has ended. */
typedef struct {
    bool running, again;
    int conflicts;
    Call *waiting, *served; /* for the next round, and for this one */
    int64_t lapsed_at;
} Rater;

/* rater.c: the feature's hooks. */
void queue_results(const TableChange *change);
void rater_notified(Service *service, const char *topic, const char *text);
int64_t rater_tick(Service *service, int64_t now);

/* Runs a handler once all that has ended by now is rated, or that has failed. It is true, for a
 * handler to return. */
bool rater_await(Call *call, Handler *then);

/* profiles.c */
Handler handle_user, handle_user_history, handle_user_rivals, handle_leaderboard;

/* A read whose first step finds the user of that name, and which later steps know by `key`. */
Query *profile_query(const char *name, char *key);
bool profile_was_found(Call *call, const Query *query);

/* games.c */
Handler handle_user_games, handle_user_records, handle_table_ratings;
