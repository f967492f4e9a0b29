#include "server/net/http.h"

#include "community/accounts/sessions.h"
#include "core/scan.h"
#include "server/net/base_path.h"
#include "server/net/cookies.h"
#include "server/prometheus.h"
#include "service/service.h"

#include <string.h>

enum { HEADERS_MAX = 1024, CHUNK = 16 << 10 };

static Response plain_response(unsigned status, const char *text) {
    return (Response){status, "text/plain; charset=utf-8", "no-store",
                      .body = {text, strlen(text)}};
}

const char *http_header(struct lws *socket, enum lws_token_indexes token,
                        char value[HEADER_VALUE_MAX]) {
    if (lws_hdr_copy(socket, value, HEADER_VALUE_MAX, token) <= 0)
        *value = '\0';
    return value;
}

bool http_send_headers(struct lws *socket, const Response *response) {
    const char *const headers[][2] = {
        {"content-security-policy:", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
                                     "img-src 'self' data:; object-src 'none'; "
                                     "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"},
        {"x-content-type-options:", "nosniff"},
        {"referrer-policy:", "no-referrer"},
        {"cache-control:", response->cache},
        {"vary:", "accept-encoding"},
        {"content-encoding:", response->gzipped ? "gzip" : NULL},
        {"set-cookie:", response->cookie},
        {"content-disposition:", response->disposition},
        {"connection:", response->last ? "close" : NULL},
    };
    unsigned char buffer[LWS_PRE + HEADERS_MAX];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *at = start;
    unsigned char *end = buffer + sizeof buffer - 1;
    int failed = lws_add_http_common_headers(socket, response->status, response->type,
                                             response->body.size, &at, end);
    for (int i = 0; !failed && i < COUNT_OF(headers); i++)
        if (headers[i][1])
            failed = lws_add_http_header_by_name(socket, (const unsigned char *)headers[i][0],
                                                 (const unsigned char *)headers[i][1],
                                                 (int)strlen(headers[i][1]), &at, end);
    return !failed && !lws_finalize_write_http_header(socket, start, &at, end);
}

/* The client's own routes have no file ending, and all get its page. */
static Response find_response(struct lws *socket, const Assets *assets, const char *path) {
    bool is_route =
        !strchr(path, '.') && !starts_with(path, "/assets/") && strcmp(path, "/metrics") != 0;
    Asset *asset = assets_find(assets, is_route ? "/index.html" : path);
    if (!asset)
        return plain_response(HTTP_STATUS_NOT_FOUND,
                              assets->count
                                  ? "Not found.\n"
                                  : "This program was built without its browser client.\n");
    char value[HEADER_VALUE_MAX];
    bool gzipped =
        contains_text(http_header(socket, WSI_TOKEN_HTTP_ACCEPT_ENCODING, value), "gzip") &&
        asset_compress(asset);
    const Text *text = gzipped ? &asset->gzipped : &asset->plain;
    /* An asset's name holds a hash of its content, so it never changes. */
    const char *cache = starts_with(path, "/assets/") ? "max-age=31536000, immutable" : "no-cache";
    return (Response){HTTP_STATUS_OK, asset->type, cache, gzipped,
                      .body = {text_string(text), text->length}};
}

static Response health_response(Service *service) {
    return service_is_healthy(service)
               ? plain_response(HTTP_STATUS_OK, "ok\n")
               : plain_response(HTTP_STATUS_SERVICE_UNAVAILABLE, "Nothing can be stored.\n");
}

/* A page makes a guest of whoever has no cookie. That stores nothing. */
static bool welcome_guest(struct lws *socket, const Service *service, char cookie[COOKIE_SIZE]) {
    char token[TOKEN_SIZE];
    cookie_read(socket, token);
    if (*token)
        return false;
    guest_make_token(service, token);
    cookie_format(cookie, token, cookie_is_secure(socket));
    return true;
}

int http_respond(struct lws *socket, const Assets *assets, Service *service, const char *path,
                 HttpBody *body) {
    bool head = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI);
    if (!head && !lws_hdr_total_length(socket, WSI_TOKEN_GET_URI)) {
        lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return -1;
    }
    path = base_path_strip(assets->base_path, path);
    Response response = strcmp(path, "/healthz") == 0 ? health_response(service)
                                                      : find_response(socket, assets, path);
    char cookie[COOKIE_SIZE];
    if (starts_with(response.type, "text/html") && welcome_guest(socket, service, cookie)) {
        response.cookie = cookie;
        response.cache = "private, no-cache";
    }
    if (!http_send_headers(socket, &response))
        return -1;
    if (head || !response.body.size)
        return lws_http_transaction_completed(socket) ? -1 : 0;
    *body = response.body;
    lws_callback_on_writable(socket);
    return 0;
}

/* The page is small, so it goes in one write, of which the library keeps what must wait. */
int http_respond_to_monitor(struct lws *socket, Service *service, const char *path) {
    static const char room_for_frame[LWS_PRE];
    bool found = strcmp(path, "/metrics") == 0;
    if (!found || !lws_hdr_total_length(socket, WSI_TOKEN_GET_URI)) {
        lws_return_http_status(
            socket, found ? HTTP_STATUS_METHOD_NOT_ALLOWED : HTTP_STATUS_NOT_FOUND, NULL);
        return -1;
    }
    Text page = {0};
    text_add_bytes(&page, room_for_frame, LWS_PRE);
    prometheus_write(service, &page);
    Response response = {HTTP_STATUS_OK, "text/plain; version=0.0.4; charset=utf-8", "no-store",
                         .body.size = page.length - LWS_PRE};
    bool sent = !page.failed && http_send_headers(socket, &response) &&
                lws_write(socket, (unsigned char *)page.chars + LWS_PRE, response.body.size,
                          LWS_WRITE_HTTP_FINAL) >= 0;
    text_destroy(&page);
    return sent && !lws_http_transaction_completed(socket) ? 0 : -1;
}

bool http_send_chunk(struct lws *socket, HttpBody *body) {
    unsigned char buffer[LWS_PRE + CHUNK];
    size_t size = body->size < CHUNK ? body->size : CHUNK;
    memcpy(buffer + LWS_PRE, body->bytes, size);
    body->bytes += size;
    body->size -= size;
    return lws_write(socket, buffer + LWS_PRE, size,
                     body->size ? LWS_WRITE_HTTP : LWS_WRITE_HTTP_FINAL) >= 0;
}

int http_send_more(struct lws *socket, HttpBody *body) {
    if (!body->size)
        return 0;
    if (!http_send_chunk(socket, body))
        return -1;
    if (!body->size)
        return lws_http_transaction_completed(socket) ? -1 : 0;
    lws_callback_on_writable(socket);
    return 0;
}

bool http_origin_allowed(struct lws *socket, const ServerConfig *config) {
    char origin[HEADER_VALUE_MAX];
    char host[HEADER_VALUE_MAX];
    if (!lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN))
        return true;
    http_header(socket, WSI_TOKEN_ORIGIN, origin);
    for (int i = 0; i < config->origin_count; i++)
        if (same_text(origin, config->origins[i]))
            return true;
    const char *site = strstr(origin, "://");
    return site && *http_header(socket, WSI_TOKEN_HOST, host) && same_text(site + 3, host);
}

int http_check_upgrade(struct lws *socket, const ServerConfig *config, Service *service,
                       char *protocol) {
    char path[HEADER_VALUE_MAX];
    /* An offer of HTTP/2 is ignored: the library reads the header again once this returns. */
    if (!same_text(protocol, "websocket")) {
        *protocol = '\0';
        return 0;
    }
    /* A client that is leaving a node that cannot store must not be given another such. */
    if (strcmp(http_header(socket, WSI_TOKEN_HTTP_URI_ARGS, path), "well") == 0 &&
        !service_is_healthy(service)) {
        lws_return_http_status(socket, HTTP_STATUS_SERVICE_UNAVAILABLE, NULL);
        return -1;
    }
    http_header(socket, WSI_TOKEN_GET_URI, path);
    bool found = strcmp(base_path_strip(config->base_path, path), "/ws") == 0;
    if (found && http_origin_allowed(socket, config))
        return 0;
    lws_return_http_status(socket, found ? HTTP_STATUS_FORBIDDEN : HTTP_STATUS_NOT_FOUND,
                           found ? "This site may not open the socket; see the flag --origin."
                                 : NULL);
    return -1;
}
