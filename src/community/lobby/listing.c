/* Who waits and who plays, which is the same for everybody. */
#include "community/lobby/lobby.h"

#include <string.h>

enum { POOLS_LISTED = 100, CHALLENGES_LISTED = 100, GAMES_LISTED = 20, LIVE_FOR = 6 * 3600000 };
enum { STEP_SEEKS, STEP_CHALLENGES, STEP_GAMES };

void listing_read(Service *service, Query *query) {
    sql_add(query,
            "SELECT game, options, seats, initial, increment, rated, count(*) FROM waiting"
            " CROSS JOIN users WHERE kind = 0 AND id = user_id AND banned = 0 AND account <> $1"
            " AND " STILL_WAITING " GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY min(since) LIMIT $2",
            "ii", ACCOUNT_BOT, POOLS_LISTED);
    sql_add(query,
            SELECT_WAITERS " AND proposal IN (SELECT proposal FROM waiting WHERE kind = 1"
                           " AND " STILL_WAITING " ORDER BY since DESC LIMIT $1)" BY_CHALLENGE,
            "i", CHALLENGES_LISTED);
    sql_add(query,
            "SELECT id, live.game, options, seats, initial, increment, rated, name, account,"
            " " RATING_COLUMNS " FROM (SELECT * FROM tables WHERE listed = 1 AND status <> 'over'"
            " AND created > $1 ORDER BY created DESC LIMIT $2) AS live CROSS JOIN participants"
            " LEFT JOIN ratings ON ratings.user_id = participants.user_id"
            " AND ratings.game = live.game WHERE table_id = id ORDER BY created DESC, id, seat",
            "li", service_now(service) - LIVE_FOR, GAMES_LISTED);
}

static void write_seeks(Rows rows, Json *json) {
    json_open_list(json, "seeks");
    while (rows_remain(&rows)) {
        Terms terms = rows_read_terms(&rows);
        json_open(json, NULL);
        write_terms(&terms, json);
        json_put_int(json, "count", rows_number(&rows));
        json_close(json);
    }
    json_close_list(json);
}

static void write_challenges(Rows rows, int64_t now, Json *json) {
    json_open_list(json, "challenges");
    while (rows_remain(&rows)) {
        Challenge challenge = rows_read_challenge(&rows);
        if (!challenge.count)
            continue;
        json_open(json, NULL);
        write_challenge(&challenge, now, json);
        json_close(json);
    }
    json_close_list(json);
}

static bool is_at_table(Rows rows, const char *table) {
    return rows_remain(&rows) && strcmp(rows_text(&rows), table) == 0;
}

/* Takes a table's rows, of which each has one player. */
static void write_game(Rows *rows, int64_t now, Json *json) {
    Rows first = *rows;
    const char *table = rows_text(&first);
    Terms terms = rows_read_terms(&first);
    json_open(json, NULL);
    json_put_text(json, "table", table);
    write_terms(&terms, json);
    json_open_list(json, "players");
    while (is_at_table(*rows, table)) {
        rows_text(rows);
        rows_read_terms(rows);
        const char *name = rows_text(rows);
        Account account = (Account)rows_int(rows);
        UserRating stored = rows_read_rating(rows);
        Rating rating = rating_at(&stored, now);
        json_open(json, NULL);
        write_player(name, account, &rating, json);
        json_close(json);
    }
    json_close_list(json);
    json_close(json);
}

/* Gives a hash of what it wrote. */
static uint64_t write_listing(const Service *service, const Query *query, Json *json) {
    size_t start = json->text->length;
    int64_t now = service_now(service);
    write_seeks(query_rows(query, STEP_SEEKS), json);
    write_challenges(query_rows(query, STEP_CHALLENGES), now, json);
    json_open_list(json, "games");
    for (Rows rows = query_rows(query, STEP_GAMES); rows_remain(&rows);)
        write_game(&rows, now, json);
    json_close_list(json);
    return json->text->failed ? 0 : mix_text(0, json->text->chars + start);
}

void listing_push(Service *service, const Query *query) {
    Lobby *lobby = feature_state(service, &lobby_feature);
    Text text = {0};
    Json json = push_begin(&text, "lobbyChanged");
    uint64_t hash = write_listing(service, query, &json);
    if (hash != lobby->listed)
        push_here(service, LOBBY_TOPIC, &json);
    else
        text_destroy(&text);
    lobby->listed = hash;
}

static bool answer_lobby(Call *call, const Query *query) {
    Lobby *lobby = feature_state(call->service, &lobby_feature);
    uint64_t hash = write_listing(call->service, query, call_json(call));
    if (call_is_http(call))
        return call_answer(call);
    bool alone = !topic_visit(call->service, LOBBY_TOPIC, NULL, NULL);
    if (!topic_follow(call->client, LOBBY_TOPIC))
        return FAIL_BUSY(&call->error);
    /* Unless all the followers now have the same, the next listing goes out whatever it is. */
    lobby->listed = alone || hash == lobby->listed ? hash : 0;
    lobby_look(call->service);
    return call_answer(call);
}

bool handle_lobby(Call *call) {
    Query *query = query_create(NULL);
    listing_read(call->service, query);
    return call_query(call, query, answer_lobby);
}

bool handle_leave_lobby(Call *call) {
    topic_leave(call->client, LOBBY_TOPIC);
    return call_answer(call);
}
