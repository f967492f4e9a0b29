/* The listening socket. It is ours, and not the library's, so that errors and limits are clear. */
#pragma once

#include "core/message.h"

/* A non-blocking socket that listens, or -1. `port` becomes the one that it got. */
int listener_open(const char *host, int *port, Error *error);

/* The next connection, non-blocking and without delays; or -1, with errno set. */
int listener_accept(int listener);

/* Tells a connection that the server is full, and closes it. */
void listener_turn_away(int connection);
