/* A user's ratings, their history and their rivals; and the leaderboards. */
#include "community/accounts/names.h"
#include "community/ratings/results.h"
#include "games/registry.h"

#include <math.h>

enum { POINTS_MAX = 200, RIVALS_A_PAGE = 20, LEADERS = 100 };

Query *profile_query(const char *name, char *key) {
    Query *query = query_create(NULL);
    name_key(name, key);
    sql_add(query, "SELECT name, account, created FROM users WHERE name_key = $1", "t", key);
    return query;
}

bool profile_was_found(Call *call, const Query *query) {
    Rows rows = query_rows(query, 0);
    return rows_remain(&rows) || FAIL(&call->error, "no-such-user", "nobody has that name");
}

static void write_name(Rows *rows, Json *json) {
    json_put_text(json, "name", rows_text(rows));
    json_put_text(json, "account", account_name((Account)rows_int(rows)));
}

/* A deviation just short of the line must not be rounded onto it. */
static void write_rating(Rows *rows, int64_t now, Json *json) {
    UserRating stored = rows_read_rating(rows);
    Rating rating = rating_at(&stored, now);
    double highest = rating.deviation < PROVISIONAL_DEVIATION ? PROVISIONAL_DEVIATION - 0.1 : 1e9;
    json_put_decimal(json, "rating", round(rating.value * 10) / 10);
    json_put_decimal(json, "deviation", fmin(round(rating.deviation * 10) / 10, highest));
    json_put_int(json, "games", stored.games);
}

enum { STEP_USER, STEP_PENDING, STEP_RATINGS };

static bool answer_user(Call *call, const Query *query) {
    if (!profile_was_found(call, query))
        return false;
    Json *json = call_json(call);
    Rows user = query_rows(query, STEP_USER);
    write_name(&user, json);
    json_put_int(json, "joined", rows_number(&user));
    json_open(json, "ratings");
    for (Rows rows = query_rows(query, STEP_RATINGS); rows_remain(&rows); json_close(json)) {
        json_open(json, rows_text(&rows));
        write_rating(&rows, service_now(call->service), json);
    }
    json_close(json);
    return call_answer(call);
}

static bool read_user(Call *call, QueryHandler *then) {
    char key[NAME_KEY_SIZE];
    Query *query = profile_query(call->request.user.name, key);
    sql_add(query,
            "SELECT CASE WHEN " USER_NAMED("$1") " IN (SELECT user_id FROM results"
                                                 " WHERE pending = 1) THEN 1 ELSE 0 END",
            "t", key);
    sql_add(query,
            "SELECT game, " RATING_COLUMNS
            " FROM ratings WHERE user_id = " USER_NAMED("$1") " ORDER BY games DESC, game",
            "t", key);
    return call_query(call, query, then);
}

static bool read_user_again(Call *call) {
    return read_user(call, answer_user);
}

/* Whoever has seen a game end sees its rating too. */
static bool answer_user_if_rated(Call *call, const Query *query) {
    Rows pending = query_rows(query, STEP_PENDING);
    return rows_int(&pending) ? rater_await(call, read_user_again) : answer_user(call, query);
}

bool handle_user(Call *call) {
    return read_user(call, answer_user_if_rated);
}

static bool answer_history(Call *call, const Query *query) {
    if (!profile_was_found(call, query))
        return false;
    Json *json = call_json(call);
    json_open_list(json, "points");
    for (Rows rows = query_rows(query, 1); rows_remain(&rows); json_close(json)) {
        json_open(json, NULL);
        json_put_int(json, "time", rows_number(&rows));
        json_put_int(json, "rating", llround((double)rows_number(&rows) / RATING_UNIT));
    }
    json_close_list(json);
    return call_answer(call);
}

bool handle_user_history(Call *call) {
    const UserHistoryRequest *request = &call->request.user_history;
    const Game *game = game_named(request->game, &call->error);
    char key[NAME_KEY_SIZE];
    if (!game)
        return false;
    Query *query = profile_query(request->name, key);
    /* Counts back from the latest in even steps, so that a long career costs no more. */
    sql_add(query,
            "WITH RECURSIVE picked (who, number, step) AS (SELECT user_id, games,"
            " (games + $3 - 1) / $3 FROM ratings WHERE user_id = " USER_NAMED(
                "$1") " AND game = $2"
                      " UNION ALL SELECT who, number - step, step FROM picked WHERE number > step)"
                      " SELECT ended, new_rating FROM picked CROSS JOIN results WHERE user_id = who"
                      " AND game = $2 AND results.number = picked.number ORDER BY picked.number",
            "tti", key, game->name, POINTS_MAX);
    return call_query(call, query, answer_history);
}

static bool answer_rivals(Call *call, const Query *query) {
    if (!profile_was_found(call, query))
        return false;
    Json *json = call_json(call);
    Rows rows = query_rows(query, 1);
    json_open_list(json, "rivals");
    for (int count = 0; count < RIVALS_A_PAGE && rows_remain(&rows); count++) {
        json_open(json, NULL);
        write_name(&rows, json);
        json_put_int(json, "wins", rows_number(&rows));
        json_put_int(json, "draws", rows_number(&rows));
        json_put_int(json, "losses", rows_number(&rows));
        json_close(json);
    }
    json_close_list(json);
    json_put_bool(json, "more", rows_remain(&rows));
    return call_answer(call);
}

bool handle_user_rivals(Call *call) {
    const UserRivalsRequest *request = &call->request.user_rivals;
    char key[NAME_KEY_SIZE];
    Query *query = profile_query(request->name, key);
    sql_add(query,
            "SELECT name, account, wins, draws, losses FROM (SELECT *, wins + draws + losses AS met"
            " FROM rivalries WHERE user_id = " USER_NAMED(
                "$1") " ORDER BY met DESC, rival_id"
                      " LIMIT $2 OFFSET $3) AS page LEFT JOIN users ON id = rival_id"
                      " ORDER BY met DESC, rival_id",
            "tii", key, RIVALS_A_PAGE + 1, request->skip);
    return call_query(call, query, answer_rivals);
}

static bool answer_leaderboard(Call *call, const Query *query) {
    Json *json = call_json(call);
    json_open_list(json, "players");
    for (Rows rows = query_rows(query, 0); rows_remain(&rows); json_close(json)) {
        json_open(json, NULL);
        write_name(&rows, json);
        write_rating(&rows, service_now(call->service), json);
    }
    json_close_list(json);
    return call_answer(call);
}

bool handle_leaderboard(Call *call) {
    const Game *game = game_named(call->request.leaderboard.game, &call->error);
    if (!game)
        return false;
    Query *query = query_create(NULL);
    /* The sum keeps the store from choosing the index of `firm_until`. */
    sql_add(query,
            "SELECT name, account, " RATING_COLUMNS " FROM ratings CROSS JOIN users"
            " WHERE game = $1 AND firm_until IS NOT NULL AND firm_until + 0 > $2 AND id = user_id"
            " AND banned = 0 AND name IS NOT NULL ORDER BY rating DESC, user_id DESC LIMIT $3",
            "tli", game->name, service_now(call->service), LEADERS);
    return call_query(call, query, answer_leaderboard);
}
