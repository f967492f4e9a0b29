/* One WebSocket: its requests, which are answered in order, and what is waiting to be sent to it.
 */
#pragma once

#include "server/server.h"

#include <jansson.h>

struct Client {
    Server *server;
    Link *link; /* NULL once it has closed */
    int holds;  /* replies that are still owed; it is freed when closed and owed none */

    json_t *inbox; /* an array of requests */
    bool waiting;  /* for the reply to the one before them */
    double allowance;
    int64_t allowance_at;

    Text outbox;          /* replies, each ending in a zero byte */
    size_t sent, cleared; /* those before `cleared` need no state ahead of them */
    bool needs_state;

    Room *room;
    Client *next; /* at the room */
    char token_hash[HASH_SIZE];
    int viewer;
    int log_sent;
    bool wants_hint;

    Upload *upload;
};

/* The debt of one answer. */
typedef struct {
    Client *client; /* NULL if nobody asked */
    int64_t id;
    bool blocks; /* later requests wait for it */
} Reply;

NetHandlers client_handlers(Server *server);

/* Goes on with the client's requests, as far as its room allows. */
void client_resume(Client *client);

/* It has so much left to read that its tasks should wait. */
bool client_is_behind(const Client *client);

/* Marks it for a fresh state, which is written only when it can be sent. */
void client_refresh(Client *client);

/* `fields` are written between these two, or there are none with `reply_ok`. */
Json reply_begin(Reply reply, Text *text);
void reply_end(Reply reply, Json *json);
void reply_ok(Reply reply);
void reply_error(Reply reply, const Error *error, int line);

/* A `progress` message ahead of the answer, whose fields are written between these two. */
Json progress_begin(Reply reply, Text *text);
void progress_end(Reply reply, Json *json);

/* Lets the client's later requests go ahead of this answer. */
Reply reply_later(Reply reply);
