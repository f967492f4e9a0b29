/* Whose a connection is, for the limits that an address shares. */
#pragma once

#include "server/config.h"
#include "service/quota.h"

/* Whether a text is an IP address, or a range such as 10.0.0.0/8. */
bool address_is_range(const char *text);

/* The peer's address; or if that is a trusted proxy, the last in `forwarded` that is not. One in
 * IPv6 is cut to its network, as whoever has one has them all. `forwarded` is changed. */
void address_of_client(const ServerConfig *config, int socket, char *forwarded,
                       char address[ADDRESS_SIZE]);
