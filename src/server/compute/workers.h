/* The Compute port, on libuv's pool of threads. */
#pragma once

#include "service/ports.h"

#include <uv.h>

/* The pool is the process's own, and takes its size from the first call. */
Compute workers_port(uv_loop_t *loop, int workers);
