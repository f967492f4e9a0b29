/* HTTP and WebSocket. Nothing outside this folder knows of libwebsockets. */
#pragma once

#include "server/config.h"
#include "service/query.h"

#include <uv.h>

typedef struct Net Net;

/* Each WebSocket becomes a client of the service. */
Net *net_open(uv_loop_t *loop, const ServerConfig *config, Service *service, Error *error);
int net_port(const Net *net);
int net_metrics_port(const Net *net);

/* Stops listening and hangs up on everyone. Run the loop dry before `net_free`. */
void net_close(Net *net);
void net_free(Net *net);

extern const Transport net_transport;
