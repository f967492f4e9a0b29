/* What is agreed before a game: which game, how many seats, its options, and where it starts. */
#pragma once

#include "core/message.h"

typedef struct Game Game;

enum { OPTIONS_MAX = 4, OPTION_VALUE_MAX = 1024, POSITION_TEXT_MAX = 400 };

/* Wherever options are given, this key sets the position to start from. */
#define POSITION_KEY "position"

typedef struct {
    const char *key;
    const char *fallback;
    const char *values; /* for people; and for `setup_choice`, the choices joined by | */
    const char *help;
} OptionSpec;

/* Values are in the order of the game's options, and empty where none was given. They are checked
 * when the game starts. */
typedef struct {
    const Game *game;
    int seats;
    char values[OPTIONS_MAX][OPTION_VALUE_MAX];
    char position[POSITION_TEXT_MAX]; /* in the game's notation; empty for the usual start */
} Setup;

/* Copies a position's text without its spaces, unless it is too long. */
bool position_copy(char out[POSITION_TEXT_MAX], const char *text, Error *error);

/* The place of an option among the game's, or -1. */
int setup_find(const Setup *setup, const char *key);
bool setup_set(Setup *setup, const char *key, const char *value, Error *error);

/* Reads and writes `key=value` pairs with spaces between them. Defaults are not written. */
bool setup_parse(Setup *setup, const char *text, Error *error);
void setup_format(const Setup *setup, Text *out);

/* An option's value, or its default. */
const char *setup_value(const Setup *setup, int option);

/* An option as the place of its value among the choices, or as a number in a range. */
bool setup_choice(const Setup *setup, int option, int *choice, Error *error);
bool setup_int(const Setup *setup, int option, int low, int high, int *value, Error *error);

/* Says that an option's value is not one that it takes. */
void setup_refuse(const Setup *setup, int option, Error *error);
