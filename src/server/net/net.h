/* HTTP and WebSocket. Nothing outside this folder knows of libwebsockets. */
#pragma once

#include "server/config.h"

#include <uv.h>

typedef struct Net Net;
typedef struct Link Link;

/* None of these is called from inside a net_ function, except by `net_close`. */
typedef struct {
    void *context;

    /* Gives the link's owner, which the other handlers get; or NULL to hang up. */
    void *(*opened)(void *context, Link *link);

    /* `text` is NULL for a message past MESSAGE_BYTES_MAX. */
    void (*received)(void *owner, const char *text, size_t length);

    /* Appends the next message, if there is one. It is asked for only when the last has gone, so a
     * slow reader holds up its own messages and nothing else. */
    bool (*produce)(void *owner, Text *out);
    void (*closed)(void *owner);
} NetHandlers;

Net *net_open(uv_loop_t *loop, const ServerConfig *config, NetHandlers handlers, Error *error);
int net_port(const Net *net);

/* Stops listening and hangs up on everyone. Run the loop dry before `net_free`. */
void net_close(Net *net);
void net_free(Net *net);

/* Asks for `produce` to be called. */
void link_wake(Link *link);

/* Hangs up: once there is nothing more to send, or as soon as may be. */
void link_finish(Link *link);
void link_drop(Link *link);
