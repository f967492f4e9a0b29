/* Brings what is in memory up to date with a change to a user: sockets, tables and analyses. */
#include "community/accounts/accounts.h"
#include "community/accounts/users.h"
#include "play/seats.h"
#include "service/study/analyses.h"
#include "service/tables/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It is read afresh by whoever next wants it. */
static void evict(Entry *entry) {
    Error error;
    (void)FAIL_BUSY(&error);
    if (!entry->busy && !entry->calls)
        entry_resume(entry, &error);
}

static void write_names(const Play *play, int seat, Text *text) {
    Json json = {.text = text};
    json_put_int(&json, "seat", seat);
    json_open_list(&json, "names");
    for (Set places = taken_places(play) & places_of(seat); places;)
        json_put_text(&json, NULL, person_at(play, set_take(&places))->name);
    json_close_list(&json);
}

/* A move that was made meanwhile has stored the summary with the old name. */
static void rename_person(LiveTable *table, int seat, Person *person, const char *name) {
    Text before = {0};
    Text after = {0};
    write_names(&table->play, seat, &before);
    snprintf(person->name, NAME_SIZE, "%s", name);
    write_names(&table->play, seat, &after);
    Query *query = before.failed || after.failed ? NULL : query_create(table->entry.id);
    sql_add(query, "UPDATE tables SET summary = replace(summary, $2, $3) WHERE id = $1", "ttt",
            table->entry.id, before.chars, after.chars);
    query_send(table_service(table), query);
    text_destroy(&before);
    text_destroy(&after);
}

static void take_person(LiveTable *table, Rows *rows) {
    int seat = clamp_int(rows_int(rows), 0, SEATS_MAX - 1);
    Person *person = &table->play.seats[seat].people[clamp_int(rows_int(rows), 0, TEAM_MAX - 1)];
    Person stored = {0};
    rows_copy_text(rows, stored.name, NAME_SIZE);
    rows_copy_text(rows, stored.token_hash, HASH_SIZE);
    rows_copy_text(rows, stored.user, SECRET_SIZE);
    stored.account = (Account)clamp_int(rows_int(rows), 0, ACCOUNTS - 1);
    /* Whoever has only just sat comes with their event. */
    if (!*person->token_hash)
        return;
    if (strcmp(person->name, stored.name) != 0)
        rename_person(table, seat, person, stored.name);
    *person = stored;
}

static void take_people(LiveTable *table, Rows host, Rows people) {
    const Play *play = &table->play;
    rows_copy_text(&host, table->play.settings.host_hash, HASH_SIZE);
    while (rows_remain(&people))
        take_person(table, &people);
    for (Client *client = table->clients; client; client = client->next) {
        Set own = user_places(play, client->user.id);
        if (own && !token_places(play, client->token_hash))
            memcpy(client->token_hash, person_at(play, set_first(own))->token_hash, HASH_SIZE);
    }
    table_changed(table);
}

static void on_people_read(Query *query) {
    LiveTable *table = query->owner;
    Rows host = query->result == STORE_OK ? query_rows(query, 0) : (Rows){0};
    /* All is read again after the next heartbeat that works. */
    if (query->result != STORE_OK)
        table_service(table)->heartbeat.missed = true;
    else if (table->entry.loaded && rows_remain(&host))
        take_people(table, host, query_rows(query, 1));
    else
        evict(&table->entry);
    entry_release(&table->entry);
}

static void read_people(Service *service, Entry *entry) {
    Query *query = query_create(NULL);
    if (!query)
        return;
    sql_add(query, "SELECT host_hash FROM tables WHERE id = $1", "t", entry->id);
    sql_add(query,
            "SELECT seat, place, name, token_hash, user_id, account FROM participants"
            " WHERE table_id = $1",
            "t", entry->id);
    entry_hold(entry);
    query_submit(service, query, on_people_read, entry);
}

static void refresh_client(Client *client, void *merged) {
    if (merged)
        client->service->ports.transport.drop(client->link);
    else
        session_refresh(client);
}

/* With NULL, every user's. An entry that is being read may prove to be anybody's. */
static void refresh_belongings(Service *service, const char *user, bool erased) {
    for (Entry *entry = service->tables.entries; entry; entry = entry->hh.next)
        if (!user || !entry->loaded || user_places(&((LiveTable *)entry)->play, user))
            read_people(service, entry);
    for (Entry *entry = service->analyses.entries; entry; entry = entry->hh.next) {
        if (erased)
            evict(entry);
        if (user && (!entry->loaded || strcmp(((LiveAnalysis *)entry)->user, user) == 0))
            cache_notify(&service->analyses, entry->id);
    }
}

void accounts_notified(Service *service, const char *topic, const char *id) {
    bool merged = topic && strcmp(topic, TOPIC_MERGED) == 0;
    bool erased = topic && strcmp(topic, TOPIC_ERASED) == 0;
    if (!topic || merged || erased || strcmp(topic, TOPIC_USER) == 0) {
        topic_visit(service, topic ? id : TOPIC_SIGNED_IN, refresh_client, merged ? service : NULL);
        refresh_belongings(service, id, erased);
    } else if (strcmp(topic, TOPIC_ANALYSIS) == 0) {
        cache_notify(&service->analyses, id);
    } else if (strcmp(topic, TOPIC_TABLE) == 0) {
        Entry *entry;
        HASH_FIND_STR(service->tables.entries, id, entry);
        if (entry)
            read_people(service, entry);
    }
}
