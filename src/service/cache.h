/* Stored logs, such as tables and analyses, that are in memory for now.
 *
 * The store is the truth. A change is appended after the entry's `seq`, and applied only once it is
 * stored. If another node got there first, the entry reads what it missed, and the handler runs
 * again. An entry does one thing at a time, and its calls wait in order. */
#pragma once

#include "service/call.h"
#include "service/query.h"

#include <uthash.h>

typedef struct Cache Cache;

typedef struct {
    size_t size; /* of the struct that begins with an Entry */

    /* Adds the statements that read it: the whole, or once it is `loaded` what follows `seq`. */
    void (*read)(Entry *entry, Query *query);

    /* Takes their rows in, and sets `seq` and `weight`. It may pause the entry, to do that in a
     * task. A failure refuses the waiting calls, and empties the entry. */
    bool (*absorb)(Entry *entry, const Query *query, Error *error);

    /* May be NULL. Called before each call and after the last, and at `wake_at`, for what the entry
     * does by itself. False holds the calls back until `entry_poke`. */
    bool (*act)(Entry *entry);

    /* Frees what it holds, and leaves all after the Entry ready to be zeroed. */
    void (*empty)(Entry *entry);
} EntryKind;

struct Entry {
    char id[SECRET_SIZE];
    Cache *cache;
    int seq;       /* how many rows of its log it has */
    size_t weight; /* against the cache's capacity */
    bool loaded;

    bool stale, busy, poked, idle;
    int holds;
    int conflict_seq; /* one more than the `seq` at which a write last conflicted */
    size_t counted_weight;
    int64_t used_at, wake_at;
    int alarm; /* its place in the heap, from 1 */
    Call *calls;
    Entry *prev, *next, *next_poked;
    UT_hash_handle hh;
};

struct Cache {
    Service *service;
    const EntryKind *kind;
    size_t capacity, weight; /* entries in use may take it past its capacity */
    Entry *entries, *idle, *poked;
    Entry **alarms;
    int alarm_count, alarm_capacity;
};

/* Runs a handler, with `call->entry` set, once that entry is up to date and free. It is true, for
 * a handler to return. */
bool cache_serve(Cache *cache, const char *id, Call *call, Handler *handler);

/* Has an entry read what is new: `cache_notify` if it is in memory, or with NULL all of them, and
 * `cache_load` in any case. */
void cache_notify(Cache *cache, const char *id);
void cache_load(Cache *cache, const char *id);

/* Refuses the calls that wait for an entry that is busy. */
void cache_refuse_waiting(Cache *cache, const Error *error);

/* The entry if it is in memory, `loaded` or not; or NULL. */
Entry *cache_find(const Cache *cache, const char *id);

/* Lets entries act and serve their calls. False if none had anything to do. */
bool cache_run(Cache *cache);

/* Pokes those whose time has come, and lets go of those long unused. Gives the next such time. */
int64_t cache_tick(Cache *cache, int64_t now);
void cache_destroy(Cache *cache);

/* Called when a write is over, to free `change`. If it was `stored`, it applies the change and
 * answers the call; if not, the call is seen to. */
typedef void Written(Entry *entry, Call *call, void *change, StoreResult result);

/* Takes a query over that appends to the entry, and tells the other nodes. `call` may be NULL. */
void entry_write(Entry *entry, Query *query, Call *call, Written *written, void *change);

/* Keeps its calls waiting, as while a task works on it. With an error, `entry_resume` does as a
 * failure of `absorb` does. */
void entry_pause(Entry *entry);
void entry_resume(Entry *entry, const Error *error);

/* A held entry stays in memory. */
void entry_hold(Entry *entry);
void entry_release(Entry *entry);

/* Has it act soon; or at a time, in place of any other, where NEVER clears it. */
void entry_poke(Entry *entry);
void entry_wake_at(Entry *entry, int64_t time);
