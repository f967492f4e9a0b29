#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_destroy(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

void text_clear(Text *text) {
    text->length = 0;
    text->failed = false;
}

static bool reserve(Text *text, size_t more) {
    size_t needed = text->length + more + 1;
    if (text->chars && needed <= text->capacity)
        return true;
    char *chars = realloc(text->chars, 2 * needed);
    if (!chars) {
        text->failed = true;
        return false;
    }
    text->chars = chars;
    text->capacity = 2 * needed;
    return true;
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    if (!reserve(text, count))
        return;
    memcpy(text->chars + text->length, bytes, count);
    text->length += count;
    text->chars[text->length] = '\0';
}

void text_add_char(Text *text, char c) {
    if (!reserve(text, 1))
        return;
    text->chars[text->length++] = c;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (count < 0 || !reserve(text, (size_t)count))
        return;
    va_start(arguments, format);
    vsnprintf(text->chars + text->length, (size_t)count + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)count;
}

const char *text_string(const Text *text) {
    return text->length ? text->chars : "";
}

void *array_grow(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    int larger = 2 * count + 16;
    items = realloc(items, (size_t)larger * item_size);
    if (items)
        *capacity = larger;
    return items;
}

size_t utf8_length(const char *bytes, size_t available) {
    const unsigned char *byte = (const unsigned char *)bytes;
    if (byte[0] < 0x80)
        return 1;
    size_t length = byte[0] < 0xE0 ? 2 : byte[0] < 0xF0 ? 3 : 4;
    if (byte[0] < 0xC2 || byte[0] > 0xF4 || length > available)
        return 0;
    for (size_t i = 1; i < length; i++)
        if ((byte[i] & 0xC0) != 0x80)
            return 0;
    bool overlong = (byte[0] == 0xE0 && byte[1] < 0xA0) || (byte[0] == 0xF0 && byte[1] < 0x90);
    bool surrogate = byte[0] == 0xED && byte[1] >= 0xA0;
    bool too_high = byte[0] == 0xF4 && byte[1] >= 0x90;
    return overlong || surrogate || too_high ? 0 : length;
}

static bool is_control(const char *character) {
    const unsigned char *byte = (const unsigned char *)character;
    return byte[0] < ' ' || byte[0] == 0x7F || (byte[0] == 0xC2 && byte[1] < 0xA0);
}

void copy_printable(char *out, size_t size, const char *text) {
    static const char ellipsis[] = "...";
    size_t left = strlen(text);
    size_t room = left < size ? left : size - sizeof ellipsis;
    size_t used = 0;
    for (; used < room && *text >= ' ' && *text <= '~'; left--)
        out[used++] = *text++;
    while (left) {
        size_t length = utf8_length(text, left);
        bool shown = length && !is_control(text);
        size_t written = shown ? length : 1;
        if (used + written > room) {
            memcpy(out + used, ellipsis, sizeof ellipsis);
            return;
        }
        memcpy(out + used, shown ? text : *text == '\t' ? " " : "?", written);
        used += written;
        length += !length;
        text += length;
        left -= length;
    }
    out[used] = '\0';
}
