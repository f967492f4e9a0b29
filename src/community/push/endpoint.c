/* Only one narrow form is taken, so that no parser of addresses can read another host into it. */
#include "community/push/endpoint.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

#define LABEL_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define PATH_CHARACTERS LABEL_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ._~/:?=&%+"

/* Chrome's, Firefox's, Safari's and Edge's. One that begins with a dot follows a label. */
static const char *const services[] = {"fcm.googleapis.com", "updates.push.services.mozilla.com",
                                       ".push.apple.com", ".notify.windows.com"};

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static const char *after_service(const char *host) {
    size_t label = strspn(host, LABEL_CHARACTERS);
    for (int i = 0; label && i < COUNT_OF(services); i++) {
        const char *path = after(*services[i] == '.' ? host + label : host, services[i]);
        if (path)
            return path;
    }
    return NULL;
}

bool endpoint_is_allowed(const char *endpoint, int test_port, char origin[ENDPOINT_ORIGIN_SIZE]) {
    snprintf(origin, ENDPOINT_ORIGIN_SIZE, "http://127.0.0.1:%d", test_port);
    const char *host = after(endpoint, "https://");
    const char *path = host ? after_service(host) : test_port ? after(endpoint, origin) : NULL;
    if (!path || *path != '/' || path[strspn(path, PATH_CHARACTERS)] ||
        path - endpoint >= ENDPOINT_ORIGIN_SIZE || strlen(endpoint) >= ENDPOINT_SIZE)
        return false;
    snprintf(origin, ENDPOINT_ORIGIN_SIZE, "%.*s", (int)(path - endpoint), endpoint);
    return true;
}
