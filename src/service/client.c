#include "protocol/hello.h"
#include "service/handlers.h"
#include "service/tables/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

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

void client_post(Client *client, Text *message) {
    const Transport *transport = &client->service->ports.transport;
    if (client->link && (message->failed || is_flooded(client))) {
        metrics_count_refusal(&client->service->metrics,
                              message->failed ? "out-of-memory" : "too-much-unread",
                              client->address);
        transport->drop(client->link);
    } else if (client->link) {
        text_add_bytes(&client->outbox, message->chars, message->length + 1);
        (client->outbox.failed ? transport->drop : transport->wake)(client->link);
    }
    text_destroy(message);
}

void client_refresh(Client *client) {
    client->needs_state = true;
    if (client->link)
        client->service->ports.transport.wake(client->link);
}

void client_poke(Client *client) {
    Service *service = client->service;
    if (client->ready)
        return;
    client->ready = true;
    client->next_ready = NULL;
    *(service->first_ready ? &service->last_ready->next_ready : &service->first_ready) = client;
    service->last_ready = client;
}

static void run_client(Client *client) {
    if (!client->link && !client->owed) {
        text_destroy(&client->outbox);
        free(client->visitor);
        free(client);
    } else if (client->inbox && !client->waiting && !client->service->stopping) {
        Call *call = client->inbox;
        DL_DELETE(client->inbox, call);
        client->inbox_count--;
        call->blocks = client->waiting = true;
        call_run(call, handle_request);
    }
}

bool clients_run(Service *service) {
    bool any = service->first_ready;
    while (service->first_ready) {
        Client *client = service->first_ready;
        service->first_ready = client->next_ready;
        client->ready = false;
        run_client(client);
    }
    return any;
}

static bool within_rate(Client *client) {
    const Service *service = client->service;
    int64_t now = service_now(service);
    double earned = (double)later_of(now - client->allowance_at, 0) * REQUESTS_A_SECOND *
                    service->config.speed / 1000;
    client->allowance = fmin(client->allowance + earned, REQUEST_BURST);
    client->allowance_at = now;
    if (client->allowance < 1 || client->inbox_count >= UNANSWERED_MAX)
        return false;
    client->allowance--;
    return true;
}

static bool queue_request(Client *client, Request *request, const Error *unread, Error *error) {
    if (!within_rate(client))
        return FAIL(error, "too-fast", "too many requests; wait a moment");
    if (unread) {
        *error = *unread;
        return false;
    }
    Call *call = call_create(client, request);
    if (!call)
        return FAIL_NO_MEMORY(error);
    DL_APPEND(client->inbox, call);
    client->inbox_count++;
    client_poke(client);
    return true;
}

void client_receive(Client *client, Request *request, const Error *error) {
    Error refusal;
    if (!queue_request(client, request, error, &refusal))
        client_post_error(client, request->id, &refusal, 0);
    request_destroy(request);
    service_run(client->service);
}

void client_set_lag(Client *client, int milliseconds) {
    client->lag = milliseconds;
}

static void take_reply(Client *client, Text *out) {
    const char *reply = client->outbox.chars + client->sent;
    text_add(out, reply);
    client->sent += strlen(reply) + 1;
    size_t left = unsent(client);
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
bool client_produce(Client *client, Text *out) {
    bool state_first = client->sent == client->cleared && client->needs_state && client->table;
    if (client->sent == client->cleared)
        client->cleared = client->outbox.length;
    bool produced = state_first || client->sent < client->cleared;
    if (state_first) {
        client->needs_state = false;
        table_write_state(client, out);
    } else if (produced) {
        bool held_up = client_is_behind(client);
        take_reply(client, out);
        if (held_up)
            tasks_dispatch(client->service);
    }
    if (produced && (client->outbox.length || client->needs_state))
        client->service->ports.transport.wake(client->link);
    return produced;
}

Client *client_open(Service *service, void *link, const char *address) {
    Client *client = malloc(sizeof *client);
    if (!client)
        return NULL;
    *client =
        (Client){.service = service, .link = link, .allowance = REQUEST_BURST, .viewer = SPECTATOR};
    snprintf(client->address, sizeof client->address, "%s", address);
    service->metrics.clients++;
    return client;
}

void client_greet(Client *client) {
    Text hello = {0};
    write_hello(&hello);
    client_post(client, &hello);
}

void client_close(Client *client) {
    Service *service = client->service;
    client->link = NULL;
    service->metrics.clients--;
    for (Call *call = client->inbox, *next; call; call = next) {
        next = call->next;
        call_destroy(call);
    }
    client->inbox = NULL;
    table_dismiss(client);
    tasks_cancel(client, NULL);
    upload_close(client);
    if (service->hooks)
        service->hooks->closed(client);
    client_poke(client);
    service_run(service);
}
