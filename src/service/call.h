/* A request that is owed its answer. It keeps its client in memory until then. */
#pragma once

#include "core/json.h"
#include "protocol/request.h"

typedef struct Service Service;
typedef struct Client Client;
typedef struct Entry Entry;
typedef struct Call Call;

/* True once it has answered, or seen to it that something will. False refuses with `error`. */
typedef bool Handler(Call *call);

struct Call {
    Service *service;
    Client *client;
    Request request;
    int64_t received_at;
    Error error;
    int error_line;
    Entry *entry; /* what `cache_serve` found for its handler */
    void *state;  /* its handlers' own, between their steps; it is freed with the call */

    Call *prev, *next;
    Handler *handler;
    bool blocks;  /* the client's later requests wait for it */
    bool fresh;   /* its entry has been read since it came */
    bool hopeful; /* it is tried before that, and again afterwards if it is refused */
    bool belated; /* it may have lain unread while this node was frozen */
    Text text;
    Json json;
};

/* Takes a request over. NULL when memory runs out. */
Call *call_create(Client *client, Request *request);

/* Frees one that will never be answered. */
void call_destroy(Call *call);

/* The open `ok`, to add fields to. */
Json *call_json(Call *call);

/* Each ends the call, and frees it. `call_answer` is true, for a handler to return. */
bool call_answer(Call *call);
void call_refuse(Call *call);

/* Runs a handler, and refuses the call if it fails. */
void call_run(Call *call, Handler *handler);

/* A `progress` message ahead of the answer, whose fields are written between these two. */
Json progress_begin(const Call *call, Text *text);
void progress_send(const Call *call, Json *json);

/* Lets the client's later requests go ahead of this answer. */
void call_step_aside(Call *call);

#define FAIL_BUSY(error) FAIL(error, "busy", "the server is busy; try again in a moment")
