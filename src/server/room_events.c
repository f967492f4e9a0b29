/* What each stored event does to a room. */
#include "games/registry.h"
#include "server/messages.h"
#include "server/room.h"

#include <stdio.h>
#include <string.h>

bool room_start(Room *room, Error *error) {
    const TableRow *row = &room->row;
    Setup setup = {.game = game_named(row->game, error), .seats = row->seats};
    if (!setup.game || !setup_parse(&setup, row->options, error) ||
        !table_init(&room->table, &setup, 0, error))
        return false;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        room->row.places[seat] = clamp_int(row->places[seat], 0, TEAM_MAX);
        room->seats[seat] = (RoomSeat){
            .clock = row->initial, .seen_at = server_now(room->server), .idle_version = -1};
    }
    return true;
}

static uint64_t hash_key(const char *key) {
    return secret_random(key, 0).state;
}

int room_find_key(const Room *room, const char *key) {
    uint64_t hash = hash_key(key);
    for (int i = room->key_count; *key && i--;)
        if (room->keys[i].hash == hash)
            return room->keys[i].ply;
    return 0;
}

static bool remember_key(Room *room, const char *key) {
    MoveKey *keys = array_grow(room->keys, room->key_count, &room->key_capacity, sizeof *keys);
    if (!keys)
        return false;
    room->keys = keys;
    keys[room->key_count++] = (MoveKey){hash_key(key), room->table.plies};
    return true;
}

/* Plays a ply that everyone may know of, and keeps its JSON. */
static bool play_logged(Room *room, Ply ply, Error *error) {
    LogEntry *log = array_grow(room->log, room->log_count, &room->log_capacity, sizeof *log);
    if (!log)
        return FAIL_NO_MEMORY(error);
    room->log = log;
    Json json = {.text = &room->log_text};
    bool round_over;
    json_open(&json, NULL);
    if (!play_and_write(&room->table, ply, &round_over, &json, error))
        return false;
    json_close(&json);
    log[room->log_count++] = (LogEntry){room->table.plies, room->log_text.length, round_over};
    room->moved |= set_of(ply.actor);
    return !room->log_text.failed || FAIL_NO_MEMORY(error);
}

static void change_position(Room *room) {
    room->version++;
    room->since = server_now(room->server);
    room->claimant = NO_SEAT;
    room->claims_spent = room->ready = 0;
    room->break_over = false;
    room->offer = OFFER_NONE;
}

static bool apply_ply(Room *room, const Event *event, Error *error) {
    Table *table = &room->table;
    Ply ply;
    if (!game_read_ply(table->game, table->state, NO_SEAT, event->text, &ply, error) ||
        !(ply.actor == ACTOR_BAG ? table_append(table, ply, NULL, error)
                                 : play_logged(room, ply, error)))
        return false;
    change_position(room);
    return !*event->key || remember_key(room, event->key) || FAIL_NO_MEMORY(error);
}

static void apply_rewind(Room *room, int plies) {
    room->rewinds++;
    table_rewind(&room->table, clamp_int(plies, 0, room->table.plies));
    while (room->log_count && room->log[room->log_count - 1].ply > plies)
        room->log_count--;
    room->log_text.length = room->log_count ? room->log[room->log_count - 1].end : 0;
    for (Client *client = room->clients; client; client = client->next)
        client->log_sent = min_int(client->log_sent, room->log_count);
    change_position(room);
}

static bool apply_kind(Room *room, const Event *event, Error *error) {
    RoomSeat *seat = &room->seats[clamp_int(event->seat, 0, SEATS_MAX - 1)];
    Place *place = &seat->places[clamp_int(event->number, 0, TEAM_MAX - 1)];
    switch (event->kind) {
    case EVENT_PLY:
        return apply_ply(room, event, error);
    case EVENT_REWIND:
        apply_rewind(room, event->number);
        return true;
    case EVENT_SIT:
        memcpy(place->name, event->text, NAME_SIZE);
        memcpy(place->token_hash, event->key, HASH_SIZE);
        seat->seen_at = server_now(room->server);
        return true;
    case EVENT_BOT:
    case EVENT_FORFEIT:
        seat->bot = clamp_int(event->number, 0, BOT_LEVELS);
        seat->forfeited = event->kind == EVENT_FORFEIT;
        room->planned_version = -1;
        room->offer = OFFER_NONE;
        return true;
    case EVENT_END:
        room->table.declared = (Set)event->number & set_below(room->row.seats);
        copy_printable(room->ending, sizeof room->ending, event->text);
        change_position(room);
        return true;
    case EVENT_REMATCH:
        copy_printable(room->rematch, sizeof room->rematch, event->text);
        return true;
    default:
        return FAIL(error, "damaged-table", "this table cannot be read: %s", "an unknown event");
    }
}

bool room_apply(Room *room, const Event *event, Error *error) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        room->seats[seat].clock = event->clocks[seat];
    room->round_time = event->round_time;
    room->timed_from = server_now(room->server);
    room->updated = event->time;
    room->event_count++;
    return apply_kind(room, event, error);
}
