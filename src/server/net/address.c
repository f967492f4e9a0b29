#include "server/net/address.h"

#include "core/scan.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

/* IPv4 is held in its IPv6 form, after so many bits. */
enum { BITS = 128, MAPPED_BITS = 96, NETWORK_BITS = 64 };

static struct in6_addr map_four(struct in_addr four) {
    struct in6_addr six = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(six.s6_addr + MAPPED_BITS / 8, &four, sizeof four);
    return six;
}

static bool parse(const char *text, struct in6_addr *address) {
    struct in_addr four;
    if (inet_pton(AF_INET, text, &four) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = map_four(four);
    return true;
}

static bool parse_range(const char *text, struct in6_addr *address, int *bits) {
    char host[INET6_ADDRSTRLEN];
    size_t length = strcspn(text, "/");
    int skipped = strchr(text, ':') ? 0 : MAPPED_BITS;
    *bits = BITS - skipped;
    snprintf(host, sizeof host, "%.*s", (int)length, text);
    bool valid =
        parse(host, address) && (!text[length] || is_int(text + length + 1, 0, *bits, bits));
    *bits += skipped;
    return valid;
}

bool address_is_range(const char *text) {
    struct in6_addr address;
    int bits;
    return parse_range(text, &address, &bits);
}

static struct in6_addr cut(struct in6_addr address, int bits) {
    for (int bit = bits; bit < BITS; bit++)
        address.s6_addr[bit / 8] &= (uint8_t) ~(0x80 >> bit % 8);
    return address;
}

static bool is_trusted(const ServerConfig *config, struct in6_addr address) {
    for (int i = 0; i < config->proxy_count; i++) {
        struct in6_addr proxy;
        int bits;
        if (parse_range(config->proxies[i], &proxy, &bits) &&
            memcmp(cut(proxy, bits).s6_addr, cut(address, bits).s6_addr, BITS / 8) == 0)
            return true;
    }
    return false;
}

void address_of_client(const ServerConfig *config, int socket, char *forwarded,
                       char address[ADDRESS_SIZE]) {
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } peer = {.six = {0}};
    socklen_t size = sizeof peer;
    getpeername(socket, &peer.any, &size);
    struct in6_addr found =
        peer.any.sa_family == AF_INET ? map_four(peer.four.sin_addr) : peer.six.sin6_addr;
    while (*forwarded && is_trusted(config, found)) {
        char *comma = strrchr(forwarded, ',');
        if (!parse(trim(comma ? comma + 1 : forwarded), &found))
            break;
        *(comma ? comma : forwarded) = '\0';
    }
    struct in6_addr network = cut(found, NETWORK_BITS);
    if (IN6_IS_ADDR_V4MAPPED(&found))
        inet_ntop(AF_INET, found.s6_addr + MAPPED_BITS / 8, address, ADDRESS_SIZE);
    else
        inet_ntop(AF_INET6, &network, address, ADDRESS_SIZE);
}
