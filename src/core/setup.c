#include "core/setup.h"

#include "core/game.h"
#include "core/scan.h"

#include <string.h>

enum { KEY_MAX = 32 };

int setup_find(const Setup *setup, const char *key) {
    for (int option = 0; option < setup->game->option_count; option++)
        if (same_text(key, setup->game->options[option].key))
            return option;
    return -1;
}

static bool refuse_key(const Game *game, const char *key, Error *error) {
    Text keys = {0};
    for (int option = 0; option < game->option_count; option++)
        text_printf(&keys, "%s%s", option ? ", " : "", game->options[option].key);
    message_set(error, "unknown-option", "%s has no option '%s'; it has %s", game->name, key,
                text_string(&keys));
    text_destroy(&keys);
    return false;
}

bool position_copy(char out[POSITION_TEXT_MAX], const char *text, Error *error) {
    int length = 0;
    for (; *(text = skip_spaces(text)) && length < POSITION_TEXT_MAX - 1; text++)
        out[length++] = *text;
    out[length] = '\0';
    return !*text || FAIL(error, "position-too-long", "a position has at most %d characters",
                          POSITION_TEXT_MAX - 1);
}

bool setup_set(Setup *setup, const char *key, const char *value, Error *error) {
    if (same_text(key, POSITION_KEY))
        return game_check_positions(setup->game, error) &&
               setup->game->read_position(setup, value, error);
    int option = setup_find(setup, key);
    if (option < 0)
        return refuse_key(setup->game, key, error);
    size_t length = strlen(value);
    if (!length || length >= OPTION_VALUE_MAX)
        return FAIL(error, "bad-option", "%s needs a value of 1 to %d characters", key,
                    OPTION_VALUE_MAX - 1);
    char *stored = memcpy(setup->values[option], value, length + 1);
    for (; *stored; stored++)
        *stored = to_lower(*stored);
    return true;
}

/* Reads up to a space, or with `stop` up to that too. Spaces round a comma do not end a list. */
static void scan_field(const char **at, char stop, char *field, size_t size) {
    const char *next = skip_spaces(*at);
    size_t length = 0;
    while (*next && *next != stop && !is_space(*next)) {
        char c = *next++;
        if (length + 1 < size)
            field[length++] = c;
        if (c == ',' || *skip_spaces(next) == ',')
            next = skip_spaces(next);
    }
    field[length] = '\0';
    *at = next;
}

bool setup_parse(Setup *setup, const char *text, Error *error) {
    while (!is_blank(text)) {
        char key[KEY_MAX];
        char value[OPTION_VALUE_MAX + 1];
        scan_field(&text, '=', key, sizeof key);
        if (!scan_char(&text, '='))
            return FAIL(error, "bad-option",
                        "an option is written key=value, but '%s' has no =", key);
        scan_field(&text, ' ', value, sizeof value);
        if (!setup_set(setup, key, value, error))
            return false;
    }
    return true;
}

void setup_format(const Setup *setup, Text *out) {
    const char *separator = "";
    for (int option = 0; option < setup->game->option_count; option++) {
        const OptionSpec *spec = &setup->game->options[option];
        if (same_text(setup_value(setup, option), spec->fallback))
            continue;
        text_printf(out, "%s%s=%s", separator, spec->key, setup->values[option]);
        separator = " ";
    }
    if (*setup->position)
        text_printf(out, "%s" POSITION_KEY "=%s", separator, setup->position);
}

const char *setup_value(const Setup *setup, int option) {
    const char *value = setup->values[option];
    return *value ? value : setup->game->options[option].fallback;
}

void setup_refuse(const Setup *setup, int option, Error *error) {
    const OptionSpec *spec = &setup->game->options[option];
    message_set(error, "bad-option", "%s cannot be '%s'; it takes %s", spec->key,
                setup_value(setup, option), spec->values);
}

bool setup_choice(const Setup *setup, int option, int *choice, Error *error) {
    const char *value = setup_value(setup, option);
    const char *choices = setup->game->options[option].values;
    for (*choice = 0; *choices; ++*choice) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(value) && starts_with(choices, value))
            return true;
        choices += length + (choices[length] == '|');
    }
    setup_refuse(setup, option, error);
    return false;
}

bool setup_int(const Setup *setup, int option, int low, int high, int *value, Error *error) {
    if (is_int(setup_value(setup, option), low, high, value))
        return true;
    setup_refuse(setup, option, error);
    return false;
}
