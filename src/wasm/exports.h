/* What JavaScript may call. The linker leaves out all that these functions do not reach. */
#pragma once

#include "service/service.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name) /* so that the linters can read this folder like any other */
#endif

/* Runs `waggle bench` at a depth, or with 0 at the usual one. Returns the node count, or -1 if the
 * depth is out of range or memory is short. */
EXPORT("bench") int64_t wasm_bench(int depth);

/* Memory for what the host passes in. */
EXPORT("allocate") void *wasm_allocate(size_t size);
EXPORT("release") void wasm_release(void *memory);

/* Starts this instance's one service, and keeps `seed`. False when memory runs out. */
EXPORT("start") bool wasm_start(int speed, const char *seed);
EXPORT("isReady") bool wasm_is_ready(void);
EXPORT("tick") void wasm_tick(void);

/* Takes the text of any node's SQL_NOTIFY, this one's included; or NULL, if some were missed. */
EXPORT("notify") void wasm_notify(const char *text);

/* Greets a client, which the host knows by a number above 0. NULL when memory runs out. */
EXPORT("open") Client *wasm_open(void *link);
EXPORT("close") void wasm_close(Client *client);

/* Takes a message of `size` bytes that the host has parsed, or NULL for one that is not JSON. */
EXPORT("receive") void wasm_receive(Client *client, const void *value, size_t size);

/* The client's next message, good until the next call; or NULL if there is none. */
EXPORT("produce") const char *wasm_produce(Client *client);

/* The host adds each step's cells in order, where a text of NULL is a null, and then ends the
 * query. */
EXPORT("addNumber") void wasm_add_number(Query *query, int step, double number);
EXPORT("addText") void wasm_add_text(Query *query, int step, const char *text);
EXPORT("endQuery") void wasm_end_query(Query *query, StoreResult result);

/* Answers `host_run`. */
EXPORT("step") void wasm_step(Task *task);

/* An instance with no service runs the bytes of `host_search` in place, and `endSearch` takes them
 * back. */
EXPORT("search") void wasm_search(void *packed, int milliseconds);
EXPORT("endSearch") void wasm_end_search(Task *task, const void *packed);

/* For `host_split_rows`: a row's cells, each ending in a zero byte. False to stop. */
EXPORT("takeRow")
bool wasm_take_row(const RowVisitor *visitor, int line, const char *cells, int count);
