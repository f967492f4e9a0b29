/* What the module asks of JavaScript. web/src/backend/worker supplies it. */
#pragma once

#include "service/service.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else
#define IMPORT(name)
#endif

/* As the ports of service/ports.h. */
IMPORT("now") double host_now(void);
IMPORT("alarm") void host_alarm(int milliseconds);
IMPORT("wake") void host_wake(void *link);
IMPORT("drop") void host_drop(void *link);
IMPORT("makeSecret") void host_make_secret(char secret[SECRET_SIZE]);
IMPORT("hash") void host_hash(const char *text, char hash[HASH_SIZE]);
IMPORT("shuffle") uint64_t host_shuffle(const char *secret, int draw);

/* `steps` is a JSON list of lists, each of a statement's name and its parameters. */
IMPORT("submit") void host_submit(Query *query, bool writes, const char *steps);

/* Asks for `wasm_step` later; and for `wasm_search` on a copy of the bytes, in another instance. */
IMPORT("run") void host_run(Task *task);
IMPORT("search") void host_search(Task *task, const void *packed, size_t size, int milliseconds);

/* As a JsonReader's. A value is the host's number for it. */
IMPORT("valueKind") ValueKind host_value_kind(const void *value);
IMPORT("valueSize") size_t host_value_size(const void *value);
IMPORT("valueItem") const void *host_value_item(const void *list, size_t index);
IMPORT("valueMember") const void *host_value_member(const void *object, const char *key);
IMPORT("valueKey") const char *host_value_key(const void *object, size_t index);
IMPORT("valueText") const char *host_value_text(const void *value);
IMPORT("valueInteger") int64_t host_value_integer(const void *value);
IMPORT("base64") bool host_base64(const char *text, char *bytes, size_t *size);

/* As a RowSplitter, which calls `wasm_take_row`. */
IMPORT("splitRows")
SplitResult host_split_rows(const char *text, char separator, const RowVisitor *visitor, int *line);

/* A decoder's number, or -1 for an encoding that the host does not know. */
IMPORT("openDecoder") intptr_t host_open_decoder(const char *encoding);
IMPORT("closeDecoder") void host_close_decoder(intptr_t decoder);

/* Decodes up to a line of `*size` bytes, and sets that to how many it took; a size of 0 is the end.
 * Gives the length of the UTF-8, or -1 for bytes that do not decode. */
IMPORT("decode")
int host_decode(intptr_t decoder, const char *bytes, size_t *size, char *text, size_t room);
