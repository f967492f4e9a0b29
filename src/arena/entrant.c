#include "arena/entrant.h"

#include "core/scan.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_MAX = 86400, DEPTH_MAX = 1000, DEFAULT_ENGINE_SECONDS = 1 };

static const char setting_prefix[] = "option.";

bool parse_seconds(const char *what, const char *text, double *seconds, Error *error) {
    const char *rest = text;
    return (scan_seconds(&rest, seconds) && !*rest && *seconds > 0 && *seconds <= SECONDS_MAX) ||
           FAIL(error, "bad-time", "%s takes seconds, such as 0.5, up to %d, not '%s'", what,
                SECONDS_MAX, text);
}

bool parse_count(const char *what, const char *text, int low, int high, int *count, Error *error) {
    return is_int(text, low, high, count) ||
           FAIL(error, "bad-count", "%s takes a whole number from %d to %d, not '%s'", what, low,
                high, text);
}

bool parse_big_count(const char *what, const char *text, int low, uint64_t *count, Error *error) {
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return (is_digit(*text) && !*end && !errno && *count >= (uint64_t)low) ||
           FAIL(error, "bad-count", "%s takes a whole number from %d up, not '%s'", what, low,
                text);
}

bool parse_limit(SearchLimits *limits, const char *key, const char *what, const char *text,
                 Error *error) {
    if (starts_with(key, "nodes"))
        return parse_big_count(what, text, 1, &limits->nodes, error);
    if (starts_with(key, "depth"))
        return parse_count(what, text, 1, DEPTH_MAX, &limits->depth, error);
    return parse_seconds(what, text, &limits->seconds, error);
}

bool is_entrant_option(const char *word) {
    return word[strcspn(word, ":=")] == '=';
}

static bool has_control(const char *text) {
    while ((unsigned char)*text >= ' ')
        text++;
    return *text;
}

bool entrant_parse(Entrant *entrant, const char *text, const Game *game, Error *error) {
    *entrant = (Entrant){.text = text};
    copy_printable(entrant->name, sizeof entrant->name, text);
    if (is_bot_name(text))
        return bot_parse(game, text, &entrant->bot, error);
    entrant->engine = engine_named(text);
    if (!entrant->engine.command)
        return FAIL(error, "bad-player",
                    "'%s' cannot play a match; write random, greedy, bot:1 to bot:5, rated:N, "
                    "exec:COMMAND or uhp:COMMAND",
                    text);
    return engine_check(entrant->engine, game, error);
}

static bool add_setting(Entrant *entrant, const char *setting, Error *error) {
    if (!entrant->engine.command || entrant->engine.kind != ENGINE_UHP)
        return FAIL(error, "bad-option", "option.%s is for a UHP engine, and %s %s", setting,
                    entrant->text,
                    entrant->engine.command ? "takes its options in its command" : "is built in");
    if (*setting == '=' || has_control(setting))
        return FAIL(error, "bad-option",
                    "write an engine's option as option.NAME=VALUE, on one line");
    if (entrant->setting_count == ENGINE_SETTINGS_MAX)
        return FAIL(error, "bad-option", "an engine may have at most %d options",
                    ENGINE_SETTINGS_MAX);
    entrant->settings[entrant->setting_count++] = setting;
    return true;
}

bool entrant_set(Entrant *entrant, const char *option, Error *error) {
    static const char *const limit_keys[] = {"time=", "nodes=", "depth="};
    const char *value = strchr(option, '=') + 1;
    if (is_blank(value))
        return FAIL(error, "bad-option", "%s needs a value", option);
    for (int i = 0; i < COUNT_OF(limit_keys); i++)
        if (starts_with(option, limit_keys[i]))
            return parse_limit(&entrant->limits, option, limit_keys[i], value, error);
    if (starts_with(option, setting_prefix))
        return add_setting(entrant, option + strlen(setting_prefix), error);
    if (!starts_with(option, "name="))
        return FAIL(error, "bad-option",
                    "'%s' is not a player's option; there are time=, nodes=, depth=, name= and "
                    "option.NAME=, and the game's options go after --set",
                    option);
    copy_printable(entrant->name, sizeof entrant->name, value);
    return true;
}

static bool any_limit(SearchLimits limits) {
    return limits.seconds > 0 || limits.nodes || limits.depth;
}

void entrant_settle_limits(Entrant *entrant, SearchLimits shared) {
    SearchLimits *limits = &entrant->limits;
    bool full_strength = entrant->engine.command || entrant->bot.skill == TOP_SKILL;
    /* A lower skill is its budget, so only its own options may replace that. */
    if (!any_limit(*limits))
        *limits = full_strength ? shared : (SearchLimits){.seconds = shared.seconds};
    if (entrant->engine.command && !any_limit(*limits))
        limits->seconds = DEFAULT_ENGINE_SECONDS;
    bool uses_its_time = full_strength && limits->seconds > 0 && !limits->nodes;
    entrant->bot.limits = (BotLimits){uses_its_time ? BOT_ALL_NODES : limits->nodes, limits->depth};
}

void entrant_describe(const Entrant *entrant, Text *out) {
    text_add(out, entrant->text);
    if (entrant->limits.seconds > 0)
        text_printf(out, " time=%g", entrant->limits.seconds);
    if (entrant->limits.nodes)
        text_printf(out, " nodes=%" PRIu64, entrant->limits.nodes);
    if (entrant->limits.depth)
        text_printf(out, " depth=%d", entrant->limits.depth);
    for (int i = 0; i < entrant->setting_count; i++)
        text_printf(out, " %s%s", setting_prefix, entrant->settings[i]);
}
