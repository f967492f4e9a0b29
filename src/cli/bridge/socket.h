/* A client of the server's protocol, which waits for each answer. */
#pragma once

#include "core/message.h"

#include <jansson.h>
#include <stdatomic.h>

typedef struct {
    bool secure;
    char host[256], authority[272], path[512];
    int port;
} ServerAddress;

/* Reads the address of a server's pages, or of its socket: http, https, ws or wss. */
bool server_address_read(const char *url, ServerAddress *address);

typedef struct {
    ServerAddress address;
    const char *token;
    const char *authorities;     /* a file of certificates to trust, or NULL for the system's */
    const atomic_int *cancelled; /* ends any wait once set */

    /* Is given each message that answers nothing, which it may keep a reference to. */
    void (*pushed)(void *context, json_t *message);
    void *context;
} SocketConfig;

typedef struct Socket Socket;

/* NULL if it cannot connect. */
Socket *socket_open(const SocketConfig *config, Error *error);
void socket_close(Socket *socket);
bool socket_is_open(const Socket *socket);

/* Takes `request` over, and gives its `ok` to release; or NULL, with the code `refused`, `not-now`,
 * `shut-out` if the account can do nothing more, or `disconnected`. */
json_t *socket_ask(Socket *socket, json_t *request, Error *error);

/* Returns once something has been pushed, or the socket has closed, or after so long. */
void socket_wait(Socket *socket, double seconds);

/* An object's text, or an empty one. */
static inline const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}
