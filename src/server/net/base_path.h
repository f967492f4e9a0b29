/* Serving under a path, as /games, which a proxy may or may not take off each request. */
#pragma once

#include <stdbool.h>

enum { BASE_PATH_MAX = 200 };

/* Whether it begins with a slash, and needs no escaping in an address or a page. */
bool base_path_is_valid(const char *path);

/* The request's path within the app. `base` has no slash at its end. */
const char *base_path_strip(const char *base, const char *path);
