/* Writes JSON. Each call takes the key that its value has in the open object, or NULL in an array.
 */
#pragma once

#include "core/bitset.h"
#include "core/message.h"

/* Starts with its `text` set and the rest zero. */
typedef struct {
    Text *text;
    bool needs_comma;
} Json;

void json_open(Json *json, const char *key);
void json_close(Json *json);
void json_open_list(Json *json, const char *key);
void json_close_list(Json *json);

/* A NULL string is written as null. */
void json_put_text(Json *json, const char *key, const char *value);
void json_put_int(Json *json, const char *key, int64_t value);
void json_put_bool(Json *json, const char *key, bool value);

/* To three decimal places, whatever the locale. */
void json_put_decimal(Json *json, const char *key, double value);

/* null for a negative number, such as NO_SEAT. */
void json_put_optional(Json *json, const char *key, int64_t value);

/* A list of the set's members. */
void json_put_set(Json *json, const char *key, Set set);

/* `[x, y]`. */
void json_put_pair(Json *json, const char *key, int x, int y);

/* Text that is JSON already. */
void json_put_raw(Json *json, const char *key, const char *value, size_t length);

/* Adds `code`, `args` and `message` to the open object. */
void json_put_message(Json *json, const Message *message);
