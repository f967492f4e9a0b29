#include "core/scan.h"

#include <stdint.h>
#include <string.h>

enum { INT_SATURATION = 1000000000 };

int letter_index(const char *letters, char c) {
    for (int i = 0; letters[i]; i++)
        if (to_lower(letters[i]) == to_lower(c))
            return i;
    return -1;
}

bool starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (to_lower(*text) != to_lower(*prefix))
            return false;
    return true;
}

bool same_text(const char *a, const char *b) {
    return starts_with(a, b) && !a[strlen(b)];
}

bool contains_text(const char *text, const char *part) {
    for (; *text; text++)
        if (starts_with(text, part))
            return true;
    return !*part;
}

const char *skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

bool is_blank(const char *text) {
    return !*skip_spaces(text);
}

char *trim(char *text) {
    size_t length = strlen(text);
    while (length && is_space(text[length - 1]))
        text[--length] = '\0';
    return text + (skip_spaces(text) - text);
}

bool scan_char(const char **at, char c) {
    const char *next = skip_spaces(*at);
    if (*next != c)
        return false;
    *at = next + 1;
    return true;
}

bool scan_word(const char **at, const char *word) {
    const char *next = skip_spaces(*at);
    if (!starts_with(next, word))
        return false;
    next += strlen(word);
    if (is_letter(*next) || is_digit(*next))
        return false;
    *at = next;
    return true;
}

bool scan_int(const char **at, int *value) {
    const char *next = skip_spaces(*at);
    bool negative = *next == '-';
    if (negative || *next == '+')
        next++;
    if (!is_digit(*next))
        return false;
    int64_t size = 0;
    for (; is_digit(*next); next++) {
        size = size * 10 + (*next - '0');
        if (size > INT_SATURATION)
            size = INT_SATURATION;
    }
    *value = (int)(negative ? -size : size);
    *at = next;
    return true;
}

bool scan_pair(const char **at, int *x, int *y) {
    const char *next = *at;
    if (!scan_int(&next, x) || !scan_char(&next, ',') || !scan_int(&next, y))
        return false;
    *at = next;
    return true;
}

bool scan_token(const char **at, char *token, size_t size) {
    const char *next = skip_spaces(*at);
    size_t length = 0;
    for (; *next && !is_space(*next); next++)
        if (length + 1 < size)
            token[length++] = *next;
    token[length] = '\0';
    if (length)
        *at = next;
    return length > 0;
}

bool is_word(const char *text, const char *word) {
    return scan_word(&text, word) && is_blank(text);
}

bool is_int(const char *text, int low, int high, int *value) {
    return scan_int(&text, value) && is_blank(text) && *value >= low && *value <= high;
}
