/* A few clients, which stand in for the network and check all that the server sends them. */
#pragma once

#include "service/service.h"

enum { PEERS = 4 };

extern const Transport peers_transport;

void peers_open(Service *service);
void peers_close(void);

/* Sends a request, after connecting if need be. The string "$NAME" becomes the last value that came
 * in a field of that name, such as a table's id or a token; "$move" one of the legal moves; and
 * "@TEXT" that text in base64. */
void peer_send(int peer, const char *line);
void peer_close(int peer);

/* Runs the server until it has nothing to do, or for a while if it always has. */
void peers_settle(void);

/* Runs it until each request has had its one answer. */
void peers_await_answers(void);
