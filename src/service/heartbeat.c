#include "service/service.h"

#include <string.h>

enum { RESTING_INTERVAL = 5000, SWEEP_INTERVAL = 3600 * 1000 };

enum { STEP_BEAT = 1, STEP_NODES, STEP_OUTAGES, STEP_DUE, STEP_NEXT_DUE };

/* The store read its clock some time between the sending and the answer. */
static void follow_store_time(Service *service, int64_t time) {
    Heartbeat *beat = &service->heartbeat;
    beat->offset += later_of(time - service_now(service), 0) + sooner_of(time - beat->sent_at, 0);
}

static bool take_peers(Heartbeat *beat, Rows rows) {
    uint64_t before = beat->living;
    beat->living = 0;
    for (beat->peer_count = 0; rows_remain(&rows) && beat->peer_count < NODES_MAX;) {
        Peer *peer = &beat->peers[beat->peer_count++];
        rows_copy_text(&rows, peer->id, sizeof peer->id);
        peer->alive_at = rows_number(&rows);
        beat->living += heartbeat_is_silent(beat, peer->alive_at) ? 0 : mix_text(0, peer->id);
    }
    return beat->living != before;
}

static bool take_outages(Heartbeat *beat, Rows rows) {
    bool any = rows_remain(&rows);
    while (rows_remain(&rows)) {
        if (beat->outage_count == OUTAGES_KEPT)
            memmove(beat->outages, beat->outages + 1,
                    (size_t)--beat->outage_count * sizeof(Outage));
        Outage *outage = &beat->outages[beat->outage_count++];
        outage->from = rows_number(&rows);
        outage->to = rows_number(&rows);
    }
    return any;
}

/* True if tables may now have something to do. */
static bool take_beat(Service *service, const Query *query) {
    Heartbeat *beat = &service->heartbeat;
    Rows own = query_rows(query, STEP_BEAT);
    int64_t time = rows_number(&own);
    follow_store_time(service, time);
    if (time - beat->alive_at > SILENCE && !beat->resting) {
        beat->silent_at = beat->alive_at;
        beat->missed |= service_has_peers(service);
    }
    beat->alive_at = time;
    bool news = take_peers(beat, query_rows(query, STEP_NODES));
    news |= take_outages(beat, query_rows(query, STEP_OUTAGES));
    for (Rows due = query_rows(query, STEP_DUE); rows_remain(&due);)
        cache_load(&service->tables, rows_text(&due));
    Rows next = query_rows(query, STEP_NEXT_DUE);
    beat->resting =
        !rows_number(&next) && (!service->ports.store.shared || service->ports.store.rests);
    if (beat->missed)
        service_notify(service, NULL);
    beat->missed = false;
    return news;
}

/* They may be behind a write whose fate will be known only when the store is back. */
static void refuse_waiting_calls(Service *service) {
    Error error;
    store_result_is_ok(STORE_DOWN, &error);
    cache_refuse_waiting(&service->tables, &error);
    cache_refuse_waiting(&service->analyses, &error);
    cache_refuse_waiting(&service->extra, &error);
}

static void on_beat(Query *query) {
    Service *service = query->owner;
    Heartbeat *beat = &service->heartbeat;
    bool news = !heartbeat_is_current(service);
    if (query->result == STORE_OK)
        news |= take_beat(service, query);
    if (query->result == STORE_DOWN && service_has_peers(service))
        refuse_waiting_calls(service);
    beat->beating = false;
    beat->answered_at = service_now(service);
    bool rests = beat->resting && query->result == STORE_OK;
    beat->next_at =
        sooner_of(beat->sent_at, beat->answered_at) + (rests ? RESTING_INTERVAL : BEAT_INTERVAL);
    for (Entry *entry = service->tables.entries; entry && news; entry = entry->hh.next)
        entry_poke(entry);
}

/* The silence before this beat that counts as an outage. A lone node's start always does, as it
 * has cut everyone off. */
static int allowed_silence(const Service *service) {
    const Heartbeat *beat = &service->heartbeat;
    if (!beat->alive_at && !service->ports.store.shared)
        return -1;
    return beat->resting ? RESTING_INTERVAL + SILENCE : SILENCE;
}

int64_t heartbeat_tick(Service *service, int64_t now) {
    Heartbeat *beat = &service->heartbeat;
    if (beat->beating || now < beat->next_at)
        return beat->beating ? NEVER : beat->next_at;
    /* It goes last among the writes that share a commit, as it locks tables in no order. */
    Query *query = query_create("~");
    if (!query)
        return beat->next_at = now + BEAT_INTERVAL;
    query->expendable = true;
    query_add(query, SQL_NOTE_OUTAGE, "i", allowed_silence(service));
    query_add(query, SQL_BEAT, "t", beat->node);
    query_add(query, SQL_GET_NODES, "t", beat->node);
    query_add(query, SQL_GET_OUTAGES, "li",
              beat->outage_count ? beat->outages[beat->outage_count - 1].to : 0, OUTAGES_KEPT);
    query_add(query, SQL_TAKE_DUE_TABLES, "");
    query_add(query, SQL_GET_NEXT_DUE, "");
    if (now - beat->swept_at > SWEEP_INTERVAL) {
        beat->swept_at = now;
        query_add(query, SQL_FORGET_NODES, "");
        query_add(query, SQL_FORGET_PRESENCE, "");
    }
    beat->beating = true;
    beat->sent_at = now;
    query_submit(service, query, on_beat, service);
    return NEVER;
}

void heartbeat_hurry(Service *service) {
    service->heartbeat.next_at = 0;
}

bool heartbeat_is_current(const Service *service) {
    return service_now(service) - service->heartbeat.alive_at <= SILENCE;
}

int64_t heartbeat_of_peer(const Heartbeat *heartbeat, const char *node, int64_t known) {
    for (int i = 0; i < heartbeat->peer_count; i++)
        if (strcmp(heartbeat->peers[i].id, node) == 0)
            return later_of(heartbeat->peers[i].alive_at, known);
    return known;
}
