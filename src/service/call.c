#include "service/service.h"

#include <stdlib.h>

Call *call_create(Client *client, Request *request) {
    Call *call = malloc(sizeof *call);
    if (!call)
        return NULL;
    *call = (Call){.service = client->service,
                   .client = client,
                   .request = *request,
                   .received_at = service_now(client->service)};
    *request = (Request){.id = request->id};
    client->owed++;
    return call;
}

void call_destroy(Call *call) {
    call_step_aside(call);
    call->client->owed--;
    client_poke(call->client);
    request_destroy(&call->request);
    text_destroy(&call->text);
    free(call->state);
    free(call);
}

static Json begin_message(Text *text, const char *type, int64_t id) {
    Json json = {.text = text};
    json_open(&json, NULL);
    json_put_text(&json, "type", type);
    json_put_optional(&json, "id", id);
    return json;
}

Json *call_json(Call *call) {
    if (!call->text.length)
        call->json = begin_message(&call->text, "ok", call->request.id);
    return &call->json;
}

bool call_answer(Call *call) {
    json_close(call_json(call));
    client_post(call->client, &call->text);
    call_destroy(call);
    return true;
}

void client_post_error(Client *client, int64_t id, const Error *error, int line) {
    Text text = {0};
    Json json = begin_message(&text, "error", id);
    metrics_count_refusal(&client->service->metrics, error->code, client->address);
    json_put_message(&json, error);
    if (line)
        json_put_int(&json, "line", line);
    json_close(&json);
    client_post(client, &text);
}

void call_refuse(Call *call) {
    client_post_error(call->client, call->request.id, &call->error, call->error_line);
    call_destroy(call);
}

void call_run(Call *call, Handler *handler) {
    if (!handler(call))
        call_refuse(call);
}

Json progress_begin(const Call *call, Text *text) {
    return begin_message(text, "progress", call->request.id);
}

void progress_send(const Call *call, Json *json) {
    json_close(json);
    client_post(call->client, json->text);
}

void call_step_aside(Call *call) {
    if (call->blocks) {
        call->blocks = call->client->waiting = false;
        client_poke(call->client);
    }
}
