/* What is said at a table. Its players have one room, and its spectators another, which the players
 * can read once the game is over. */
#include "community/chat/blocks.h"
#include "community/chat/chat.h"
#include "community/limiter.h"
#include "play/outcome.h"
#include "play/seats.h"
#include "service/tables/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The numbers are stored. */
typedef enum { ROOM_PLAYERS, ROOM_SPECTATORS } Room;

enum { LINES_LISTED = 100, LINES_A_ROOM = 2000, LINE_BYTES = 200 };

static const Limit talking = {10, 30};

/* What a table says of the caller. */
typedef struct {
    Room room;
    int place; /* in the players' room */
    bool over;
    bool strangers;                       /* anybody could have sat there, or can watch */
    char others[PLACES_MAX][SECRET_SIZE]; /* the other players who are users */
    int other_count;
    char text[CHAT_TEXT_SIZE];
} Talker;

static Set places_held(const LiveTable *table, const Client *client) {
    return user_places(&table->play, client->user.id) |
           (client->table == table ? client->places : 0);
}

static bool may_read(Room own, Room room, bool over) {
    return own == room || (room == ROOM_SPECTATORS && over);
}

static const Talker *find_talker(Call *call) {
    const LiveTable *table = (LiveTable *)call->entry;
    const Play *play = &table->play;
    Set own = places_held(table, call->client);
    Talker *talker = call->state ? call->state : (call->state = malloc(sizeof *talker));
    if (!talker) {
        (void)FAIL_NO_MEMORY(&call->error);
        return NULL;
    }
    *talker = (Talker){.room = own ? ROOM_PLAYERS : ROOM_SPECTATORS,
                       .place = own ? set_first(own) : 0,
                       .over = play_is_over(play),
                       .strangers = play->settings.listed};
    for (Set places = own ? taken_places(play) & ~own : 0; places;) {
        const char *user = person_at(play, set_take(&places))->user;
        if (*user)
            memcpy(talker->others[talker->other_count++], user, SECRET_SIZE);
    }
    return talker;
}

/* The two steps for each other player: whether the caller lets them type, and they the caller. */
static void read_trust(const Call *call, Query *query) {
    const Talker *talker = call->state;
    for (int i = 0; talker->strangers && i < 2 * talker->other_count; i++) {
        const char *pair[] = {call->client->user.id, talker->others[i / 2]};
        sql_add(query, "SELECT 1 FROM trusts WHERE truster = $1 AND trusted = $2", "tt",
                pair[i % 2], pair[1 - i % 2]);
    }
}

/* As the `typing` of the answer to `chat`, from the steps from `first` on. */
static const char *typing_of(const Call *call, const Query *query, int first) {
    const Talker *talker = call->state;
    bool given[2] = {true, true};
    if (talker->room == ROOM_SPECTATORS)
        return !talker->strangers || call->client->user.account ? "open" : "members";
    for (int step = first; step < query->step_count; step++) {
        Rows rows = query_rows(query, step);
        given[(step - first) % 2] &= rows_remain(&rows);
    }
    if (given[0])
        return given[1] ? "open" : "offered";
    return given[1] ? "asked" : "closed";
}

static void write_lines(const char *key, Rows rows, Json *json) {
    json_open_list(json, key);
    while (rows_remain(&rows)) {
        json_open(json, NULL);
        json_put_text(json, "line", rows_text(&rows));
        json_put_text(json, "name", rows_text(&rows));
        json_put_text(json, "account",
                      account_name((Account)clamp_int(rows_int(&rows), 0, ACCOUNTS - 1)));
        json_put_optional(json, "seat", rows_int(&rows));
        json_put_bool(json, "own", rows_int(&rows));
        const char *phrase = rows_text(&rows);
        json_put_text(json, "phrase", *phrase ? phrase : NULL);
        json_put_text(json, "text", rows_text(&rows));
        json_put_int(json, "time", rows_number(&rows));
        json_close(json);
    }
    json_close_list(json);
}

static bool answer_chat(Call *call, const Query *query) {
    const Talker *talker = call->state;
    Json *json = call_json(call);
    json_put_text(json, "room", talker->room == ROOM_PLAYERS ? "players" : "spectators");
    json_put_text(json, "typing", typing_of(call, query, 2));
    write_lines("players", query_rows(query, ROOM_PLAYERS), json);
    write_lines("spectators", query_rows(query, ROOM_SPECTATORS), json);
    return call_answer(call);
}

static bool read_chat(Call *call) {
    const Talker *talker = find_talker(call);
    if (!talker)
        return false;
    Query *query = query_create(NULL);
    for (Room room = ROOM_PLAYERS; room <= ROOM_SPECTATORS; room++)
        sql_add(query,
                "SELECT line, name, account, seat, own, phrase, text, time FROM (SELECT number,"
                " c.id AS line, coalesce(u.name, p.name) AS name, u.account,"
                " coalesce(c.seat, -1) AS seat, CASE WHEN u.id = $3 THEN 1 END AS own, phrase,"
                " text, time FROM chat c JOIN users u ON u.id = c.user_id LEFT JOIN participants p"
                " ON p.table_id = c.table_id AND p.seat = c.seat AND p.place = c.place"
                " WHERE c.table_id = $1 AND room = $2 AND (banned = 0 OR u.id = $3)"
                " AND NOT " SQL_BLOCKED("$3", "u.id") " ORDER BY number DESC LIMIT $4)"
                                                      " AS latest ORDER BY number, time, line",
                "titi", call->entry->id, room, call->client->user.id,
                may_read(talker->room, room, talker->over) ? LINES_LISTED : 0);
    read_trust(call, query);
    return call_query(call, query, answer_chat);
}

bool handle_chat(Call *call) {
    return cache_serve(&call->service->tables, call->request.chat.table, call, read_chat);
}

static void lines_changed(Service *service, Query *query, const char *table, Room room) {
    char notice[SECRET_SIZE + 1];
    snprintf(notice, sizeof notice, "%c%s", '0' + room, table);
    notify(service, query, CHAT_TOPIC, notice);
}

void lines_announce(Service *service, const char *notice) {
    const LiveTable *table = *notice ? table_in_memory(service, notice + 1) : NULL;
    for (Client *client = table ? table->clients : NULL; client; client = client->next) {
        Room own = places_held(table, client) ? ROOM_PLAYERS : ROOM_SPECTATORS;
        if (!may_read(own, (Room)(*notice - '0'), play_is_over(&table->play)))
            continue;
        Text text = {0};
        Json json = push_begin(&text, "chatChanged");
        json_put_text(&json, "table", table->entry.id);
        json_close(&json);
        client_post(client, &text);
    }
}

static bool refuse_full_room(Call *call) {
    return FAIL(&call->error, "too-many-lines", "this table's chat is full");
}

#define LAST_NUMBER "(SELECT coalesce(max(number), 0) FROM chat WHERE table_id = $1 AND room = $2)"

static bool store_line(Call *call) {
    const Talker *talker = call->state;
    const SayRequest *request = &call->request.say;
    char id[SECRET_SIZE];
    if (!limit_charge(call, &talking, call->client->user.id) ||
        !quota_charge(call, QUOTA_TABLES, LINE_BYTES + strlen(talker->text)))
        return false;
    call->service->ports.secrets.make(id);
    Query *query = query_create(request->table);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    sql_add(query, SQL_REQUIRE(LAST_NUMBER " < $3"), "tii", request->table, talker->room,
            LINES_A_ROOM);
    sql_add(query,
            "INSERT INTO chat (table_id, room, number, id, user_id, seat, place, phrase, text,"
            " time) VALUES ($1, $2, " LAST_NUMBER
            " + 1, $3, $4, nullif(CAST($5 AS BIGINT), -1), $6, $7, $8,"
            " now_ms())",
            "tittiitt", request->table, talker->room, id, call->client->user.id,
            talker->room == ROOM_PLAYERS ? talker->place / TEAM_MAX : -1, talker->place % TEAM_MAX,
            request->phrase, request->phrase ? NULL : talker->text);
    lines_changed(call->service, query, request->table, talker->room);
    return call_query_or(call, query, NULL, refuse_full_room);
}

static bool store_if_trusted(Call *call, const Query *query) {
    return strcmp(typing_of(call, query, 1), "open") == 0
               ? store_line(call)
               : FAIL(&call->error, "phrases-only", "only the set phrases can be sent here");
}

static bool say(Call *call) {
    const SayRequest *request = &call->request.say;
    if (!request->phrase == !request->text)
        return bad_field("text", &call->error);
    if (!find_talker(call))
        return false;
    if (request->phrase)
        return store_line(call);
    Talker *talker = call->state;
    if (!chat_clean(request->text, talker->text, &call->error))
        return false;
    if (!*talker->text)
        return bad_field("text", &call->error);
    Query *query = query_create(NULL);
    sql_add(query, "SELECT 1", "");
    read_trust(call, query);
    return call_query(call, query, store_if_trusted);
}

bool handle_say(Call *call) {
    return cache_serve(&call->service->tables, call->request.say.table, call, say);
}

static bool allow_chat(Call *call) {
    const Talker *talker = find_talker(call);
    const char *user = call->client->user.id;
    if (!talker)
        return false;
    if (talker->room != ROOM_PLAYERS)
        return FAIL(&call->error, "not-your-seat", "that needs a seat of your own");
    if (!limit_charge(call, &talking, user))
        return false;
    Query *query = query_create(user);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    for (int i = 0; i < talker->other_count; i++)
        sql_add(query,
                call->request.allow_chat.allow
                    ? "INSERT INTO trusts (truster, trusted) VALUES ($1, $2) ON CONFLICT DO NOTHING"
                    : "DELETE FROM trusts WHERE truster = $1 AND trusted = $2",
                "tt", user, talker->others[i]);
    lines_changed(call->service, query, call->entry->id, ROOM_PLAYERS);
    return call_query(call, query, NULL);
}

bool handle_allow_chat(Call *call) {
    return cache_serve(&call->service->tables, call->request.allow_chat.table, call, allow_chat);
}
