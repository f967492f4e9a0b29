#include "records/honeycombs/tile_line.h"

#include "core/scan.h"

#include <stdio.h>
#include <string.h>

enum { WORD_MAX = 40, LIKE_SIDES = 4 };

static const char symbol_letters[] = "fjhdbw";

/* Punctuation parts words. Unicode's dashes, bullets and quotation marks all begin with E2 80. */
static const char *skip_punctuation(const char *at) {
    while (*at && !is_letter(*at) && !is_digit(*at) && *at != '?') {
        if (starts_with(at, "\xE2\x80"))
            at += 3;
        else if ((unsigned char)*at < 0x80)
            at++;
        else
            break;
    }
    return at;
}

static bool next_word(const char **at, char word[WORD_MAX]) {
    const char *start = skip_punctuation(*at);
    for (*at = start; **at && skip_punctuation(*at) == *at;)
        ++*at;
    snprintf(word, WORD_MAX, "%.*s", (int)(*at - start), start);
    return *word;
}

static bool skip_word(const char **at, const char *wanted) {
    char word[WORD_MAX];
    const char *next = *at;
    bool found = next_word(&next, word) && same_text(word, wanted);
    *at = found ? next : *at;
    return found;
}

static bool skip_number(const char **at) {
    char word[WORD_MAX];
    const char *next = *at;
    skip_word(&next, "tile");
    bool found = next_word(&next, word) && !word[strspn(word, "0123456789")];
    *at = found ? next : *at;
    return found;
}

static size_t count_symbols(const char *word) {
    size_t count = 0;
    for (; *word; word++)
        count += letter_index(symbol_letters, *word) >= 0;
    return count;
}

/* Reads a symbol's name, and gives its letter or 0. */
static char scan_name(const char **at) {
    static const char *const names[][2] = {{"flower"}, {"honey", "jar"}, {"hive"},
                                           {"dipper"}, {"bear"},         {"wild", "bee"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        bool first = skip_word(at, names[i][0]);
        if ((names[i][1] && skip_word(at, names[i][1])) || first)
            return symbol_letters[i];
    }
    return 0;
}

/* Reads up to six sides, all by name or all by letter, and gives how many there were. */
static size_t scan_sides(const char **at, char sides[HONEY_FACE_TEXT_MAX]) {
    size_t count = 0;
    while (count < HEX_SIDES && (sides[count] = scan_name(at)))
        count++;
    bool named = count;
    char word[WORD_MAX];
    for (const char *next = *at; !named && next_word(&next, word); *at = next) {
        size_t length = strlen(word);
        if (count_symbols(word) < length || count + length > HEX_SIDES)
            break;
        memcpy(sides + count, word, length);
        count += length;
    }
    sides[count] = '\0';
    return count;
}

static Power scan_power(const char **at) {
    for (Power power = POWER_DOUBLE; power < POWERS; power++)
        if (skip_word(at, power_name(power)))
            return power;
    return POWER_NONE;
}

static void skip_no_power(const char **at) {
    static const char *const words[] = {"none", "no", "null", "na", "nan"};
    const char *next = *at;
    if (skip_word(&next, "n") && skip_word(&next, "a"))
        *at = next;
    for (int i = 0; i < COUNT_OF(words); i++)
        skip_word(at, words[i]);
}

bool tile_line_is_empty(const char *line) {
    return !*skip_punctuation(line);
}

bool tile_line_is_numbers(const char *line) {
    while (skip_number(&line))
        continue;
    return tile_line_is_empty(line);
}

/* A mistyped tile is mostly made of the symbols' letters, and no word of a title is. */
bool tile_line_resembles_tile(const char *line) {
    char sides[HONEY_FACE_TEXT_MAX];
    char word[WORD_MAX];
    size_t run = 0; /* of symbols, in words of one letter */
    for (const char *at = line; next_word(&line, word); at = line) {
        size_t symbols = count_symbols(word);
        run = word[1] ? 0 : run + symbols;
        if (run >= LIKE_SIDES || scan_sides(&at, sides) >= LIKE_SIDES ||
            (symbols >= LIKE_SIDES && strlen(word) <= symbols + 2))
            return true;
    }
    return false;
}

bool tile_line_names_power(const char *line) {
    char word[WORD_MAX];
    while (!scan_power(&line))
        if (!next_word(&line, word))
            return false;
    return true;
}

bool tile_line_read(const char *line, TileSet *set, Error *error) {
    for (const char *at = line; !tile_line_is_empty(at);) {
        char sides[HONEY_FACE_TEXT_MAX];
        char word[WORD_MAX];
        while (skip_number(&at))
            continue;
        if (scan_sides(&at, sides) < HEX_SIDES)
            return tile_refuse(line, error);
        Power power = scan_power(&at);
        if (!power)
            skip_no_power(&at);
        const char *rest = at;
        if (!tile_line_resembles_tile(rest) && next_word(&rest, word))
            return power || count_symbols(word) == strlen(word) ? tile_refuse(line, error)
                                                                : power_refuse(word, error);
        snprintf(word, sizeof word, "%s %s", sides, power_name(power));
        if (!tile_set_add(set, &(const char *){word}, error))
            return false;
    }
    return true;
}
