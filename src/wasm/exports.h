/* What JavaScript may call. The linker leaves out all that these functions do not reach. */
#pragma once

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name) /* so that the linters can read this folder like any other */
#endif

/* Runs `waggle bench` at a depth, or with 0 at the usual one. Returns the node count, or -1 if the
 * depth is out of range or memory is short. */
EXPORT("bench") int64_t wasm_bench(int depth);
