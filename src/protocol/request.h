/* Reads a request from JSON that someone else has parsed, and checks it against the schema. */
#pragma once

#include "core/message.h"
#include "protocol/requests.h"

typedef enum {
    VALUE_NULL,
    VALUE_FALSE,
    VALUE_TRUE,
    VALUE_INTEGER,
    VALUE_TEXT,
    VALUE_LIST,
    VALUE_OBJECT,
    VALUE_OTHER /* a number that is not whole */
} ValueKind;

/* How to read a parsed value. Each function after `kind` is given only a value of its own kind. */
typedef struct {
    ValueKind (*kind)(const void *value);

    /* How many items a list has, or members an object. */
    size_t (*size)(const void *value);
    const void *(*item)(const void *list, size_t index);

    /* NULL if the object has none. */
    const void *(*member)(const void *object, const char *key);

    /* These two give UTF-8 that lasts as long as the value; or NULL if the text has U+0000 or half
     * of a surrogate pair. */
    const char *(*key)(const void *object, size_t index);
    const char *(*text)(const void *value);

    int64_t (*integer)(const void *value);

    /* Decodes a text into `bytes`, which has room for as many as the text has. */
    bool (*base64)(const char *text, char *bytes, size_t *size);
} JsonReader;

/* Copies all that it keeps. A failure is `bad-message`, naming the field, and leaves a request that
 * has its `id` and holds no memory. Where the schema offers several forms, a field that only some
 * of them need is read as optional. */
bool request_read(Request *request, const JsonReader *reader, const void *json, Error *error);

/* May be called again, and on a request that is all zeros. */
void request_destroy(Request *request);

/* As in a message. */
const char *request_type_name(RequestType type);

/* Fails with `bad-message`. */
static inline bool bad_field(const char *key, Error *error) {
    return FAIL(error, "bad-message", "a request has a bad or missing %s", key);
}
