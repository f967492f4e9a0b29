#include "server/peers.h"

#include "core/scan.h"
#include "server/net/json_request.h"
#include "server/world.h"
#include "support/fuzz.h"

#include <jansson.h>
#include <sodium.h>
#include <string.h>

enum { SETTLING_ROUNDS = 12, ANSWERING_ROUNDS = 5000 };

typedef struct {
    Client *client; /* NULL while it is closed */
    bool awake, dropped;
    int unanswered;
    json_t *heard; /* the latest value of each field */
} Link;

static struct {
    Service *service;
    Link links[PEERS];
    json_t *heard; /* by any of them */
    size_t moves_taken;
} network;

static void wake(void *context) {
    Link *link = context;
    link->awake = true;
}

static void drop(void *context) {
    Link *link = context;
    link->dropped = link->awake = true;
}

static void ping(void *context) {
    REQUIRE(((Link *)context)->client, "a closed link was pinged");
}

const Transport peers_transport = {wake, drop, ping};

void peers_open(Service *service) {
    network.service = service;
    network.heard = json_object();
    network.moves_taken = 0;
    for (int peer = 0; peer < PEERS; peer++)
        network.links[peer] = (Link){.heard = json_object()};
}

void peer_close(int peer) {
    Link *link = &network.links[peer];
    if (link->client)
        client_close(link->client);
    *link = (Link){.heard = link->heard};
}

void peers_close(void) {
    for (int peer = 0; peer < PEERS; peer++) {
        peer_close(peer);
        json_decref(network.links[peer].heard);
    }
    json_decref(network.heard);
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
    REQUIRE(!starts_with(code, "damaged-") && !starts_with(code, "store-") &&
                !same_text(code, "out-of-memory"),
            text->chars);
    if (same_text(type, "error"))
        REQUIRE(*code && *text_of(message, "message"), text->chars);
    if (same_text(type, "ok") || same_text(type, "error"))
        REQUIRE(link->unanswered-- > 0, text->chars);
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
    for (bool more = true; more && !link->dropped && link->awake;) {
        Text text = {0};
        link->awake = false;
        more = client_produce(link->client, &text);
        if (more)
            hear(link, &text);
        text_destroy(&text);
    }
    if (link->dropped)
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

void peer_send(int peer, const char *line) {
    Link *link = &network.links[peer];
    if (!link->client) {
        link->client = client_open(network.service, link, "::1");
        client_greet(link->client);
    }
    if (link->dropped)
        return;
    Text text = {0};
    Request request;
    Error error;
    fill_in(link, line, &text);
    link->unanswered++;
    bool read = request_parse(&request, text_string(&text), text.length, &error);
    client_receive(link->client, &request, read ? NULL : &error);
    text_destroy(&text);
}

/* False if nothing was left to do. */
static bool run_round(void) {
    bool busy = world_run();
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
