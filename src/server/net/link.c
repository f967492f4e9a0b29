#include "server/net/link.h"

#include "server/net/cookies.h"
#include "server/net/json_request.h"
#include "server/net/net.h"
#include "service/limits.h"

#include <stdlib.h>

enum { SENDS_AT_ONCE = 4, GRACE_SECONDS = 5, LAG_MOST = 60000 };

static void wake(void *context) {
    Link *link = context;
    link->woken = true;
    if (!link->sending)
        lws_callback_on_writable(link->socket);
}

static void drop(void *context) {
    Link *link = context;
    link->finishing = true;
    lws_set_timeout(link->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
}

static void ping(void *context) {
    Link *link = context;
    link->wants_ping = !link->pinged_at;
    wake(link);
}

const Transport net_transport = {wake, drop, ping};

/* Says why, and hangs up once that has been sent. */
static void finish(Link *link, const Error *error) {
    link->finishing = true;
    client_post_error(link->client, ABSENT, error, 0);
    lws_set_timeout(link->socket, PENDING_TIMEOUT_USER_OK, GRACE_SECONDS);
}

bool link_open(Link *link, struct lws *socket, Service *service, const ServerConfig *config,
               bool full) {
    Error error;
    link->socket = socket;
    link->client = open_client(socket, service, config, link, NULL);
    if (link->client && full) {
        message_set(&error, "server-full", "the server has as many connections as it can take");
        finish(link, &error);
    } else if (link->client) {
        client_greet(link->client);
    }
    return link->client != NULL;
}

void link_receive(Link *link, const char *bytes, size_t size) {
    Error error;
    link->overflowing |= link->incoming.length + size > MESSAGE_BYTES_MAX;
    if (!link->overflowing)
        text_add_bytes(&link->incoming, bytes, size);
    if (link->overflowing && !link->finishing) {
        message_set(&error, "too-large", "a message may take at most %d KB",
                    MESSAGE_BYTES_MAX >> 10);
        finish(link, &error);
    }
    if (!lws_is_final_fragment(link->socket))
        return;
    if (!link->finishing) {
        Request request;
        bool read =
            request_parse(&request, text_string(&link->incoming), link->incoming.length, &error);
        client_receive(link->client, &request, read ? NULL : &error);
    }
    text_destroy(&link->incoming);
}

void link_receive_pong(Link *link) {
    uint64_t passed = (uv_hrtime() - link->pinged_at) / 1000000;
    if (link->pinged_at)
        client_set_lag(link->client, passed < LAG_MOST ? (int)passed : LAG_MOST);
    link->pinged_at = 0;
}

/* False to hang up. A message is asked for only when the last has gone, so a slow reader holds up
 * its own messages and nothing else. */
static bool send_next(Link *link, Text *out) {
    static const char room_for_frame[LWS_PRE];
    enum lws_write_protocol kind = LWS_WRITE_TEXT;
    text_clear(out);
    text_add_bytes(out, room_for_frame, LWS_PRE);
    link->woken = link->finishing || link->wants_ping;
    if (link->wants_ping) {
        link->wants_ping = false;
        link->pinged_at = uv_hrtime();
        text_add(out, "lag");
        kind = LWS_WRITE_PING;
    } else if (!client_produce(link->client, out)) {
        return !link->finishing;
    }
    return !out->failed && lws_write(link->socket, (unsigned char *)out->chars + LWS_PRE,
                                     out->length - LWS_PRE, kind) >= 0;
}

/* A reply goes straight after its state, without waiting for another turn of the loop. */
bool link_send(Link *link, Text *scratch) {
    link->sending = true;
    bool open = send_next(link, scratch);
    for (int sent = 1;
         open && link->woken && sent < SENDS_AT_ONCE && !lws_send_pipe_choked(link->socket); sent++)
        open = send_next(link, scratch);
    link->sending = false;
    if (open && link->woken)
        wake(link);
    return open;
}

void link_close(Link *link) {
    if (link->client)
        client_close(link->client);
    link->client = NULL;
    text_destroy(&link->incoming);
}
