/* The public games of a user, and the ratings at a table. */
#include "community/accounts/names.h"
#include "community/limiter.h"
#include "community/ratings/results.h"
#include "games/registry.h"
#include "protocol/state.h"
#include "service/tables/records.h"
#include "service/tables/stored_table.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_A_PAGE = 20, CURSOR_SIZE = 24 + SECRET_SIZE };

static const char *const result_names[RESULTS] = {"win", "draw", "loss"};

/* What `write_seat` takes, from `participants` and `results`. */
#define SEAT_COLUMNS "name, account, participants.seat, rank, old_rating, old_deviation, new_rating"
#define SEAT_RESULT                                                  \
    " LEFT JOIN results ON results.table_id = participants.table_id" \
    " AND results.seat = participants.seat"

/* `current`, which may be NULL, is shown until there is a result. */
static void write_seat(Rows *rows, const Rating *current, Json *json) {
    const char *name = rows_text(rows);
    Account account = (Account)rows_int(rows);
    json_open(json, NULL);
    json_put_int(json, "seat", rows_number(rows));
    json_put_int(json, "rank", rows_number(rows));
    Rating before = {.value = (double)rows_number(rows) / RATING_UNIT};
    before.deviation = (double)rows_number(rows) / RATING_UNIT;
    double after = (double)rows_number(rows) / RATING_UNIT;
    bool rated = before.deviation > 0;
    write_player(name, account, rated ? &before : current, json);
    if (rated)
        json_put_int(json, "change", llround(after) - llround(before.value));
    else
        json_put_text(json, "change", NULL);
    json_close(json);
}

enum { STEP_PENDING, STEP_SEATS };

static bool answer_table(Call *call, const Query *query) {
    Json *json = call_json(call);
    json_open_list(json, "players");
    for (Rows rows = query_rows(query, STEP_SEATS); rows_remain(&rows);) {
        UserRating stored = rows_read_rating(&rows);
        Rating current = rating_at(&stored, service_now(call->service));
        write_seat(&rows, &current, json);
    }
    json_close_list(json);
    return call_answer(call);
}

static bool read_table(Call *call, QueryHandler *then) {
    const char *table = call->request.table_ratings.table;
    Query *query = query_create(NULL);
    sql_add(query, "SELECT max(pending) FROM results WHERE table_id = $1", "t", table);
    sql_add(query,
            "SELECT " RATING_COLUMNS ", " SEAT_COLUMNS " FROM tables"
            " JOIN participants ON participants.table_id = id" SEAT_RESULT
            " LEFT JOIN ratings ON ratings.user_id = participants.user_id"
            " AND ratings.game = tables.game WHERE id = $1 AND tables.rated = 1"
            " ORDER BY participants.seat",
            "t", table);
    return call_query(call, query, then);
}

static bool read_table_again(Call *call) {
    return read_table(call, answer_table);
}

static bool answer_table_if_rated(Call *call, const Query *query) {
    Rows pending = query_rows(query, STEP_PENDING);
    return rows_int(&pending) ? rater_await(call, read_table_again) : answer_table(call, query);
}

bool handle_table_ratings(Call *call) {
    return read_table(call, answer_table_if_rated);
}

typedef struct {
    char table[SECRET_SIZE];
    int64_t ended;
    Result result;
} Listed;

typedef struct {
    Listed games[GAMES_A_PAGE];
    int count;
} Page;

static bool find_page(Call *call, const UserGamesRequest *filter, QueryHandler *then) {
    char key[NAME_KEY_SIZE];
    char rival[NAME_KEY_SIZE];
    char *table = "";
    const Game *game = filter->game ? game_named(filter->game, &call->error) : NULL;
    int64_t ended = filter->after ? strtoll(filter->after, &table, 10) : NEVER;
    int result = filter->result ? 0 : ABSENT;
    if (filter->game && !game)
        return false;
    if (filter->after && *table++ != '.')
        return bad_field("after", &call->error);
    while (filter->result && result < RESULT_LOSS &&
           strcmp(filter->result, result_names[result]) != 0)
        result++;
    name_key(filter->rival ? filter->rival : "", rival);
    Query *query = profile_query(filter->name, key);
    /* The rival's games are read once, side by side in an index, and not looked up for each game.
     */
    // clang-format off
    sql_add(query,
            "SELECT table_id, ended, result FROM results WHERE user_id = " USER_NAMED("$1")
            " AND (ended, table_id) < ($2, $3) AND (game = $4 OR $4 = '')"
            " AND (result = $5 OR $5 < 0) AND (rated = $6 OR $6 < 0)"
            " AND (CAST($7 AS TEXT) IS NULL OR table_id IN"
            " (SELECT table_id FROM results WHERE user_id = " USER_NAMED("$7") "))"
            " ORDER BY ended DESC, table_id DESC LIMIT $8",
            "tlttiiti", key, ended, table, game ? game->name : "", result,
            filter->kind ? strcmp(filter->kind, "rated") == 0 : ABSENT,
            filter->rival ? rival : NULL, GAMES_A_PAGE + 1);
    // clang-format on
    return call_query(call, query, then);
}

/* Keeps it as the call's state, and writes the answer's `next`. NULL refuses the call. */
static const Page *take_page(Call *call, const Query *query) {
    if (!profile_was_found(call, query))
        return NULL;
    Page *page = call->state = calloc(1, sizeof *page);
    Rows rows = query_rows(query, 1);
    char next[CURSOR_SIZE];
    if (!page) {
        (void)FAIL_NO_MEMORY(&call->error);
        return NULL;
    }
    while (page->count < GAMES_A_PAGE && rows_remain(&rows)) {
        Listed *game = &page->games[page->count++];
        rows_copy_text(&rows, game->table, sizeof game->table);
        game->ended = rows_number(&rows);
        game->result = (Result)clamp_int(rows_int(&rows), 0, RESULTS - 1);
        snprintf(next, sizeof next, "%" PRId64 ".%s", game->ended, game->table);
    }
    json_put_text(call_json(call), "next", rows_remain(&rows) ? next : NULL);
    return page;
}

static bool answer_games(Call *call, const Query *query) {
    const Page *page = call->state;
    Json *json = call_json(call);
    json_open_list(json, "games");
    for (int i = 0; i < page->count; i++) {
        Rows table = query_rows(query, 2 * i);
        json_open(json, NULL);
        json_put_text(json, "table", page->games[i].table);
        json_put_text(json, "game", rows_text(&table));
        int initial = rows_int(&table);
        write_clock(initial, rows_int(&table), json);
        json_put_int(json, "ended", page->games[i].ended);
        json_put_text(json, "result", result_names[page->games[i].result]);
        json_open_list(json, "players");
        for (Rows seats = query_rows(query, 2 * i + 1); rows_remain(&seats);)
            write_seat(&seats, NULL, json);
        json_close_list(json);
        json_close(json);
    }
    json_close_list(json);
    return call_answer(call);
}

static bool read_games(Call *call, const Query *found) {
    const Page *page = take_page(call, found);
    if (!page)
        return false;
    Query *query = query_create(NULL);
    for (const Listed *game = page->games; game < page->games + page->count; game++) {
        sql_add(query, "SELECT game, initial, increment FROM tables WHERE id = $1", "t",
                game->table);
        sql_add(query,
                "SELECT " SEAT_COLUMNS " FROM participants" SEAT_RESULT
                " WHERE participants.table_id = $1 ORDER BY participants.seat",
                "t", game->table);
    }
    return call_query(call, query, answer_games);
}

bool handle_user_games(Call *call) {
    return find_page(call, &call->request.user_games, read_games);
}

static bool read_events(Call *call, const Query *found) {
    const Page *page = take_page(call, found);
    Query *query = page ? query_create(NULL) : NULL;
    for (int i = 0; query && i < page->count; i++)
        stored_table_ask(query, page->games[i].table);
    return page && call_query(call, query, answer_with_records);
}

bool handle_user_records(Call *call) {
    static const Limit pages = {1000, 600};
    const UserRecordsRequest *request = &call->request.user_records;
    UserGamesRequest filter = {request->name, request->game,  request->result,
                               request->kind, request->rival, request->after};
    return limit_charge(call, &pages, call->client->address) &&
           find_page(call, &filter, read_events);
}
