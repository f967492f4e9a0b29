/* One connection: its requests, which are answered in order, and what waits to be sent to it. */
#pragma once

#include "play/event.h"
#include "service/quota.h"

typedef struct LiveTable LiveTable;
typedef struct Upload Upload;

typedef struct {
    char id[SECRET_SIZE]; /* empty without a cookie or a bearer token */
    char name[NAME_SIZE]; /* empty for a guest */
    Account account;
    bool banned;
} User;

struct Client {
    Service *service;
    void *link; /* NULL once it has closed */
    int owed;   /* calls; it is freed when closed and owed none */
    char address[ADDRESS_SIZE];
    User user;
    struct Visitor *visitor; /* the hooks' own; it is freed with the client */
    Quota quota;
    int lag; /* its last round trip, in milliseconds */
    int64_t pinged_at;

    Call *inbox;
    int inbox_count;
    bool waiting; /* for the answer to the request before them */
    bool ready;
    Client *next_ready;
    double allowance;
    int64_t allowance_at;

    Text outbox;          /* messages, each ending in a zero byte */
    size_t sent, cleared; /* those before `cleared` need no state ahead of them */
    bool needs_state;

    LiveTable *table;
    Client *prev, *next; /* at the table */
    char token_hash[HASH_SIZE];
    Set places;
    int viewer;
    int log_sent;

    Upload *upload;
};

/* NULL when memory runs out. One that is welcome is then greeted. */
Client *client_open(Service *service, void *link, const char *address);
void client_greet(Client *client);
void client_close(Client *client);

/* Takes a request over. `error` is NULL, or says why it could not be read. */
void client_receive(Client *client, Request *request, const Error *error);
void client_set_lag(Client *client, int milliseconds);

/* Appends the next message, if there is one. A state is written only now, so a slow reader costs
 * no memory. */
bool client_produce(Client *client, Text *out);

/* The rest are the service's own. This one takes a whole message over. */
void client_post(Client *client, Text *message);
void client_post_error(Client *client, int64_t id, const Error *error, int line);

/* Marks it for a fresh state. */
void client_refresh(Client *client);

/* It has so much left to read that its tasks should wait. */
bool client_is_behind(const Client *client);

/* Has its next request taken up soon; and does that for all such, or is false if there are none. */
void client_poke(Client *client);
bool clients_run(Service *service);
