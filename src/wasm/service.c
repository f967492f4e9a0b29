/* The service in a browser's worker, and its clients. */
#include "wasm/exports.h"
#include "wasm/imports.h"
#include "wasm/ports.h"

#include <stdlib.h>

/* The device is its user's own, so only the browser limits what is stored. */
enum { TABLES_KEPT = 50, UPLOAD_MEGABYTES = 256, QUOTA_MEGABYTES = 1 << 20 };

Service *wasm_service;

/* uthash exits when memory runs out. A trap has the page start its workers again. */
void exit(int status) { /* NOLINT(readability-inconsistent-declaration-parameter-name) */
    (void)status;
    __builtin_trap();
}

void *wasm_allocate(size_t size) {
    return malloc(size);
}

void wasm_release(void *memory) {
    free(memory);
}

static int64_t read_clock(void *context) {
    (void)context;
    return (int64_t)host_now();
}

static void set_alarm(void *context, int milliseconds) {
    (void)context;
    host_alarm(milliseconds);
}

/* There is no lag to make up for. */
static void skip_ping(void *link) {
    (void)link;
}

static Random shuffle(const char *secret, int draw) {
    return (Random){host_shuffle(secret, draw)};
}

bool wasm_start(int speed, const char *seed) {
    ServiceConfig config = {.max_tables = TABLES_KEPT,
                            .max_upload_megabytes = UPLOAD_MEGABYTES,
                            .quota_megabytes = QUOTA_MEGABYTES,
                            .speed = speed,
                            .seed = seed,
                            .personal = true};
    Ports ports = {.store = wasm_store,
                   .compute = wasm_compute,
                   .clock = {.read = read_clock, .alarm = set_alarm},
                   .transport = {.wake = host_wake, .drop = host_drop, .ping = skip_ping},
                   .secrets = {.make = host_make_secret, .hash = host_hash, .random = shuffle},
                   .split_rows = wasm_split_rows};
    wasm_service = service_create(&config, &ports);
    return wasm_service;
}

bool wasm_is_ready(void) {
    return service_is_ready(wasm_service);
}

void wasm_tick(void) {
    service_tick(wasm_service);
}

/* Another tab may have come to a table of ours, and the two must then see each other beat. */
void wasm_notify(const char *text) {
    service_notify(wasm_service, text);
    if (wasm_service->heartbeat.resting)
        heartbeat_hurry(wasm_service);
    service_run(wasm_service);
}

Client *wasm_open(void *link) {
    Client *client = client_open(wasm_service, link, "device");
    if (client)
        client_greet(client);
    return client;
}

void wasm_close(Client *client) {
    client_close(client);
}

const JsonReader wasm_json_reader = {host_value_kind,    host_value_size, host_value_item,
                                     host_value_member,  host_value_key,  host_value_text,
                                     host_value_integer, host_base64};

void wasm_receive(Client *client, const void *value, size_t size) {
    Request request;
    Error error;
    bool read = request_read(&request, &wasm_json_reader, value, &error);
    if (size > MESSAGE_BYTES_MAX)
        read =
            FAIL(&error, "too-large", "a message may take at most %d KB", MESSAGE_BYTES_MAX >> 10);
    client_receive(client, &request, read ? NULL : &error);
}

const char *wasm_produce(Client *client) {
    static Text message;
    text_destroy(&message);
    if (!client_produce(client, &message))
        return NULL;
    if (message.failed)
        host_drop(client->link);
    return message.failed ? NULL : message.chars;
}
