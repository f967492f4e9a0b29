#include "server/lobby.h"

#include "server/messages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int64_t wall_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static Room **bucket_of(Server *server, const char *id) {
    uint64_t hash = 0;
    while (*id)
        hash = hash * 131 + (unsigned char)*id++;
    return &server->rooms[mix64(hash) % ROOM_BUCKETS];
}

Room *lobby_find(Server *server, const char *id) {
    Room *room = *bucket_of(server, id);
    while (room && (room->abandoned || strcmp(room->row.id, id) != 0))
        room = room->next;
    return room;
}

static void free_room(uv_handle_t *timer) {
    Room *room = timer->data;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        bot_destroy(room->seats[seat].builder);
    table_destroy(&room->table);
    text_destroy(&room->log_text);
    free(room->log);
    free(room->keys);
    free(room);
}

static void remove_room(Room *room) {
    Room **link = bucket_of(room->server, room->row.id);
    while (*link != room)
        link = &(*link)->next;
    *link = room->next;
    room->server->room_count--;
    uv_close((uv_handle_t *)&room->timer, free_room);
}

/* A room that nobody is at need not wait out its idle time while another wants its place. */
static bool make_space(Server *server) {
    for (int bucket = 0; bucket < ROOM_BUCKETS && server->room_count >= server->config->max_tables;
         bucket++) {
        Room *room = server->rooms[bucket];
        while (room && !room_is_idle(room))
            room = room->next;
        if (room)
            lobby_evict(room);
    }
    return server->room_count < server->config->max_tables;
}

Room *lobby_create(Server *server, const TableRow *row, Error *error) {
    if (!make_space(server)) {
        message_set(error, "too-many-tables", "the server has as many open tables as it can take");
        return NULL;
    }
    Room *room = calloc(1, sizeof *room);
    if (!room) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    Room **bucket = bucket_of(server, row->id);
    int64_t now = server_now(server);
    *room = (Room){.server = server,
                   .next = *bucket,
                   .row = *row,
                   .since = now,
                   .left_at = now,
                   .updated = row->created,
                   .running = NO_SEAT,
                   .claimant = NO_SEAT,
                   .planned_version = -1};
    *bucket = room;
    server->room_count++;
    uv_timer_init(&server->loop, &room->timer);
    room->timer.data = room;
    if (room_start(room, error))
        return room;
    remove_room(room);
    return NULL;
}

typedef struct {
    Job job;
    Server *server;
    TableRow row;
    Events events;
    Error error;
    RoomCallback *callback;
    Reply reply;
    char token_hash[HASH_SIZE];
} Fetch;

static bool read_table(Job *job, Database *database) {
    Fetch *fetch = (Fetch *)job;
    return database_load(database, &fetch->row, &fetch->events, &fetch->error);
}

static Room *rebuild(Fetch *fetch) {
    Room *room = lobby_create(fetch->server, &fetch->row, &fetch->error);
    Error why;
    for (int i = 0; room && i < fetch->events.count; i++) {
        if (room_apply(room, &fetch->events.items[i], &why))
            continue;
        message_set(&fetch->error, "damaged-table", "this table cannot be read: %s", why.text);
        remove_room(room);
        return NULL;
    }
    return room;
}

/* Two may fetch one table at once. Jobs are done in order, so the second finds the first's room. */
static void finish_fetch(Job *job) {
    Fetch *fetch = (Fetch *)job;
    Room *room = lobby_find(fetch->server, fetch->row.id);
    if (!room && job->succeeded)
        room = rebuild(fetch);
    fetch->callback(room, &fetch->error, fetch->reply, fetch->token_hash);
    events_destroy(&fetch->events);
    free(fetch);
}

void lobby_fetch(const char *id, RoomCallback *callback, Reply reply,
                 const char token_hash[HASH_SIZE]) {
    Server *server = reply.client->server;
    Room *room = lobby_find(server, id);
    Fetch *fetch = room || strlen(id) >= SECRET_SIZE ? NULL : calloc(1, sizeof *fetch);
    if (!fetch) {
        Error error;
        message_set(&error, "no-such-table", "there is no such table");
        callback(room, &error, reply, token_hash);
        return;
    }
    *fetch = (Fetch){
        {.run = read_table, .done = finish_fetch}, server, .callback = callback, .reply = reply};
    snprintf(fetch->row.id, sizeof fetch->row.id, "%s", id);
    memcpy(fetch->token_hash, token_hash, HASH_SIZE);
    store_submit(server->store, &fetch->job);
}

typedef struct {
    Job job;
    char id[SECRET_SIZE];
    Text text;
} Summary;

static bool store_summary(Job *job, Database *database) {
    Summary *summary = (Summary *)job;
    return summary->text.failed || database_set_summary(database, summary->id, summary->text.chars);
}

static void free_summary(Job *job) {
    text_destroy(&((Summary *)job)->text);
    free(job);
}

void lobby_store_summary(Room *room) {
    Summary *summary = room->summary_stale && !room->abandoned ? calloc(1, sizeof *summary) : NULL;
    if (!summary)
        return;
    summary->job = (Job){.writes = true, .run = store_summary, .done = free_summary};
    memcpy(summary->id, room->row.id, SECRET_SIZE);
    write_summary(room, &(Json){.text = &summary->text});
    room->summary_stale = false;
    store_submit(room->server->store, &summary->job);
}

void lobby_store_summaries(Server *server) {
    for (int bucket = 0; bucket < ROOM_BUCKETS; bucket++) {
        for (Room *room = server->rooms[bucket]; room; room = room->next) {
            uv_timer_stop(&room->timer);
            lobby_store_summary(room);
        }
    }
}

void lobby_evict(Room *room) {
    lobby_store_summary(room);
    remove_room(room);
}

void lobby_abandon(Room *room) {
    room->abandoned = true;
    room->running = NO_SEAT;
    for (Client *client = room->clients; client; client = client->next) {
        client->room = NULL;
        if (client->link)
            link_drop(client->link);
    }
    room->clients = NULL;
    if (!room->holds)
        remove_room(room);
}

void lobby_close(Server *server) {
    for (int bucket = 0; bucket < ROOM_BUCKETS; bucket++)
        while (server->rooms[bucket])
            remove_room(server->rooms[bucket]);
}
