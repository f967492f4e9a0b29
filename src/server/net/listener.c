#include "server/net/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* The kernel would otherwise let each slow reader's buffer grow to megabytes. */
enum { SEND_BUFFER = 64 << 10 };

/* Seconds of silence from a peer. */
enum { PROBE_AFTER = 20, PROBE_EVERY = 5, GIVE_UP_AFTER = 45 };

static void set_option(int socket, int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
}

static int listen_at(const struct addrinfo *address, int *port) {
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } bound = {0};
    socklen_t size = sizeof bound;
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (bind(listener, address->ai_addr, address->ai_addrlen) || listen(listener, SOMAXCONN) ||
        getsockname(listener, &bound.any, &size)) {
        int failure = errno;
        close(listener);
        errno = failure;
        return -1;
    }
    *port = ntohs(address->ai_family == AF_INET ? bound.four.sin_port : bound.six.sin6_port);
    return listener;
}

int listener_open(const char *host, int *port, Error *error) {
    char service[16];
    struct addrinfo *addresses;
    snprintf(service, sizeof service, "%d", *port);
    int status = getaddrinfo(
        host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV},
        &addresses);
    int listener = status ? -1 : listen_at(addresses, port);
    if (listener < 0)
        message_set(error, "start-cannot-listen", "cannot listen on %s, port %d: %s", host, *port,
                    status ? gai_strerror(status) : strerror(errno));
    if (!status)
        freeaddrinfo(addresses);
    return listener;
}

int listener_accept(int listener) {
    int connection = accept(listener, NULL, NULL);
    if (connection < 0)
        return -1;
    fcntl(connection, F_SETFL, O_NONBLOCK);
    set_option(connection, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(connection, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER);
    set_option(connection, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(connection, IPPROTO_TCP, TCP_KEEPIDLE, PROBE_AFTER);
    set_option(connection, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_EVERY);
    set_option(connection, IPPROTO_TCP, TCP_USER_TIMEOUT, GIVE_UP_AFTER * 1000);
    return connection;
}

void listener_turn_away(int connection) {
    static const char response[] = "HTTP/1.1 503 Service Unavailable\r\nContent-Length: "
                                   "20\r\nConnection: close\r\n\r\nThe server is full.\n";
    char request[4096];
    send(connection, response, sizeof response - 1, MSG_NOSIGNAL);
    /* Closing on unread bytes would reset the connection, and could lose the response. */
    recv(connection, request, sizeof request, 0);
    close(connection);
}
