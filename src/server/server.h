/* Wires the service to sockets, a database, workers and a clock, on one libuv loop. */
#pragma once

#include "server/config.h"

typedef void Listening(const ServerConfig *config, int port, int metrics_port);

/* Serves until SIGTERM or SIGINT. `on_listening` is told the ports once requests can come. */
bool server_run(const ServerConfig *config, Listening *on_listening, Error *error);
