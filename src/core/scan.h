/* Reading words and numbers from text. ASCII only, so that no locale changes a result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}
static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

/* The place of `c` in `letters`, whatever its case, or -1. */
int letter_index(const char *letters, char c);

/* Comparisons that ignore letter case. */
bool same_text(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool contains_text(const char *text, const char *part);

const char *skip_spaces(const char *text);
bool is_blank(const char *text);

/* Cuts trailing spaces in place, and returns the text after its leading ones. */
char *trim(char *text);

/* Each scan skips spaces and moves `*at` past what it reads. One that fails leaves `*at` alone. */
bool scan_char(const char **at, char c);

/* Reads `word` in any case, unless a letter or digit follows it. */
bool scan_word(const char **at, const char *word);

/* Reads a signed number. One past a billion either way reads as a billion. */
bool scan_int(const char **at, int *value);

/* Reads `x,y`. */
bool scan_pair(const char **at, int *x, int *y);

/* Reads up to the next space, and keeps as much of it as fits in `token`. */
bool scan_token(const char **at, char *token, size_t size);

/* Whether the whole text is that word, or a number from `low` to `high`. */
bool is_word(const char *text, const char *word);
bool is_int(const char *text, int low, int high, int *value);
