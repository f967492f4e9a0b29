#include "server/client.h"

#include "server/background.h"
#include "server/messages.h"
#include "server/requests/requests.h"
#include "server/room.h"
#include "server/study/upload.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NO_ID = -1, INBOX_MAX = 32 };

static void free_if_unused(Client *client) {
    if (client->link || client->holds)
        return;
    json_decref(client->inbox);
    text_destroy(&client->outbox);
    free(client);
}

static size_t unsent(const Client *client) {
    return client->outbox.length - client->sent;
}

bool client_is_behind(const Client *client) {
    return unsent(client) > UNSENT_BYTES_MAX / 8;
}

/* The next reply does not count, as one large analysis alone may be past the limit. */
static bool is_flooded(const Client *client) {
    return unsent(client) > UNSENT_BYTES_MAX &&
           unsent(client) - strlen(client->outbox.chars + client->sent) > UNSENT_BYTES_MAX;
}

static void post(Client *client, Text *message) {
    if (client->link && (message->failed || is_flooded(client))) {
        link_drop(client->link);
    } else if (client->link) {
        text_add_bytes(&client->outbox, message->chars, message->length + 1);
        link_wake(client->link);
    }
    text_destroy(message);
}

static Json begin_message(Text *text, const char *type, int64_t id) {
    Json json = {.text = text};
    json_open(&json, NULL);
    json_put_text(&json, "type", type);
    json_put_optional(&json, "id", id);
    return json;
}

static void post_error(Client *client, int64_t id, const Error *error, int line) {
    Text text = {0};
    Json json = begin_message(&text, "error", id);
    json_put_message(&json, error);
    if (line)
        json_put_int(&json, "line", line);
    json_close(&json);
    post(client, &text);
}

static void settle(Reply reply) {
    Client *client = reply.client;
    client->waiting &= !reply.blocks;
    client->holds--;
    if (client->link)
        link_wake(client->link);
    free_if_unused(client);
}

Json reply_begin(Reply reply, Text *text) {
    return begin_message(text, "ok", reply.id);
}

void reply_end(Reply reply, Json *json) {
    json_close(json);
    post(reply.client, json->text);
    settle(reply);
}

void reply_ok(Reply reply) {
    Text text = {0};
    Json json = reply_begin(reply, &text);
    reply_end(reply, &json);
}

void reply_error(Reply reply, const Error *error, int line) {
    post_error(reply.client, reply.id, error, line);
    settle(reply);
}

Json progress_begin(Reply reply, Text *text) {
    return begin_message(text, "progress", reply.id);
}

void progress_end(Reply reply, Json *json) {
    json_close(json);
    post(reply.client, json->text);
}

Reply reply_later(Reply reply) {
    reply.client->waiting = false;
    reply.blocks = false;
    if (reply.client->link && json_array_size(reply.client->inbox))
        link_wake(reply.client->link);
    return reply;
}

static int64_t id_of(const json_t *request) {
    const json_t *id = json_object_get(request, "id");
    return json_is_integer(id) ? json_integer_value(id) : NO_ID;
}

void client_resume(Client *client) {
    while (client->link && !client->waiting && !client->server->stopping &&
           json_array_size(client->inbox)) {
        json_t *request = json_array_get(client->inbox, 0);
        if (request_must_wait(client, request))
            return;
        json_incref(request);
        json_array_remove(client->inbox, 0);
        client->waiting = true;
        client->holds++;
        request_handle((Reply){client, id_of(request), true}, request);
        json_decref(request);
    }
}

void client_refresh(Client *client) {
    client->needs_state = true;
    if (client->link)
        link_wake(client->link);
}

static bool within_rate(Client *client) {
    const Server *server = client->server;
    double earned = (double)(server_now(server) - client->allowance_at) * REQUESTS_A_SECOND *
                    server->config->speed / 1000;
    client->allowance = fmin(client->allowance + earned, REQUEST_BURST);
    client->allowance_at = server_now(server);
    if (client->allowance < 1 || json_array_size(client->inbox) >= INBOX_MAX)
        return false;
    client->allowance--;
    return true;
}

static void received(void *owner, const char *text, size_t length) {
    Client *client = owner;
    json_t *request = text ? json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL) : NULL;
    Error error;
    if (!text)
        message_set(&error, "too-large", "a message may take at most %d KB",
                    MESSAGE_BYTES_MAX >> 10);
    else if (!within_rate(client))
        message_set(&error, "too-fast", "too many requests; wait a moment");
    else if (!json_is_object(request))
        message_set(&error, "bad-message", "a request has a bad or missing %s", "JSON object");
    else if (json_array_append(client->inbox, request))
        (void)FAIL_NO_MEMORY(&error);
    else
        error.code = NULL;
    if (error.code)
        post_error(client, id_of(request), &error, 0);
    json_decref(request);
    client_resume(client);
}

static void take_reply(Client *client, Text *out) {
    const char *reply = client->outbox.chars + client->sent;
    text_add(out, reply);
    client->sent += strlen(reply) + 1;
    size_t left = client->outbox.length - client->sent;
    if (left > client->sent)
        return;
    memmove(client->outbox.chars, client->outbox.chars + client->sent, left);
    client->outbox.length = left;
    client->cleared -= client->sent;
    client->sent = 0;
    if (!left)
        text_destroy(&client->outbox);
}

/* A reply follows the state that its request caused, yet a stream of states cannot starve it. */
static bool produce(void *owner, Text *out) {
    Client *client = owner;
    bool state_first = client->sent == client->cleared && client->needs_state && client->room;
    if (client->sent == client->cleared)
        client->cleared = client->outbox.length;
    bool produced = state_first || client->sent < client->cleared;
    if (state_first) {
        client->needs_state = false;
        write_state(client, out);
    } else if (produced) {
        bool held_up = client_is_behind(client);
        take_reply(client, out);
        if (held_up)
            background_dispatch(client->server);
    }
    client_resume(client);
    if (produced && (client->outbox.length || client->needs_state))
        link_wake(client->link);
    return produced;
}

static void *opened(void *context, Link *link) {
    Server *server = context;
    Client *client = calloc(1, sizeof *client);
    if (!client)
        return NULL;
    *client = (Client){.server = server,
                       .link = link,
                       .inbox = json_array(),
                       .allowance = REQUEST_BURST,
                       .viewer = SPECTATOR};
    if (++server->client_count > server->config->max_connections) {
        Error error;
        message_set(&error, "server-full", "the server has as many connections as it can take");
        post_error(client, NO_ID, &error, 0);
        link_finish(link);
    } else {
        Text hello = {0};
        write_hello(&hello);
        post(client, &hello);
    }
    return client;
}

static void closed(void *owner) {
    Client *client = owner;
    client->link = NULL;
    client->server->client_count--;
    client->holds++;
    room_dismiss(client);
    background_cancel(client, NULL);
    upload_release(client->upload);
    client->upload = NULL;
    client->holds--;
    free_if_unused(client);
}

NetHandlers client_handlers(Server *server) {
    return (NetHandlers){server, opened, received, produce, closed};
}
