#include "community/ratings/results.h"

#include <math.h>

/* A result is one seat's, at a public or a rated table. It is stored with the game's end, and is
 * `pending` until rater.c has counted it. `number` counts a user's rated games, so its index lets
 * only one game follow each rating. `firm_until` is null for a provisional rating. */
static const char schema[] =
    "CREATE TABLE ratings (user_id TEXT NOT NULL, game TEXT NOT NULL, games INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL, rating INTEGER NOT NULL, deviation INTEGER NOT NULL,"
    " volatility INTEGER NOT NULL, firm_until INTEGER, PRIMARY KEY (user_id, game)) WITHOUT ROWID;"
    "CREATE INDEX ratings_best ON ratings (game, rating, user_id) WHERE firm_until IS NOT NULL;"
    "CREATE INDEX ratings_firm ON ratings (firm_until) WHERE firm_until IS NOT NULL;"
    "CREATE TABLE results (table_id TEXT NOT NULL, seat INTEGER NOT NULL, user_id TEXT NOT NULL,"
    " game TEXT NOT NULL, ended INTEGER NOT NULL, rank INTEGER NOT NULL, result INTEGER NOT NULL,"
    " rated INTEGER NOT NULL, pending INTEGER NOT NULL, number INTEGER, old_rating INTEGER,"
    " old_deviation INTEGER, new_rating INTEGER, PRIMARY KEY (table_id, seat)) WITHOUT ROWID;"
    "CREATE INDEX results_user ON results (user_id, ended, table_id, game, result, rated);"
    "CREATE UNIQUE INDEX results_number ON results (user_id, game, number)"
    " WHERE number IS NOT NULL;"
    "CREATE INDEX results_pending ON results (ended, table_id, seat) WHERE pending = 1;"
    "CREATE TABLE rivalries (user_id TEXT NOT NULL, rival_id TEXT NOT NULL, wins INTEGER NOT NULL,"
    " draws INTEGER NOT NULL, losses INTEGER NOT NULL, PRIMARY KEY (user_id, rival_id))"
    " WITHOUT ROWID";

UserRating rows_read_rating(Rows *rows) {
    UserRating stored;
    stored.games = rows_int(rows);
    stored.played_at = rows_number(rows);
    stored.rating.value = (double)rows_number(rows) / RATING_UNIT;
    stored.rating.deviation = (double)rows_number(rows) / RATING_UNIT;
    stored.rating.volatility = (double)rows_number(rows) / VOLATILITY_UNIT;
    return stored.games ? stored : (UserRating){.rating = FIRST_RATING};
}

Rating rating_at(const UserRating *stored, int64_t time) {
    return rating_after_rest(stored->rating, time - stored->played_at);
}

void write_player(const char *name, Account account, const Rating *rating, Json *json) {
    bool shown = rating && (account == ACCOUNT_MEMBER || account == ACCOUNT_BOT);
    json_put_text(json, "name", name);
    json_put_text(json, "account", account_name(account));
    if (shown)
        json_put_int(json, "rating", llround(rating->value));
    else
        json_put_text(json, "rating", NULL);
    json_put_bool(json, "provisional", shown && rating->deviation >= PROVISIONAL_DEVIATION);
}

static const Route routes[] = {
    {REQUEST_USER, handle_user, ACCESS_ANYONE},
    {REQUEST_USER_HISTORY, handle_user_history, ACCESS_ANYONE},
    {REQUEST_USER_RIVALS, handle_user_rivals, ACCESS_ANYONE},
    {REQUEST_USER_GAMES, handle_user_games, ACCESS_ANYONE},
    {REQUEST_USER_RECORDS, handle_user_records, ACCESS_ANYONE},
    {REQUEST_LEADERBOARD, handle_leaderboard, ACCESS_ANYONE},
    {REQUEST_TABLE_RATINGS, handle_table_ratings, ACCESS_ANYONE},
    {0},
};

#define POINTS(column) "CAST(round(" column " / 1000.0) AS INTEGER)"

static const Export exports[] = {
    {"ratings", "game games rating deviation",
     "SELECT game, games, " POINTS("rating") ", " POINTS(
         "deviation") " FROM ratings"
                      " WHERE user_id = $1 ORDER BY game"},
    {"results", "table game ended rank ratingBefore ratingAfter",
     "SELECT table_id, game, ended, rank, " POINTS("old_rating") ", " POINTS(
         "new_rating") " FROM results WHERE user_id = $1 ORDER BY ended"},
    {"rivals", "name wins draws losses",
     "SELECT name, wins, draws, losses FROM rivalries JOIN users ON id = rival_id"
     " WHERE user_id = $1"},
    {0},
};

/* Rivals keep their own rows. */
static const char *const erasures[] = {"DELETE FROM results WHERE user_id = $1",
                                       "DELETE FROM ratings WHERE user_id = $1",
                                       "DELETE FROM rivalries WHERE user_id = $1", NULL};

static const char *const mergers[] = {"UPDATE results SET user_id = $2 WHERE user_id = $1", NULL};

const Feature ratings_feature = {.name = "ratings",
                                 .schema = schema,
                                 .routes = routes,
                                 .exports = exports,
                                 .erasures = erasures,
                                 .mergers = mergers,
                                 .state_size = sizeof(Rater),
                                 .table_ending = queue_results,
                                 .notified = rater_notified,
                                 .tick = rater_tick};
