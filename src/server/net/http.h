/* Answers plain HTTP requests, and decides which may become WebSockets. */
#pragma once

#include "server/config.h"
#include "server/net/assets.h"
#include "service/query.h"

#include <libwebsockets.h>

enum { HEADER_BYTES = 16 << 10 };

/* What is left to send of a response. */
typedef struct {
    const char *bytes;
    size_t size;
} HttpBody;

/* Each returns what the libwebsockets callback should. */
int http_respond(struct lws *socket, const Assets *assets, Service *service, const char *path,
                 HttpBody *body);
int http_send_more(struct lws *socket, HttpBody *body);
int http_check_upgrade(struct lws *socket, const ServerConfig *config, char *protocol);
