#include "server/net/json_request.h"

#include <jansson.h>
#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static ValueKind value_kind(const void *value) {
    static const ValueKind kinds[] = {
        [JSON_OBJECT] = VALUE_OBJECT,   [JSON_ARRAY] = VALUE_LIST, [JSON_STRING] = VALUE_TEXT,
        [JSON_INTEGER] = VALUE_INTEGER, [JSON_REAL] = VALUE_OTHER, [JSON_TRUE] = VALUE_TRUE,
        [JSON_FALSE] = VALUE_FALSE,     [JSON_NULL] = VALUE_NULL};
    return kinds[json_typeof((const json_t *)value)];
}

static size_t value_size(const void *value) {
    return json_array_size(value) + json_object_size(value);
}

static const void *list_item(const void *list, size_t index) {
    return json_array_get(list, index);
}

static const void *object_member(const void *object, const char *key) {
    return json_object_get(object, key);
}

static const char *object_key(const void *object, size_t index) {
    void *at = json_object_iter((json_t *)object);
    while (index--)
        at = json_object_iter_next((json_t *)object, at);
    return json_object_iter_key(at);
}

static const char *value_text(const void *value) {
    return json_string_value(value);
}

static int64_t value_integer(const void *value) {
    return json_integer_value(value);
}

static bool decode(const char *text, char *bytes, size_t *size) {
    size_t length = strlen(text);
    return sodium_base642bin((unsigned char *)bytes, length, text, length, "\r\n", size, NULL,
                             sodium_base64_VARIANT_ORIGINAL) == 0;
}

static const JsonReader jansson_reader = {value_kind, value_size, list_item,     object_member,
                                          object_key, value_text, value_integer, decode};

enum { ESCAPE_LENGTH = 6 };

/* The unit that a `\uXXXX` at `text` stands for, or -1. */
static long escaped_unit(const char *text) {
    char digits[5] = "";
    if (strncmp(text, "\\u", 2) != 0)
        return -1;
    strncat(digits, text + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

/* Turns each escape that jansson refuses into U+FFFF, which is no character either. */
static void mark_bad_escapes(char *text) {
    while ((text = strchr(text, '\\')) && text[1]) {
        long unit = escaped_unit(text);
        if ((unit & ~0x3ff) == 0xd800 && (escaped_unit(text + ESCAPE_LENGTH) & ~0x3ff) == 0xdc00)
            text += ESCAPE_LENGTH;
        else if (unit == 0 || (unit & ~0x7ff) == 0xd800)
            memset(text + 2, 'f', 4);
        text += 2;
    }
}

static const char *unmarked_text(const void *value) {
    return strstr(value_text(value), "\xef\xbf\xbf") ? NULL : value_text(value);
}

/* jansson reads a message with a whole number of over 64 bits only if all numbers become reals. */
static int64_t id_among_reals(const Text *message) {
    json_t *json = json_loadb(text_string(message), message->length, JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *id = json_object_get(json, "id");
    double number = json_is_real(id) ? json_real_value(id) : -1;
    json_decref(json);
    return number >= 0 && number < 0x1p53 && number == floor(number) ? (int64_t)number : ABSENT;
}

/* Reads what it can of a message that did not parse, for its id and the field at fault. */
static bool refuse(Request *request, const char *text, size_t length, Error *error) {
    JsonReader reader = jansson_reader;
    reader.text = unmarked_text;
    Text marked = {0};
    text_add_bytes(&marked, text, length);
    if (marked.length)
        mark_bad_escapes(marked.chars);
    json_t *json = json_loadb(text_string(&marked), marked.length, 0, NULL);
    if (request_read(request, &reader, json, error))
        bad_field("JSON object", error);
    if (!json)
        request->id = id_among_reals(&marked);
    request_destroy(request);
    json_decref(json);
    text_destroy(&marked);
    return false;
}

bool request_parse(Request *request, const char *text, size_t length, Error *error) {
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    if (!json)
        return refuse(request, text, length, error);
    bool read = request_read(request, &jansson_reader, json, error);
    json_decref(json);
    return read;
}

bool request_from_json(Request *request, const void *json, Error *error) {
    return request_read(request, &jansson_reader, json, error);
}
