/* One of a match's players: a built-in bot or an engine, with its own options. */
#pragma once

#include "arena/engine.h"
#include "bots/bot.h"

enum { ENGINE_SETTINGS_MAX = 32, PLAYER_NAME_MAX = 64 };

/* Its strings point into the words that it was read from. */
typedef struct {
    const char *text; /* such as `bot:5` */
    EngineSpec engine;
    BotSpec bot;
    SearchLimits limits;
    char name[PLAYER_NAME_MAX];
    const char *settings[ENGINE_SETTINGS_MAX]; /* an engine's options, as NAME=VALUE */
    int setting_count;
} Entrant;

/* Whether a word is an option such as `nodes=1000`, and not a player. */
bool is_entrant_option(const char *word);

bool entrant_parse(Entrant *entrant, const char *text, const Game *game, Error *error);
bool entrant_set(Entrant *entrant, const char *option, Error *error);

/* Gives it the match's limits, unless it has any of its own. */
void entrant_settle_limits(Entrant *entrant, SearchLimits shared);

/* The player and its limits and engine options, as they would be typed. */
void entrant_describe(const Entrant *entrant, Text *out);

/* Each reads a whole text, and names the flag or option `what` if it is wrong. */
bool parse_seconds(const char *what, const char *text, double *seconds, Error *error);
bool parse_count(const char *what, const char *text, int low, int high, int *count, Error *error);
bool parse_big_count(const char *what, const char *text, int low, uint64_t *count, Error *error);

/* Sets the `time`, `nodes` or `depth` that `key` begins with. */
bool parse_limit(SearchLimits *limits, const char *key, const char *what, const char *text,
                 Error *error);
