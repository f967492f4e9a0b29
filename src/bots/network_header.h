/* What all networks share. A network is a struct of a header and then 16-bit weights, and its file
 * is that struct. The build turns each NAME.network under src/bots into a function NAME_network(),
 * which the network.h beside it declares. */
#pragma once

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "network files are little-endian");

/* The format, in any case, with the network's name and then zeros. */
#define NETWORK_HEADER_FORMAT "Waggle %s network 1\n"

typedef struct {
    char text[64];
} NetworkHeader;
