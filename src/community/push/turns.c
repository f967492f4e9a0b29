/* Whose move it is in each game by days. */
#include "community/push/push.h"
#include "play/clocks.h"
#include "play/seats.h"
#include "service/tables/table.h"

#include <string.h>

enum { TURNS_LISTED = 200, WARNING_MOST = DAY / 2, TIME_TO_NOTICE = 5 * 60000 };

static Set awaited_places(const Play *play) {
    int seat = play ? awaited_seat(play) : NO_SEAT;
    return seat == NO_SEAT ? 0 : places_of(seat) & taken_places(play);
}

/* At the table, or has just made it. That may be a forgotten tab, or a phone that has just gone. */
static bool seems_there(const TableChange *change, int place) {
    const Play *play = &change->decision->next;
    const LiveTable *table = table_in_memory(change->service, play->settings.id);
    return (table && set_has(table->places, place)) ||
           (change->call && set_has(user_places(play, change->call->client->user.id), place));
}

/* The user to name, in a game of two. */
static const char *rival_of(const Play *play, int place) {
    return play->table.setup.seats == 2 ? play->seats[1 - place / TEAM_MAX].people->user : "";
}

static void add_turn(const TableChange *change, int place) {
    const Play *play = &change->decision->next;
    Service *service = change->service;
    const char *user = person_at(play, place)->user;
    int64_t ends_at = turn_ends_at(play, service->config.speed);
    int64_t warn_at =
        ends_at - service_wait(service, min_int(play->settings.initial / 4, WARNING_MOST));
    sql_add(change->query,
            "INSERT INTO turns (table_id, user_id, rival, ends_at, warn_at)"
            " VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            "tttlo", play->settings.id, user, rival_of(play, place), ends_at,
            warn_at > play->timed_from ? warn_at : 0);
}

static void tell_sockets(const TableChange *change, Set places) {
    while (places) {
        const char *user = person_at(&change->decision->next, set_take(&places))->user;
        Text text = {0};
        if (!*user)
            continue;
        Json json = push_begin(&text, "turnsChanged");
        push(change->service, change->query, user, &json);
    }
}

void turns_follow(const TableChange *change) {
    const Play *before = change->before;
    const Play *play = &change->decision->next;
    if (!play_days(play))
        return;
    int speed = change->service->config.speed;
    const char *id = play->settings.id;
    Set awaited = awaited_places(play);
    bool moved_on = !before || awaited != awaited_places(before) || play->since != before->since;
    if (!moved_on && turn_ends_at(play, speed) == turn_ends_at(before, speed))
        return;
    sql_add(change->query, "DELETE FROM turns WHERE table_id = $1", "t", id);
    if (moved_on)
        sql_add(change->query, "DELETE FROM push_queue WHERE topic = $1", "t", id);
    for (Set places = awaited; places;) {
        int place = set_take(&places);
        const char *user = person_at(play, place)->user;
        if (*user)
            add_turn(change, place);
        if (*user && moved_on)
            outbox_add(change->service, change->query, user, "turn", id, rival_of(play, place),
                       seems_there(change, place) ? TIME_TO_NOTICE : 0);
    }
    if (awaited)
        notify(change->service, change->query, PUSH_TOPIC, "");
    tell_sockets(change, awaited | awaited_places(before));
}

/* The rows are marked first, which locks them, so a second node finds none left. */
void turns_warn(Query *query) {
    sql_add(query, "UPDATE turns SET warn_at = 0 WHERE warn_at <= (SELECT now_ms())", "");
    sql_add(query,
            QUEUE_PUSH " SELECT endpoint, table_id, 'low', rival, 0, now_ms() FROM turns"
                       " JOIN subscriptions USING (user_id) WHERE warn_at = 0" REPLACE_PUSH,
            "");
    sql_add(query, "UPDATE turns SET warn_at = NULL WHERE warn_at = 0", "");
}

static bool answer_turns(Call *call, const Query *query) {
    Json *json = call_json(call);
    int64_t now = service_now(call->service);
    json_open_list(json, "turns");
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);) {
        const char *summary = rows_text(&rows);
        json_open(json, NULL);
        json_put_raw(json, "table", summary, strlen(summary));
        json_put_int(json, "timeLeft", later_of(rows_number(&rows) - now, 0));
        json_close(json);
    }
    json_close_list(json);
    return call_answer(call);
}

bool handle_turns(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT (SELECT summary FROM tables WHERE id = table_id), ends_at FROM turns"
            " WHERE user_id = $1 ORDER BY ends_at LIMIT $2",
            "ti", call->client->user.id, TURNS_LISTED);
    return call_query(call, query, answer_turns);
}
