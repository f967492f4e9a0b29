#include "cli/bridge/socket.h"

#include "core/scan.h"
#include "table/timer.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_SECONDS = 10, MESSAGE_BYTES_MAX = 16 << 20, WAKE_MICROSECONDS = 100000 };

struct Socket {
    lws_sorted_usec_list_t alarm;
    SocketConfig config;
    struct lws_context *context;
    struct lws *link;
    bool closed, heard;
    char trouble[PARTICULAR_TEXT_MAX];
    Text in, out;
    json_int_t last_id;
    json_t *answer;
};

bool server_address_read(const char *url, ServerAddress *address) {
    static const char *const schemes[] = {"http://", "ws://", "https://", "wss://"};
    int scheme = 0;
    while (scheme < COUNT_OF(schemes) && !starts_with(url, schemes[scheme]))
        scheme++;
    char copy[sizeof address->authority];
    if (scheme == COUNT_OF(schemes) || strpbrk(url, " \t\r\n@?#"))
        return false;
    const char *authority = url + strlen(schemes[scheme]);
    const char *path = authority + strcspn(authority, "/");
    size_t length = strlen(path);
    if (path == authority || (size_t)(path - authority) >= sizeof address->host ||
        length + sizeof "/ws" > sizeof address->path)
        return false;
    address->secure = scheme >= 2;
    address->port = address->secure ? 443 : 80;
    snprintf(address->authority, sizeof copy, "%.*s", (int)(path - authority), authority);
    length -= length && path[length - 1] == '/';
    bool whole = length >= 3 && strncmp(path + length - 3, "/ws", 3) == 0;
    snprintf(address->path, sizeof address->path, "%.*s%s", (int)length, path, whole ? "" : "/ws");

    memcpy(copy, address->authority, sizeof copy);
    char *host = copy + (*copy == '[');
    char *end = host + strcspn(host, *copy == '[' ? "]" : ":");
    const char *port = end + (*end == ']');
    if (*port && (*port != ':' || !is_int(port + 1, 1, 65535, &address->port)))
        return false;
    snprintf(address->host, sizeof address->host, "%.*s", (int)(end - host), host);
    return *address->host;
}

static void give_up(Socket *socket, const char *why) {
    if (!socket->closed)
        copy_printable(socket->trouble, sizeof socket->trouble, why);
    socket->closed = true;
}

static void take_message(Socket *socket) {
    json_t *message = json_loadb(text_string(&socket->in), socket->in.length, 0, NULL);
    const json_t *id = json_object_get(message, "id");
    text_clear(&socket->in);
    if (!json_is_object(message)) {
        give_up(socket, "it sent something that is no message");
    } else if (!id) {
        socket->heard = true;
        socket->config.pushed(socket->config.context, message);
    } else if (json_is_null(id)) {
        give_up(socket, text_at(message, "message"));
    } else if (json_integer_value(id) == socket->last_id && !socket->answer) {
        socket->answer = json_incref(message);
    }
    json_decref(message);
}

static int add_token(const Socket *socket, struct lws *link, unsigned char **at, size_t room) {
    char value[200];
    int length = snprintf(value, sizeof value, "Bearer %s", socket->config.token);
    return length >= (int)sizeof value ||
           lws_add_http_header_by_name(link, (const unsigned char *)"authorization:",
                                       (unsigned char *)value, length, at, *at + room);
}

static int send_request(Socket *socket, struct lws *link) {
    size_t length = socket->out.length;
    socket->out.length = 0;
    return length && lws_write(link, (unsigned char *)socket->out.chars + LWS_PRE, length - LWS_PRE,
                               LWS_WRITE_TEXT) < 0;
}

static int on_event(struct lws *link, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length) {
    (void)user;
    Socket *socket = lws_context_user(lws_get_context(link));
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return -add_token(socket, link, in, length);
    case LWS_CALLBACK_CLIENT_RECEIVE:
        text_add_bytes(&socket->in, in, length);
        if (socket->in.failed || socket->in.length > MESSAGE_BYTES_MAX)
            return -1;
        if (lws_is_final_fragment(link) && !lws_remaining_packet_payload(link))
            take_message(socket);
        return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return -send_request(socket, link);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        give_up(socket, in ? in : "no connection");
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
        give_up(socket, "it hung up");
        return 0;
    default:
        return 0;
    }
}

static void on_alarm(lws_sorted_usec_list_t *alarm) {
    lws_cancel_service(((Socket *)alarm)->context);
}

/* False once there is no point in waiting on. */
static bool serve(Socket *socket, const Timer *timer) {
    if (socket->closed || timer_is_due(timer))
        return false;
    lws_sul_schedule(socket->context, 0, &socket->alarm, on_alarm, WAKE_MICROSECONDS);
    if (lws_service(socket->context, 0) < 0)
        give_up(socket, "no connection");
    return true;
}

static void connect_link(Socket *socket) {
    const ServerAddress *address = &socket->config.address;
    /* A redirect would take the token elsewhere. */
    struct lws_client_connect_info info = {.context = socket->context,
                                           .address = address->host,
                                           .port = address->port,
                                           .path = address->path,
                                           .host = address->authority,
                                           .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                                                             (address->secure ? LCCSCF_USE_SSL : 0),
                                           .alpn = "http/1.1",
                                           .local_protocol_name = "waggle",
                                           .pwsi = &socket->link};
    if (!socket->context || !lws_client_connect_via_info(&info))
        give_up(socket, "no connection");
}

static bool fail_as_closed(Socket *socket, Error *error) {
    give_up(socket, "it did not answer");
    return FAIL(error, "disconnected", "cannot reach %s: %s", socket->config.address.authority,
                socket->trouble);
}

Socket *socket_open(const SocketConfig *config, Error *error) {
    static const struct lws_protocols protocols[] = {{.name = "waggle", .callback = on_event}, {0}};
    Socket *socket = calloc(1, sizeof *socket);
    if (!socket) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = config->address.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .client_ssl_ca_filepath = config->authorities,
        .fd_limit_per_thread = 16,
        .user = socket};
    lws_set_log_level(0, NULL);
    socket->config = *config;
    socket->context = lws_create_context(&info);
    connect_link(socket);
    socket_wait(socket, PATIENCE_SECONDS);
    if (socket->heard && !socket->closed)
        return socket;
    fail_as_closed(socket, error);
    socket_close(socket);
    return NULL;
}

void socket_close(Socket *socket) {
    if (!socket)
        return;
    lws_sul_cancel(&socket->alarm);
    if (socket->context)
        lws_context_destroy(socket->context);
    json_decref(socket->answer);
    text_destroy(&socket->in);
    text_destroy(&socket->out);
    free(socket);
}

bool socket_is_open(const Socket *socket) {
    return !socket->closed;
}

static void queue_request(Socket *socket, json_t *request) {
    static const char room[LWS_PRE];
    json_object_set_new(request, "id", json_integer(++socket->last_id));
    char *text = json_dumps(request, JSON_COMPACT);
    text_clear(&socket->out);
    text_add_bytes(&socket->out, room, sizeof room);
    text_add(&socket->out, text ? text : "");
    if (!text || socket->out.failed)
        give_up(socket, "out of memory");
    if (!socket->closed)
        lws_callback_on_writable(socket->link);
    free(text);
    json_decref(request);
}

static const char *refusal_kind(const char *code) {
    static const char *const passing[] = {
        "stale",       "paused",     "claimed",       "too-fast",  "busy",         "not-playing",
        "out-of-time", "store-down", "store-damaged", "disk-full", "out-of-memory"};
    for (int i = 0; i < COUNT_OF(passing); i++)
        if (strcmp(code, passing[i]) == 0)
            return "not-now";
    return strcmp(code, "signed-out") == 0 || strcmp(code, "banned") == 0 ? "shut-out" : "refused";
}

json_t *socket_ask(Socket *socket, json_t *request, Error *error) {
    Timer timer = timer_start(PATIENCE_SECONDS, socket->config.cancelled);
    queue_request(socket, request);
    while (!socket->answer && serve(socket, &timer))
        continue;
    json_t *answer = socket->answer;
    socket->answer = NULL;
    if (strcmp(text_at(answer, "type"), "ok") == 0)
        return answer;
    if (answer) {
        (void)FAIL(error, refusal_kind(text_at(answer, "code")), "%s", text_at(answer, "message"));
    } else {
        fail_as_closed(socket, error);
    }
    json_decref(answer);
    return NULL;
}

void socket_wait(Socket *socket, double seconds) {
    Timer timer = timer_start(seconds, socket->config.cancelled);
    socket->heard = false;
    while (!socket->heard && serve(socket, &timer))
        continue;
}
