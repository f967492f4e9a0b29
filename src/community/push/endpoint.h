/* Where the server is willing to send a notification. */
#pragma once

#include <stdbool.h>

enum { ENDPOINT_SIZE = 2001, ENDPOINT_ORIGIN_SIZE = 128 };

/* Whether it is an https address at a known push service; or, unless `test_port` is 0, one at that
 * port of 127.0.0.1. If so, it gives the part before the path. It looks nothing up. */
bool endpoint_is_allowed(const char *endpoint, int test_port, char origin[ENDPOINT_ORIGIN_SIZE]);
