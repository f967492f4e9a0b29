#include "server/net/api.h"

#include "core/scan.h"
#include "server/net/cookies.h"
#include "server/net/routes.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARGUMENT_SIZE = 1024, ANSWER_SECONDS = 60 };

struct Exchange {
    HttpReply reply;
    char token[TOKEN_SIZE]; /* of the cookie that came */
    json_t *fields;
    size_t expected; /* bytes of the body */
    bool asked, answered, secure;
    bool last; /* the connection cannot carry another request */
    Text answer;
};

/* Any other code is 400. A pattern is as in the shell. */
static unsigned status_of(const char *code) {
    static const struct {
        const char *pattern;
        unsigned status;
    } statuses[] = {
        {"signed-out", 401}, {"wrong-method", 405}, {"wrong-*", 401},    {"banned", 403},
        {"*-only", 403},     {"not-your-*", 403},   {"forbidden", 403},  {"registration-*", 403},
        {"no-such-*", 404},  {"*-taken", 409},      {"already-*", 409},  {"length-required", 411},
        {"too-large", 413},  {"too-fast", 429},     {"too-many-*", 429}, {"over-quota", 429},
        {"busy", 429},       {"store-*", 503},      {"disk-full", 503},  {"out-of-memory", 503}};
    for (int i = 0; i < COUNT_OF(statuses); i++)
        if (fnmatch(statuses[i].pattern, code, 0) == 0)
            return statuses[i].status;
    return HTTP_STATUS_BAD_REQUEST;
}

static const char *method_of(struct lws *socket) {
    static const struct {
        enum lws_token_indexes token;
        const char *name;
    } methods[] = {{WSI_TOKEN_GET_URI, "GET"},
                   {WSI_TOKEN_POST_URI, "POST"},
                   {WSI_TOKEN_PUT_URI, "PUT"},
                   {WSI_TOKEN_PATCH_URI, "PATCH"},
                   {WSI_TOKEN_DELETE_URI, "DELETE"}};
    for (int i = 0; i < COUNT_OF(methods); i++)
        if (lws_hdr_total_length(socket, methods[i].token))
            return methods[i].name;
    return "OTHER";
}

static void refuse(Link *link, const Error *error) {
    link->exchange->asked = link->exchange->last = true;
    client_post_error(link->client, ABSENT, error, 0);
}

static void ask(Link *link) {
    Request request;
    Error error;
    link->exchange->asked = true;
    lws_set_timeout(link->socket, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
    bool read = route_read(&request, &link->incoming, link->exchange->fields, &error);
    client_receive(link->client, &request, read ? NULL : &error);
}

static bool read_head(Link *link, const ServerConfig *config, const char *path, Error *error) {
    struct lws *socket = link->socket;
    Exchange *exchange = link->exchange;
    const char *method = method_of(socket);
    char value[ARGUMENT_SIZE];
    RequestType type;
    if (!http_origin_allowed(socket, config))
        return FAIL(error, "forbidden", "another site's page may not ask that");
    if (!route_find(method, path, exchange->fields, &type, error))
        return false;
    for (int i = 0;
         lws_hdr_copy_fragment(socket, value, sizeof value, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0; i++)
        route_add_argument(type, value, exchange->fields);
    if (lws_hdr_total_length(socket, WSI_TOKEN_HTTP_TRANSFER_ENCODING))
        return FAIL(error, "length-required", "send the body with a Content-Length");
    int length = 0;
    bool given = *http_header(socket, WSI_TOKEN_HTTP_CONTENT_LENGTH, value);
    if (given && !is_int(value, 0, MESSAGE_BYTES_MAX, &length))
        return FAIL(error, "too-large", "a message may take at most %d KB",
                    MESSAGE_BYTES_MAX >> 10);
    exchange->expected = (size_t)length;
    /* The library would take whatever follows for the body. */
    exchange->last = !given && strcmp(method, "GET") != 0;
    return true;
}

int api_begin(Link *link, struct lws *socket, Service *service, const ServerConfig *config,
              const char *path) {
    Exchange *exchange = link->exchange = calloc(1, sizeof *exchange);
    Error error;
    if (!exchange || !(exchange->fields = json_object()))
        return -1;
    exchange->secure = cookie_is_secure(socket);
    cookie_read(socket, exchange->token);
    link->socket = socket;
    link->client = open_client(socket, service, config, link, &exchange->reply);
    if (!link->client)
        return -1;
    if (!read_head(link, config, path, &error))
        refuse(link, &error);
    else if (!exchange->expected)
        ask(link);
    return 0;
}

int api_receive(Link *link, const char *bytes, size_t size) {
    if (!link->exchange || link->exchange->asked)
        return 0;
    text_add_bytes(&link->incoming, bytes, size);
    if (link->incoming.length >= link->exchange->expected)
        ask(link);
    return link->incoming.failed ? -1 : 0;
}

/* Makes a message the body, by cutting its `type` and `id` off. False if it is not of that type. */
static bool unwrap(Text *message, const char *type, HttpBody *body) {
    char head[40];
    size_t length = (size_t)snprintf(head, sizeof head, "{\"type\":\"%s\",\"id\":null", type);
    if (strncmp(text_string(message), head, length) != 0)
        return false;
    length -= message->chars[length] != ',';
    message->chars[length] = '{';
    *body = (HttpBody){message->chars + length, message->length - length};
    return true;
}

static bool find_answer(Link *link, Response *response) {
    Text *answer = &link->exchange->answer;
    for (text_clear(answer); client_produce(link->client, answer); text_clear(answer)) {
        if (unwrap(answer, "ok", &response->body))
            return true;
        if (!unwrap(answer, "error", &response->body))
            continue;
        json_t *refusal = json_loadb(response->body.bytes, response->body.size, 0, NULL);
        const char *code = json_string_value(json_object_get(refusal, "code"));
        response->status = status_of(code ? code : "out-of-memory");
        json_decref(refusal);
        return true;
    }
    return false;
}

/* Only what can neither end the header nor its quotes is kept. */
static void name_file(const char *name, char *header, size_t size) {
    char safe[FILE_NAME_SIZE] = "";
    for (size_t i = 0; name[i]; i++)
        safe[i] = is_letter(name[i]) || is_digit(name[i]) || name[i] == '.' ? name[i] : '-';
    snprintf(header, size, "attachment; filename=\"%s\"", safe);
}

static bool send_head(Link *link, Response response) {
    const Exchange *exchange = link->exchange;
    const HttpReply *reply = &exchange->reply;
    char cookie[COOKIE_SIZE];
    char disposition[2 * FILE_NAME_SIZE];
    const char *token = reply->renews ? exchange->token : reply->cookie;
    if (*token) {
        cookie_format(cookie, token, exchange->secure);
        response.cookie = cookie;
    }
    if (reply->file_type) {
        name_file(reply->file_name, disposition, sizeof disposition);
        response.disposition = disposition;
        response.type = reply->file_type;
        response.body = (HttpBody){text_string(&reply->file), reply->file.length};
    }
    link->body = response.body;
    return http_send_headers(link->socket, &response);
}

int api_send(Link *link) {
    Exchange *exchange = link->exchange;
    Response response = {HTTP_STATUS_OK, "application/json", "no-store", .last = exchange->last};
    if (!exchange->answered) {
        if (!find_answer(link, &response))
            return 0;
        exchange->answered = true;
        if (!send_head(link, response))
            return -1;
    }
    if (link->body.size && !http_send_chunk(link->socket, &link->body))
        return -1;
    if (link->body.size) {
        lws_set_timeout(link->socket, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
        lws_callback_on_writable(link->socket);
        return 0;
    }
    struct lws *socket = link->socket;
    bool last = exchange->last;
    api_end(link);
    return last || lws_http_transaction_completed(socket) ? -1 : 0;
}

void api_end(Link *link) {
    Exchange *exchange = link->exchange;
    if (!exchange)
        return;
    link_close(link);
    json_decref(exchange->fields);
    text_destroy(&exchange->answer);
    text_destroy(&exchange->reply.file);
    free(exchange);
    *link = (Link){0};
}
