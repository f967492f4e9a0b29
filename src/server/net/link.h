/* One socket: an HTTP exchange, and perhaps then a WebSocket that is a client of the service. */
#pragma once

#include "server/net/http.h"
#include "service/client.h"

typedef struct Exchange Exchange;

/* The library allocates it as zeros. */
typedef struct {
    struct lws *socket;
    Client *client;
    Exchange *exchange; /* while a request of the API is under way */
    HttpBody body;
    Text incoming;
    bool overflowing, finishing;
    bool sending, woken;
    bool wants_ping;
    uint64_t pinged_at; /* in nanoseconds; 0 unless a ping is out */
} Link;

/* False to hang up. With `full`, the client is only told that the server is. */
bool link_open(Link *link, struct lws *socket, Service *service, const ServerConfig *config,
               bool full);
void link_receive(Link *link, const char *bytes, size_t size);
void link_receive_pong(Link *link);

/* Sends what the socket will take. False to hang up. `scratch` is for the message. */
bool link_send(Link *link, Text *scratch);
void link_close(Link *link);
