#include "core/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add_quoted(Text *text, const char *value) {
    text_add_char(text, '"');
    while (*value) {
        size_t plain = 0;
        while ((unsigned char)value[plain] >= ' ' && value[plain] != '"' && value[plain] != '\\')
            plain++;
        text_add_bytes(text, value, plain);
        value += plain;
        if (*value == '"' || *value == '\\')
            text_add_bytes(text, (char[]){'\\', *value++}, 2);
        else if (*value)
            text_printf(text, "\\u%04x", (unsigned)*value++);
    }
    text_add_char(text, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        text_add_char(json->text, ',');
    json->needs_comma = true;
    if (!key)
        return;
    add_quoted(json->text, key);
    text_add_char(json->text, ':');
}

void json_put_raw(Json *json, const char *key, const char *value, size_t length) {
    begin_value(json, key);
    text_add_bytes(json->text, value, length);
}

static void open_with(Json *json, const char *key, const char *bracket) {
    json_put_raw(json, key, bracket, 1);
    json->needs_comma = false;
}

static void close_with(Json *json, char bracket) {
    text_add_char(json->text, bracket);
    json->needs_comma = true;
}

void json_open(Json *json, const char *key) {
    open_with(json, key, "{");
}
void json_close(Json *json) {
    close_with(json, '}');
}
void json_open_list(Json *json, const char *key) {
    open_with(json, key, "[");
}
void json_close_list(Json *json) {
    close_with(json, ']');
}

void json_put_text(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value)
        add_quoted(json->text, value);
    else
        text_add(json->text, "null");
}

/* A state is mostly small numbers, and printf would be most of its cost. */
void json_put_int(Json *json, const char *key, int64_t value) {
    char digits[24];
    size_t start = sizeof digits;
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        digits[--start] = (char)('0' + size % 10);
    while (size /= 10);
    if (value < 0)
        digits[--start] = '-';
    json_put_raw(json, key, digits + start, sizeof digits - start);
}

void json_put_bool(Json *json, const char *key, bool value) {
    const char *word = value ? "true" : "false";
    json_put_raw(json, key, word, strlen(word));
}

void json_put_decimal(Json *json, const char *key, double value) {
    long long thousandths = llround(value * 1000);
    begin_value(json, key);
    text_printf(json->text, "%s%lld.%03lld", thousandths < 0 ? "-" : "", llabs(thousandths) / 1000,
                llabs(thousandths) % 1000);
}

void json_put_optional(Json *json, const char *key, int64_t value) {
    if (value < 0)
        json_put_text(json, key, NULL);
    else
        json_put_int(json, key, value);
}

void json_put_set(Json *json, const char *key, Set set) {
    json_open_list(json, key);
    while (set)
        json_put_int(json, NULL, set_take(&set));
    json_close_list(json);
}

void json_put_pair(Json *json, const char *key, int x, int y) {
    json_open_list(json, key);
    json_put_int(json, NULL, x);
    json_put_int(json, NULL, y);
    json_close_list(json);
}

void json_put_message(Json *json, const Message *message) {
    json_put_text(json, "code", message->code);
    json_open_list(json, "args");
    for (int i = 0; i < message->particular_count; i++)
        json_put_text(json, NULL, message->particulars[i]);
    json_close_list(json);
    json_put_text(json, "message", message->text);
}
