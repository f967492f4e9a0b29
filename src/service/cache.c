#include "service/alarms.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { UNUSED_FOR = 60000, UNUSED_LEAST = 1000 };

static bool is_shared(const Entry *entry) {
    return entry->cache->service->ports.store.shared;
}

static void leave_idle_list(Entry *entry) {
    if (entry->idle)
        DL_DELETE(entry->cache->idle, entry);
    entry->idle = false;
}

void entry_poke(Entry *entry) {
    leave_idle_list(entry);
    if (entry->poked)
        return;
    entry->poked = true;
    entry->next_poked = entry->cache->poked;
    entry->cache->poked = entry;
}

Entry *cache_find(const Cache *cache, const char *id) {
    Entry *entry;
    HASH_FIND_STR(cache->entries, id, entry);
    return entry;
}

static Entry *find_or_add(Cache *cache, const char *id) {
    /* Cut short, it might name another. */
    id = strlen(id) < SECRET_SIZE ? id : "";
    Entry *entry = cache_find(cache, id);
    if (entry || !alarms_reserve(cache, (int)HASH_COUNT(cache->entries) + 1))
        return entry;
    entry = calloc(1, cache->kind->size);
    if (!entry)
        return NULL;
    snprintf(entry->id, sizeof entry->id, "%s", id);
    entry->cache = cache;
    entry->used_at = service_now(cache->service);
    HASH_ADD_STR(cache->entries, id, entry);
    return entry;
}

static void empty(Entry *entry) {
    entry->cache->kind->empty(entry);
    memset(entry + 1, 0, entry->cache->kind->size - sizeof *entry);
    entry_wake_at(entry, NEVER);
    entry->loaded = entry->stale = false;
    entry->seq = 0;
    entry->weight = 0;
}

static void remove_entry(Cache *cache, Entry *entry) {
    cache->kind->empty(entry);
    entry_wake_at(entry, NEVER);
    leave_idle_list(entry);
    cache->weight -= entry->counted_weight;
    // NOLINTNEXTLINE(clang-analyzer-*): it cannot tell that each entry is in the table.
    HASH_DEL(cache->entries, entry);
    free(entry);
}

static Call *take_call(Entry *entry) {
    Call *call = entry->calls;
    DL_DELETE(entry->calls, call);
    return call;
}

static void try_again(Entry *entry, Call *call) {
    text_clear(&call->text);
    call->hopeful = false;
    DL_PREPEND(entry->calls, call);
}

static void refuse_calls(Entry *entry, const Error *error) {
    while (entry->calls) {
        Call *call = take_call(entry);
        call->error = *error;
        call_refuse(call);
    }
}

void cache_refuse_waiting(Cache *cache, const Error *error) {
    for (Entry *entry = cache->entries; entry; entry = entry->hh.next)
        if (entry->busy)
            refuse_calls(entry, error);
}

void entry_pause(Entry *entry) {
    entry->busy = true;
}

void entry_resume(Entry *entry, const Error *error) {
    entry->busy = false;
    entry_poke(entry);
    if (error) {
        refuse_calls(entry, error);
        empty(entry);
    }
}

static void on_read(Query *query) {
    Entry *entry = query->owner;
    Error error;
    entry_resume(entry, NULL);
    if (!query_succeeded(query, &error)) {
        entry->cache->service->heartbeat.missed |= entry->loaded;
        refuse_calls(entry, &error);
    } else if (entry->cache->kind->absorb(entry, query, &error)) {
        entry->loaded = true;
    } else {
        entry_resume(entry, &error);
    }
}

static void begin_read(Entry *entry) {
    Query *query = query_create(NULL);
    Error error;
    entry->stale = false;
    if (!query) {
        (void)FAIL_NO_MEMORY(&error);
        refuse_calls(entry, &error);
        return;
    }
    for (Call *call = entry->calls; call; call = call->next)
        call->fresh = true;
    entry->cache->kind->read(entry, query);
    entry->busy = true;
    query_submit(entry->cache->service, query, on_read, entry);
}

static void serve(Entry *entry) {
    Call *call = take_call(entry);
    bool doubtful = is_shared(entry) && !call->fresh;
    entry->used_at = service_now(call->service);
    if (call->handler(call))
        return;
    if (doubtful)
        try_again(entry, call);
    else
        call_refuse(call);
}

static bool must_read(const Entry *entry) {
    const Call *call = entry->calls;
    return entry->stale ||
           (call && (!entry->loaded || (is_shared(entry) && !call->fresh && !call->hopeful)));
}

static void advance(Entry *entry) {
    const Cache *cache = entry->cache;
    while (!entry->busy) {
        if (must_read(entry)) {
            begin_read(entry);
            continue;
        }
        bool acts = entry->loaded && cache->kind->act && !cache->service->stopping;
        if ((acts && !cache->kind->act(entry)) || entry->busy || !entry->calls)
            return;
        serve(entry);
    }
}

static void rest(Entry *entry) {
    Cache *cache = entry->cache;
    cache->weight += entry->weight - entry->counted_weight;
    entry->counted_weight = entry->weight;
    if (entry->busy || entry->calls || entry->holds || entry->poked)
        return;
    if (!entry->loaded) {
        remove_entry(cache, entry);
        return;
    }
    entry->idle = true;
    /* One that was only poked keeps its place at the front. */
    if (cache->idle && entry->used_at <= cache->idle->used_at)
        DL_PREPEND(cache->idle, entry);
    else
        DL_APPEND(cache->idle, entry);
}

bool cache_run(Cache *cache) {
    bool any = cache->poked;
    while (cache->poked) {
        Entry *entry = cache->poked;
        cache->poked = entry->next_poked;
        entry->poked = false;
        advance(entry);
        rest(entry);
    }
    return any;
}

int64_t cache_tick(Cache *cache, int64_t now) {
    Entry *entry;
    while ((entry = alarms_first(cache)) && entry->wake_at <= now) {
        entry_wake_at(entry, NEVER);
        entry_poke(entry);
    }
    int unused = max_int(service_wait(cache->service, UNUSED_FOR), UNUSED_LEAST);
    Entry *oldest = cache->idle;
    while (oldest && (cache->weight > cache->capacity || oldest->used_at + unused <= now)) {
        Entry *next = oldest->next;
        remove_entry(cache, oldest);
        oldest = next;
    }
    entry = alarms_first(cache);
    return sooner_of(entry ? entry->wake_at : NEVER, oldest ? oldest->used_at + unused : NEVER);
}

void cache_destroy(Cache *cache) {
    for (Entry *entry = cache->entries, *next; entry; entry = next) {
        next = entry->hh.next;
        remove_entry(cache, entry);
    }
    free(cache->alarms);
}

bool cache_serve(Cache *cache, const char *id, Call *call, Handler *handler) {
    Entry *entry = find_or_add(cache, id);
    if (!entry)
        return FAIL_NO_MEMORY(&call->error);
    call->fresh &= call->entry == entry;
    call->entry = entry;
    call->handler = handler;
    DL_APPEND(entry->calls, call);
    entry_poke(entry);
    return true;
}

static void mark_stale(Entry *entry) {
    if (entry) {
        entry->stale = true;
        entry_poke(entry);
    }
}

void cache_notify(Cache *cache, const char *id) {
    if (id)
        mark_stale(cache_find(cache, id));
    for (Entry *entry = cache->entries; entry && !id; entry = entry->hh.next)
        mark_stale(entry);
}

void cache_load(Cache *cache, const char *id) {
    mark_stale(find_or_add(cache, id));
}

void entry_hold(Entry *entry) {
    entry->holds++;
    leave_idle_list(entry);
}

void entry_release(Entry *entry) {
    entry->holds--;
    entry->used_at = service_now(entry->cache->service);
    entry_poke(entry);
}

typedef struct {
    Entry *entry;
    Call *call;
    Written *written;
    void *change;
} Write;

static void finish_write(Write write, StoreResult result) {
    Entry *entry = write.entry;
    /* Reading did not get past the last conflict, so it never will. */
    if (result == STORE_CONFLICT && entry->conflict_seq == entry->seq + 1)
        result = STORE_DAMAGED;
    entry->conflict_seq = result == STORE_CONFLICT ? entry->seq + 1 : 0;
    entry->stale |= result == STORE_CONFLICT;
    entry_resume(entry, NULL);
    write.written(entry, write.call, write.change, result);
    if (write.call && result == STORE_CONFLICT)
        try_again(entry, write.call);
    else if (write.call && result != STORE_OK && !store_result_is_ok(result, &write.call->error))
        call_refuse(write.call);
}

static void on_written(Query *query) {
    finish_write(*(Write *)query->owner, query->result);
    free(query->owner);
}

void entry_write(Entry *entry, Query *query, Call *call, Written *written, void *change) {
    Service *service = entry->cache->service;
    Write write = {entry, call, written, change};
    Write *kept = malloc(sizeof *kept);
    if (!kept) {
        query_destroy(query);
        finish_write(write, STORE_NO_MEMORY);
        return;
    }
    *kept = write;
    if (is_shared(entry)) {
        char text[2 * SECRET_SIZE];
        snprintf(text, sizeof text, "%s %s", service->heartbeat.node, entry->id);
        query_add(query, SQL_NOTIFY, "t", text);
    }
    entry->busy = true;
    query_submit(service, query, on_written, kept);
}
