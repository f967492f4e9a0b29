/* The JSON API under /api. Each exchange is a client of the service that sends one request. */
#pragma once

#include "server/net/link.h"

/* Each returns what the libwebsockets callback should. */
int api_begin(Link *link, struct lws *socket, Service *service, const ServerConfig *config,
              const char *path);
int api_receive(Link *link, const char *bytes, size_t size);
int api_send(Link *link);

/* Harmless if there is no exchange. */
void api_end(Link *link);
