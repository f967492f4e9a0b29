/* Growing strings and arrays. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Starts as all zeros. Running out of memory sets `failed`, so that a writer checks once. */
typedef struct {
    char *chars;
    size_t length, capacity;
    bool failed;
} Text;

void text_destroy(Text *text);
void text_clear(Text *text);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add_char(Text *text, char c);
void text_add(Text *text, const char *string);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* Never NULL, and good until the text next changes. */
const char *text_string(const Text *text);

/* Returns `items`, moved if need be, with room for one more than `count`; or NULL, keeping them. */
void *array_grow(void *items, int count, int *capacity, size_t item_size);

/* The length of the well-formed UTF-8 character that `bytes` begins with, or 0. */
size_t utf8_length(const char *bytes, size_t available);

/* Copies text from outside so that it is safe to show on one line: control characters and broken
 * UTF-8 become `?`, and what does not fit becomes `...`. */
void copy_printable(char *out, size_t size, const char *text);
