#include "community/accounts/names.h"

#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { CHARACTERS_LEAST = 2, CHARACTERS_MOST = 24, MARKS_IN_A_ROW = 3 };

enum { FORM = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT };

/* Without the spaces round it. Empty if it is not UTF-8, or does not fit. */
static void normalise(const char *text, int options, char *out, size_t size) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, (utf8proc_option_t)(FORM | options));
    const char *trimmed = mapped ? trim((char *)mapped) : "";
    snprintf(out, size, "%s", strlen(trimmed) < size ? trimmed : "");
    free(mapped);
}

/* 0 at the end. */
static int32_t next_character(const char **text) {
    utf8proc_int32_t character = 0;
    if (**text)
        *text += utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    return character;
}

/* The small Cyrillic and Greek letters that look like Latin ones, as they are or as capitals. */
static int32_t latin_twin(int32_t character) {
    static const uint32_t twins[] = U"авекмнорстухѕіјһԁԛԝαβεζηικμνορτυχ";
    static const char latin[] = "abekmhopctyxsijhdqwabezhikmnoptyx";
    for (int i = 0; twins[i]; i++)
        if (twins[i] == (uint32_t)character)
            return latin[i];
    return character;
}

void name_key(const char *name, char key[NAME_KEY_SIZE]) {
    char plain[NAME_KEY_SIZE];
    char folded[NAME_KEY_SIZE];
    /* In two passes, as a compatible form may turn out to be a capital. */
    normalise(name, UTF8PROC_IGNORE, plain, sizeof plain);
    normalise(plain, UTF8PROC_CASEFOLD, folded, sizeof folded);
    const char *at = folded;
    for (int32_t character; (character = next_character(&at));)
        key += utf8proc_encode_char(latin_twin(character), (utf8proc_uint8_t *)key);
    *key = '\0';
}

static bool is_mark(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

static bool is_alphanumeric(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND;
}

static bool is_well_formed(const char *name) {
    int count = 0;
    int marks = 0;
    int32_t last = ' ';
    for (int32_t character; (character = next_character(&name)); last = character, count++) {
        bool joins = character == '-' || character == '_' || (character == ' ' && last != ' ');
        marks = is_mark(character) ? marks + 1 : 0;
        if (!is_alphanumeric(character) &&
            !(count && (joins || (marks && marks <= MARKS_IN_A_ROW))))
            return false;
    }
    return count >= CHARACTERS_LEAST && count <= CHARACTERS_MOST;
}

static bool is_any(const char *text, const char *const *words, int count) {
    char key[NAME_KEY_SIZE];
    char word[NAME_KEY_SIZE];
    name_key(text, key);
    for (int i = 0; i < count; i++) {
        name_key(words[i], word);
        if (strcmp(key, word) == 0)
            return true;
    }
    return false;
}

/* As in `Queen bot`, `bot5` and `HiveBot`, but not `Talbot`. The name is cut into its words. */
static bool says_bot(char *name) {
    static const char *const words[] = {"bot", "robot", "бот", "робот", "봇", "로봇"};
    for (const char *at = name; *at; at++)
        if (at > name && at[-1] >= 'a' && at[-1] <= 'z' && *at == 'B' && is_word(at, "bot"))
            return true;
    for (char *rest, *word = strtok_r(name, " -_0123456789", &rest); word;
         word = strtok_r(NULL, " -_0123456789", &rest))
        if (is_any(word, words, COUNT_OF(words)))
            return true;
    return false;
}

/* A bot's account is shown as one, so it need only keep clear of the pages' own bots. */
static bool is_reserved(const char *name, bool bot) {
    static const char *const own[] = {"waggle",     FORMER_PLAYER, "Larva bot", "Drone bot",
                                      "Worker bot", "Guard bot",   "Queen bot"};
    char bare[NAME_KEY_SIZE];
    normalise(name, UTF8PROC_STRIPMARK, bare, sizeof bare);
    return is_any(bare, own, COUNT_OF(own)) || (!bot && says_bot(bare));
}

bool name_check(const char *typed, bool bot, char name[NAME_SIZE], Error *error) {
    normalise(typed, UTF8PROC_IGNORE, name, NAME_SIZE);
    if (!is_well_formed(name))
        return FAIL(error, "bad-name",
                    "a name has %d to %d letters or digits, with spaces, - or _ between them",
                    CHARACTERS_LEAST, CHARACTERS_MOST);
    return !is_reserved(name, bot) ||
           FAIL(error, "name-reserved", "that name could pass for a bot's, or for Waggle's own");
}
