/* A table that is in memory: its play, and who is at it. */
#pragma once

#include "play/decide.h"
#include "protocol/log.h"
#include "service/service.h"

/* Who is at a table on one node. */
typedef struct {
    char node[SECRET_SIZE];
    Set places;
    int spectators;
    int64_t alive_at;
} Presence;

typedef struct Search Search;

struct LiveTable {
    Entry entry;
    Play play;
    Log log;

    Client *clients;
    int client_count;
    Presence own, stored; /* this node's, and as other nodes know it */
    Presence *others;
    int other_count, other_capacity;

    /* Over all nodes that are alive. */
    Set places;
    int spectators;
    int64_t watched_since;
    int64_t seen_at[SEATS_MAX];

    Set returned;       /* seats that have joined, and may still be excused */
    int64_t failed_at;  /* since when its changes could not be stored, or 0 */
    int64_t retry_at;   /* for what it does by itself */
    int64_t changes_at; /* when time alone makes its states out of date */
    bool halted;

    Search *search;
    int planned_version;
    bool has_plan, plan_hurried;
    Ply plan;
    int plan_searched;           /* milliseconds */
    int64_t build_at[SEATS_MAX]; /* when all seats act at once */
    int idle_version[SEATS_MAX]; /* of the position in which the bot last had no move */
};

static inline Service *table_service(const LiveTable *table) {
    return table->entry.cache->service;
}

/* NULL unless this node has it. */
static inline const LiveTable *table_in_memory(const Service *service, const char *id) {
    const Entry *entry = cache_find(&service->tables, id);
    return entry && entry->loaded ? (const LiveTable *)entry : NULL;
}

/* table.c. It is good until the next is made. */
Situation table_situation(const LiveTable *table);

/* Applies a stored event. After a failure the entry must be emptied. */
bool table_apply(LiveTable *table, const Event *event, Error *error);

/* change.c: a decision on its way to the store. */
typedef struct {
    Decision decision;
    Query *query;
    int64_t decided_at;
    bool is_move;
    Handler *then;
    char token_hash[HASH_SIZE]; /* if set, the caller's from then on */
} Change;

/* NULL if it is refused. */
Change *change_decide(LiveTable *table, const Command *command, Error *error);
void change_destroy(Change *change);

/* Stores a change, applies it and tells everyone; and then runs `then` on the call, if there is
 * one. It is true, for a handler to return. */
bool change_commit(LiveTable *table, Change *change, Call *call, Handler *then);

/* presence.c */
void table_admit(LiveTable *table, Client *client, const char token_hash[HASH_SIZE]);
void table_dismiss(Client *client);
void table_take_presence(LiveTable *table, Rows rows);

/* Works out who is there. After a change, it also moves each device's viewer on. */
void table_count_people(LiveTable *table);
void table_changed(LiveTable *table);
void table_refresh(LiveTable *table);

/* Starts telling the other nodes who is here, if they do not know. */
bool table_store_presence(LiveTable *table);

/* For a table that is being emptied. Other nodes would wait for this one to run its bots. */
void table_withdraw_presence(LiveTable *table);

/* Of the nodes at which somebody is, one runs the bots. With nobody there, any may. */
bool table_leads(const LiveTable *table);
void table_write_state(Client *client, Text *out);

/* bots.c: starts or drops a search, or commits a move. Gives when to call it again. */
int64_t table_run_bots(LiveTable *table, const Situation *situation);
void table_drop_search(LiveTable *table);
bool table_find_hint(Call *call);
