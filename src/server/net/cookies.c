#include "server/net/cookies.h"

#include "core/scan.h"
#include "server/net/address.h"
#include "server/net/http.h"

#include <stdio.h>
#include <string.h>

#define NAME "waggle="

/* The longest that a browser keeps one. */
enum { COOKIE_DAYS = 400 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void copy_header(struct lws *socket, enum lws_token_indexes token, char *value) {
    if (lws_hdr_copy(socket, value, HEADER_BYTES, token) <= 0)
        *value = '\0';
}

void cookie_read(struct lws *socket, char token[TOKEN_SIZE]) {
    char cookies[HEADER_BYTES];
    *token = '\0';
    copy_header(socket, WSI_TOKEN_HTTP_COOKIE, cookies);
    for (char *rest, *each = strtok_r(cookies, "; ", &rest); each && !*token;
         each = strtok_r(NULL, "; ", &rest))
        if (strncmp(each, NAME, strlen(NAME)) == 0 &&
            strspn(each + strlen(NAME), alphabet) == SECRET_SIZE - 1)
            snprintf(token, SECRET_SIZE, "%s", each + strlen(NAME));
}

static bool says_https(struct lws *socket, const char *name, const char *sign) {
    char value[HEADER_VALUE_MAX];
    return lws_hdr_custom_copy(socket, value, sizeof value, name, (int)strlen(name)) > 0 &&
           contains_text(value, sign);
}

/* Whoever lies about it only loses their own cookie, so any sender is believed. */
bool cookie_is_secure(struct lws *socket) {
    char origin[HEADER_VALUE_MAX];
    return starts_with(http_header(socket, WSI_TOKEN_ORIGIN, origin), "https://") ||
           says_https(socket, "x-forwarded-proto:", "https") ||
           says_https(socket, "forwarded:", "proto=https");
}

/* Strict would hide it when a friend's link is followed, and the page would then replace it. */
void cookie_format(char header[COOKIE_SIZE], const char *token, bool secure) {
    snprintf(header, COOKIE_SIZE, NAME "%.22s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s", token,
             COOKIE_DAYS * 24 * 3600, secure ? "; Secure" : "");
}

Client *open_client(struct lws *socket, Service *service, const ServerConfig *config, void *link,
                    HttpReply *reply) {
    char address[ADDRESS_SIZE];
    char token[TOKEN_SIZE];
    char agent[HEADER_VALUE_MAX];
    char value[HEADER_BYTES];
    copy_header(socket, WSI_TOKEN_X_FORWARDED_FOR, value);
    address_of_client(config, lws_get_socket_fd(socket), value, address);
    copy_header(socket, WSI_TOKEN_HTTP_AUTHORIZATION, value);
    const char *at = value;
    bool bearer = scan_word(&at, "bearer") && scan_token(&at, token, sizeof token);
    if (!bearer)
        cookie_read(socket, token);
    http_header(socket, WSI_TOKEN_HTTP_USER_AGENT, agent);
    return community_open_client(service, link, address,
                                 &(Credentials){token, bearer, agent, reply});
}
