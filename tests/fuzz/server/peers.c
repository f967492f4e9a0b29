#include "server/peers.h"

#include "core/scan.h"
#include "server/server.h"
#include "server/world.h"
#include "support/fuzz.h"

#include <jansson.h>
#include <poll.h>
#include <sodium.h>
#include <string.h>

enum { SETTLING_ROUNDS = 12, ANSWERING_ROUNDS = 5000 };

struct Link {
    void *owner; /* NULL while it is closed */
    bool awake, finishing, dropped;
    int unanswered;
    json_t *heard; /* the latest value of each field */
};

struct Net {
    Server *server;
    NetHandlers handlers;
    Link links[PEERS];
    json_t *heard; /* by any of them */
    size_t moves_taken;
};

static Net network;

Net *net_open(uv_loop_t *loop, const ServerConfig *config, NetHandlers handlers, Error *error) {
    (void)loop;
    (void)config;
    (void)error;
    network = (Net){handlers.context, handlers, .heard = json_object()};
    for (int peer = 0; peer < PEERS; peer++)
        network.links[peer].heard = json_object();
    return &network;
}

int net_port(const Net *net) {
    (void)net;
    return 0;
}

void net_close(Net *net) {
    (void)net;
    for (int peer = 0; peer < PEERS; peer++)
        peer_close(peer);
}

void net_free(Net *net) {
    for (int peer = 0; peer < PEERS; peer++)
        json_decref(net->links[peer].heard);
    json_decref(net->heard);
}

void link_wake(Link *link) {
    REQUIRE(link->owner, "a closed link was woken");
    link->awake = true;
}

void link_finish(Link *link) {
    link->finishing = link->awake = true;
}

void link_drop(Link *link) {
    link->dropped = link->awake = true;
}

void peer_close(int peer) {
    Link *link = &network.links[peer];
    if (link->owner)
        network.handlers.closed(link->owner);
    *link = (Link){.heard = link->heard};
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void hear(Link *link, const Text *text) {
    json_t *message = json_loads(text_string(text), JSON_REJECT_DUPLICATES, NULL);
    const char *type = text_of(message, "type");
    const char *code = text_of(message, "code");
    REQUIRE(*type, text_string(text));
    REQUIRE(!starts_with(code, "damaged-") && !same_text(code, "disk-full") &&
                !same_text(code, "out-of-memory"),
            text->chars);
    if (same_text(type, "error"))
        REQUIRE(*code && *text_of(message, "message"), text->chars);
    if (same_text(type, "ok") || same_text(type, "error"))
        REQUIRE(link->unanswered-- > 0 || link->finishing, text->chars);
    /* A whole tree names no node, so its last stands for it. */
    const json_t *nodes = json_object_get(message, "nodes");
    if (json_array_size(nodes) && !json_object_get(message, "node"))
        json_object_set(message, "node",
                        json_object_get(json_array_get(nodes, json_array_size(nodes) - 1), "id"));
    json_object_update(link->heard, message);
    json_object_update(network.heard, message);
    json_decref(message);
}

static bool serve_peer(int peer) {
    Link *link = &network.links[peer];
    if (!link->awake)
        return false;
    for (bool more = true; more && !link->dropped && (link->awake || link->finishing);) {
        Text text = {0};
        link->awake = false;
        more = network.handlers.produce(link->owner, &text);
        if (more)
            hear(link, &text);
        text_destroy(&text);
    }
    if (link->dropped || link->finishing)
        peer_close(peer);
    return true;
}

static const json_t *recall(const Link *link, const char *key) {
    const json_t *own = json_object_get(link->heard, key);
    return own ? own : json_object_get(network.heard, key);
}

static const json_t *value_of(const Link *link, const char *name) {
    const json_t *moves = same_text(name, "move") ? recall(link, "moves") : NULL;
    size_t count = json_array_size(moves);
    return count ? json_object_get(json_array_get(moves, mix64(++network.moves_taken) % count),
                                   "text")
                 : recall(link, name);
}

static json_t *in_base64(const char *text) {
    size_t size = sodium_base64_ENCODED_LEN(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *digits = malloc(size);
    sodium_bin2base64(digits, size, (const uint8_t *)text, strlen(text),
                      sodium_base64_VARIANT_ORIGINAL);
    json_t *value = json_string(digits);
    free(digits);
    return value;
}

/* The JSON that takes the place of the string at the start of a text, and that string's length. */
static char *stand_in(const Link *link, const char *at, int *length) {
    if (!starts_with(at, "\"$") && !starts_with(at, "\"@"))
        return NULL;
    json_error_t end;
    json_t *string = json_loads(at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    if (!string)
        return NULL;
    const char *rest = json_string_value(string) + 1;
    json_t *value = at[1] == '@' ? in_base64(rest) : json_deep_copy(value_of(link, rest));
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    *length = end.position;
    json_decref(value);
    json_decref(string);
    return text;
}

static void fill_in(const Link *link, const char *request, Text *out) {
    for (const char *at = request; *at;) {
        int length;
        char *value = stand_in(link, at, &length);
        text_add_bytes(out, value ? value : at, value ? strlen(value) : 1);
        at += value ? length : 1;
        free(value);
    }
}

void peer_send(int peer, const char *request) {
    Link *link = &network.links[peer];
    if (!link->owner) {
        link->owner = link;
        link->owner = network.handlers.opened(network.handlers.context, link);
    }
    if (link->finishing || link->dropped)
        return;
    Text text = {0};
    fill_in(link, request, &text);
    link->unanswered++;
    network.handlers.received(link->owner, text_string(&text), text.length);
    text_destroy(&text);
}

static void await_event(uv_loop_t *loop) {
    poll(&(struct pollfd){uv_backend_fd(loop), POLLIN, 0}, 1, -1);
    uv_run(loop, UV_RUN_NOWAIT);
}

static bool do_nothing(Job *job, Database *database) {
    (void)job;
    (void)database;
    return true;
}

static void mark_done(Job *job) {
    job->run = NULL;
}

/* The store works in order, so once this job is done, all before it are. */
static void await_store(Server *server) {
    Job last = {.run = do_nothing, .done = mark_done};
    store_submit(server->store, &last);
    while (last.run)
        await_event(&server->loop);
}

/* False if nothing was left to do. */
static bool run_round(void) {
    uv_loop_t *loop = &network.server->loop;
    uv_run(loop, UV_RUN_NOWAIT);
    await_store(network.server);
    bool busy = loop->active_reqs.count;
    if (busy)
        await_event(loop);
    for (int peer = 0; peer < PEERS; peer++)
        busy |= serve_peer(peer);
    return busy;
}

void peers_settle(void) {
    for (int round = 0; round < SETTLING_ROUNDS && run_round(); round++)
        continue;
}

void peers_await_answers(void) {
    for (const Link *link = network.links; link < network.links + PEERS; link++) {
        for (int round = 0; link->unanswered > 0; round++) {
            REQUIRE(round < ANSWERING_ROUNDS, "a request was never answered");
            world_wait(2000);
            run_round();
        }
    }
}
