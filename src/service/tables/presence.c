/* Who is at a table, on this node and on others, and what each of them is sent. */
#include "play/clocks.h"
#include "play/seats.h"
#include "protocol/state.h"
#include "service/tables/table.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { PING_INTERVAL = 1000, RETRY = 1000 };

void table_refresh(LiveTable *table) {
    for (Client *client = table->clients; client; client = client->next)
        client_refresh(client);
}

static bool has_anyone(const Presence *presence) {
    return presence->places || presence->spectators;
}

void table_count_people(LiveTable *table) {
    const Service *service = table_service(table);
    Presence all = table->own;
    for (int i = 0; i < table->other_count; i++) {
        Presence *other = &table->others[i];
        other->alive_at = heartbeat_of_peer(&service->heartbeat, other->node, other->alive_at);
        if (!heartbeat_is_silent(&service->heartbeat, other->alive_at)) {
            all.places |= other->places;
            all.spectators += other->spectators;
        }
    }
    if (all.places == table->places && all.spectators == table->spectators)
        return;
    int64_t now = service_now(service);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (table->places & places_of(seat))
            table->seen_at[seat] = now;
    table->watched_since = !has_anyone(&all)      ? 0
                           : table->watched_since ? table->watched_since
                                                  : now;
    table->places = all.places;
    table->spectators = all.spectators;
    table_refresh(table);
}

static void count_own(LiveTable *table) {
    table->own = (Presence){0};
    for (const Client *client = table->clients; client; client = client->next) {
        table->own.places |= client->places;
        table->own.spectators += !client->places;
    }
    table_count_people(table);
}

static void follow_turn(const LiveTable *table, Client *client) {
    const Play *play = &table->play;
    client->places = token_places(play, client->token_hash);
    client->viewer = play_next_viewer(play, seats_of(play, client->places), client->viewer);
    client_refresh(client);
}

void table_changed(LiveTable *table) {
    for (Client *client = table->clients; client; client = client->next)
        follow_turn(table, client);
    count_own(table);
}

void table_admit(LiveTable *table, Client *client, const char token_hash[HASH_SIZE]) {
    entry_hold(&table->entry);
    table_dismiss(client);
    DL_PREPEND(table->clients, client);
    table->client_count++;
    client->table = table;
    memcpy(client->token_hash, token_hash, HASH_SIZE);
    client->viewer = SPECTATOR;
    client->log_sent = 0;
    follow_turn(table, client);
    table->returned |= seats_of(&table->play, client->places);
    count_own(table);
}

void table_dismiss(Client *client) {
    LiveTable *table = client->table;
    if (!table)
        return;
    DL_DELETE(table->clients, client);
    table->client_count--;
    client->table = NULL;
    client->needs_state = false;
    count_own(table);
    entry_release(&table->entry);
}

void table_take_presence(LiveTable *table, Rows rows) {
    for (table->other_count = 0; rows_remain(&rows);) {
        Presence *others =
            array_grow(table->others, table->other_count, &table->other_capacity, sizeof *others);
        if (!others)
            break;
        table->others = others;
        Presence *other = &others[table->other_count++];
        rows_copy_text(&rows, other->node, sizeof other->node);
        other->places = (Set)rows_number(&rows) & set_below(PLACES_MAX);
        other->spectators = rows_int(&rows);
        other->alive_at = rows_number(&rows);
    }
    table_count_people(table);
}

static void on_presence_written(Entry *entry, Call *call, void *sent, StoreResult result) {
    (void)call;
    LiveTable *table = (LiveTable *)entry;
    if (result == STORE_OK) {
        /* The other nodes must be told when the last one here leaves. */
        if (has_anyone(&table->stored) != has_anyone(sent))
            (has_anyone(sent) ? entry_hold : entry_release)(entry);
        table->stored = *(Presence *)sent;
    } else {
        table->retry_at = service_now(table_service(table)) + RETRY;
    }
    free(sent);
}

bool table_store_presence(LiveTable *table) {
    const Service *service = table_service(table);
    const char *id = table->entry.id;
    if (!service->ports.store.shared || (table->own.places == table->stored.places &&
                                         table->own.spectators == table->stored.spectators))
        return false;
    Presence *sent = malloc(sizeof *sent);
    Query *query = sent ? query_create(id) : NULL;
    if (!query) {
        free(sent);
        return false;
    }
    *sent = table->own;
    sent->alive_at = service_now(service);
    if (has_anyone(sent))
        query_add(query, SQL_PUT_PRESENCE, "ttii", id, service->heartbeat.node, (int)sent->places,
                  sent->spectators);
    else
        query_add(query, SQL_REMOVE_PRESENCE, "tt", id, service->heartbeat.node);
    entry_write(&table->entry, query, NULL, on_presence_written, sent);
    return true;
}

void table_withdraw_presence(LiveTable *table) {
    if (!has_anyone(&table->stored) || table_service(table)->stopping)
        return;
    table_store_presence(table);
    entry_release(&table->entry);
}

bool table_leads(const LiveTable *table) {
    const Heartbeat *beat = &table_service(table)->heartbeat;
    for (int i = 0; i < table->other_count; i++) {
        const Presence *other = &table->others[i];
        if (!heartbeat_is_silent(beat, other->alive_at) && strcmp(other->node, beat->node) < 0)
            return false;
    }
    return table->clients || !table->watched_since;
}

void table_write_state(Client *client, Text *out) {
    const LiveTable *table = client->table;
    Service *service = client->service;
    Situation situation = table_situation(table);
    View view =
        play_view(&table->play, client->token_hash, client->viewer, &situation, &service->moves);
    Json json = {.text = out};
    json_open(&json, NULL);
    write_state(&table->play, &view, table->spectators, &service->moves, &json);
    write_log(&table->log, client->log_sent, &json);
    json_close(&json);
    client->log_sent = table->log.count;
    if (view.seats && table->play.settings.initial && view.status != STATUS_OVER &&
        situation.now - client->pinged_at >= PING_INTERVAL) {
        client->pinged_at = situation.now;
        service->ports.transport.ping(client->link);
    }
}
