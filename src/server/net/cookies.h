/* What a request's headers say of who sends it, and the cookie that keeps a session. */
#pragma once

#include "community/community.h"
#include "server/config.h"

#include <libwebsockets.h>

enum { COOKIE_SIZE = 128 };

/* The token of the session's cookie, or empty. */
void cookie_read(struct lws *socket, char token[TOKEN_SIZE]);

/* Whether the browser reached us, or the proxy in front, by TLS. */
bool cookie_is_secure(struct lws *socket);
void cookie_format(char header[COOKIE_SIZE], const char *token, bool secure);

/* Opens the client that the headers speak for. `reply` is NULL for a WebSocket. */
Client *open_client(struct lws *socket, Service *service, const ServerConfig *config, void *link,
                    HttpReply *reply);
