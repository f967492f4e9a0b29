/* Reading a table from the store, and what it then does by itself. */
#include "service/tables/table.h"

#include "play/clocks.h"
#include "play/due.h"
#include "play/seats.h"
#include "play/view.h"
#include "service/handlers.h"
#include "service/tables/rows.h"

#include <stdlib.h>

enum { RETRY = 1000 };

/* Whoever was at a node that fell silent could not move until they had found another. */
static void excuse_node(const LiveTable *table, Situation *situation, Set places, Set elsewhere,
                        int64_t from) {
    Service *service = table_service(table);
    Set seats = seats_of(&table->play, places);
    Set back = seats & seats_of(&table->play, elsewhere);
    int64_t to = from + SILENCE;
    if (!from || !seats || situation->excuse_count >= COUNT_OF(service->excuses) - 2)
        return;
    if (back)
        service->excuses[situation->excuse_count++] =
            (Excuse){back | set_of(ACTOR_CLOCK), from, to, to};
    if (seats != back)
        service->excuses[situation->excuse_count++] =
            (Excuse){(seats & ~back) | set_of(ACTOR_CLOCK), from, to,
                     to + grace_milliseconds(service->config.speed)};
}

static void find_excuses(const LiveTable *table, Situation *situation) {
    Service *service = table_service(table);
    const Heartbeat *beat = &service->heartbeat;
    int grace = grace_milliseconds(service->config.speed);
    int first = beat->outage_count;
    while (first && beat->outages[first - 1].to > table->play.timed_from)
        first--;
    for (const Outage *each = beat->outages + first; each < beat->outages + beat->outage_count;
         each++)
        service->excuses[situation->excuse_count++] =
            (Excuse){set_below(ACTORS), each->from, each->to, each->to + grace};
    Set at_others = 0;
    for (int i = 0; i < table->other_count; i++) {
        const Presence *other = &table->others[i];
        if (heartbeat_is_silent(beat, other->alive_at))
            excuse_node(table, situation, other->places, table->places, other->alive_at);
        else
            at_others |= other->places;
    }
    if (table->stored.alive_at <= beat->silent_at + SILENCE)
        excuse_node(table, situation, table->stored.places, at_others, beat->silent_at);
    if (table->failed_at)
        service->excuses[situation->excuse_count++] =
            (Excuse){set_below(ACTORS), table->failed_at, situation->now, situation->now + grace};
}

Situation table_situation(const LiveTable *table) {
    const Service *service = table_service(table);
    const Heartbeat *beat = &service->heartbeat;
    Situation situation = {.now = service_now(service),
                           .speed = service->config.speed,
                           .random = service->ports.secrets.random,
                           .places = table->places,
                           .watched_since = table->watched_since,
                           .returned = table->returned,
                           .excuses = service->excuses};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        situation.seen_at[seat] = table->seen_at[seat];
    if (!play_is_timed(&table->play))
        return situation;
    /* Time that may yet prove to be an outage is not counted. */
    if (!heartbeat_is_current(service)) {
        situation.now = later_of(beat->alive_at + SILENCE, table->play.timed_from);
        situation.halted_at = beat->trouble ? later_of(beat->alive_at, 1) : 0;
    }
    if (table->failed_at && !situation.halted_at)
        situation.halted_at = table->failed_at;
    find_excuses(table, &situation);
    return situation;
}

bool table_apply(LiveTable *table, const Event *event, Error *error) {
    Error why;
    if (!log_apply(&table->log, &table->play, event, &why))
        return FAIL(error, "damaged-table", "this table cannot be read: %s", why.text);
    table->entry.seq++;
    for (Client *client = table->clients; client && event->kind == EVENT_REWIND;
         client = client->next)
        client->log_sent = min_int(client->log_sent, table->log.count);
    return true;
}

static void read_table(Entry *entry, Query *query) {
    query_add(query, SQL_GET_EVENTS, "ti", entry->id, entry->seq);
    if (!entry->loaded)
        query_add(query, SQL_GET_TABLE, "t", entry->id);
    if (entry->cache->service->ports.store.shared)
        query_add(query, SQL_GET_PRESENCE, "tt", entry->id, entry->cache->service->heartbeat.node);
}

static bool begin_table(LiveTable *table, Rows rows, Error *error) {
    Error why;
    if (!rows_remain(&rows))
        return FAIL(error, "no-such-table", "there is no such table");
    table->entry.weight = 1;
    table->planned_version = -1;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        table->seen_at[seat] = service_now(table_service(table));
        table->idle_version[seat] = -1;
    }
    return rows_read_table(rows, table->entry.id, &table->play, &why) ||
           FAIL(error, "damaged-table", "this table cannot be read: %s", why.text);
}

static bool absorb_table(Entry *entry, const Query *query, Error *error) {
    LiveTable *table = (LiveTable *)entry;
    int seq = entry->seq;
    if (!entry->loaded && !begin_table(table, query_rows(query, 1), error))
        return false;
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);) {
        Event event = rows_read_event(&rows);
        if (!table_apply(table, &event, error))
            return false;
    }
    if (table_service(table)->ports.store.shared)
        table_take_presence(table, query_rows(query, query->step_count - 1));
    if (entry->seq == seq)
        return true;
    /* The game went on at another node, so this one's failure stops no clock. */
    table->failed_at = 0;
    table_changed(table);
    return true;
}

static void empty_table(Entry *entry) {
    LiveTable *table = (LiveTable *)entry;
    /* Whoever comes back finds it read afresh. */
    while (table->clients) {
        Client *client = table->clients;
        table_dismiss(client);
        client->service->ports.transport.drop(client->link);
    }
    table_withdraw_presence(table);
    table_drop_search(table);
    play_destroy(&table->play);
    log_destroy(&table->log);
    free(table->others);
}

/* A flag, or calling a game off, waits until the player's node is known to have been alive to take
 * the move. */
static bool awaits_other_node(const LiveTable *table, Due due) {
    const Heartbeat *beat = &table_service(table)->heartbeat;
    Set places = due.kind == DUE_FLAG || due.kind == DUE_CALL_OFF
                     ? places_of(awaited_seat(&table->play))
                     : 0;
    for (int i = 0; i < table->other_count; i++) {
        const Presence *other = &table->others[i];
        if (other->places & places && other->alive_at < due.at &&
            !heartbeat_is_silent(beat, other->alive_at))
            return true;
    }
    return false;
}

/* Gives when to look again. Calls must sometimes wait too, as any command does what is due. */
static int64_t do_what_is_due(LiveTable *table, const Situation *situation, bool *calls_wait) {
    if (situation->now < table->retry_at)
        return table->retry_at;
    Due due = play_due(&table->play, situation);
    *calls_wait = due.at <= situation->now && awaits_other_node(table, due);
    if (*calls_wait)
        return situation->now + BEAT_INTERVAL / 2;
    if (due.at <= situation->now) {
        Change *change = change_decide(table, &(Command){.kind = COMMAND_WAIT}, NULL);
        if (!change)
            return table->retry_at = situation->now + RETRY;
        change_commit(table, change, NULL, NULL);
        return NEVER;
    }
    table->returned = 0;
    table->failed_at = 0;
    if (table_store_presence(table))
        return NEVER;
    return sooner_of(due.at, table_run_bots(table, situation));
}

/* A table waits for a heartbeat, which may tell of an outage, or that this node has fallen behind
 * others. Its calls wait for one try. */
static bool await_heartbeat(LiveTable *table) {
    Service *service = table_service(table);
    const Call *call = table->entry.calls;
    bool tried = call && call->received_at < service->heartbeat.answered_at;
    if ((call && !tried) || (service->heartbeat.resting && !service->heartbeat.trouble))
        heartbeat_hurry(service);
    return tried;
}

static bool act_at_table(Entry *entry) {
    LiveTable *table = (LiveTable *)entry;
    Service *service = table_service(table);
    table_count_people(table);
    Situation situation = table_situation(table);
    if (situation.now >= table->changes_at || table->halted != (situation.halted_at != 0))
        table_refresh(table);
    table->halted = situation.halted_at;
    table->changes_at = play_view_changes_at(&table->play, &situation);
    if ((play_is_timed(&table->play) || service_has_peers(service)) &&
        !heartbeat_is_current(service))
        return await_heartbeat(table);
    if (service->heartbeat.resting && !play_days(&table->play) &&
        play_deadline(&table->play, situation.speed) != NEVER &&
        service->heartbeat.next_at > situation.now + BEAT_INTERVAL)
        heartbeat_hurry(service);
    bool calls_wait = false;
    int64_t wake = do_what_is_due(table, &situation, &calls_wait);
    entry_wake_at(entry, sooner_of(wake, table->clients ? table->changes_at : NEVER));
    return !calls_wait;
}

const EntryKind table_kind = {sizeof(LiveTable), read_table, absorb_table, act_at_table,
                              empty_table};
