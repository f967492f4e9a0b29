/* Answers plain HTTP requests, and decides which may become WebSockets. */
#pragma once

#include "server/config.h"
#include "server/net/assets.h"
#include "service/query.h"

#include <libwebsockets.h>

enum { HEADER_BYTES = 16 << 10, HEADER_VALUE_MAX = 300 };

/* What is left to send of a response. */
typedef struct {
    const char *bytes;
    size_t size;
} HttpBody;

typedef struct {
    unsigned status;
    const char *type;
    const char *cache;
    bool gzipped;
    HttpBody body;
    const char *cookie, *disposition; /* or NULL */
    bool last;                        /* on its connection */
} Response;

/* Empty if it is absent or too long. */
const char *http_header(struct lws *socket, enum lws_token_indexes token,
                        char value[HEADER_VALUE_MAX]);

/* A browser names the site whose page asks, which must be this one. Programs name none. */
bool http_origin_allowed(struct lws *socket, const ServerConfig *config);

/* False to hang up. */
bool http_send_headers(struct lws *socket, const Response *response);
bool http_send_chunk(struct lws *socket, HttpBody *body);

/* Each returns what the libwebsockets callback should. */
int http_respond(struct lws *socket, const Assets *assets, Service *service, const char *path,
                 HttpBody *body);
int http_respond_to_monitor(struct lws *socket, Service *service, const char *path);
int http_send_more(struct lws *socket, HttpBody *body);
int http_check_upgrade(struct lws *socket, const ServerConfig *config, Service *service,
                       char *protocol);
