#include "server/net/base_path.h"

#include "core/scan.h"

#include <string.h>

static bool is_named(const char *path, const char *name) {
    return strcmp(base_path_strip(name, path), "/") == 0;
}

bool base_path_is_valid(const char *path) {
    for (const char *at = path; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && !strchr("/-._~", *at))
            return false;
    /* Under one of the server's own paths, a stripped request would look like a whole one. */
    if (is_named(path, "/assets") || is_named(path, "/api") || is_named(path, "/ws") ||
        is_named(path, "/healthz"))
        return false;
    /* A browser would read `//` as a host's name, and `/..` as a step back. */
    return *path == '/' && strlen(path) <= BASE_PATH_MAX && !strstr(path, "//") &&
           !strstr(path, "/.");
}

const char *base_path_strip(const char *base, const char *path) {
    size_t length = strlen(base);
    if (strncmp(path, base, length) != 0 || (path[length] && path[length] != '/'))
        return path;
    return path[length] ? path + length : "/";
}
