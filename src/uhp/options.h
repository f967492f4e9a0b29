/* The options of our UHP engine. */
#pragma once

#include "core/message.h"

enum {
    UHP_FREE_OPENING,
    UHP_REPETITION_OFF,
    UHP_REPORT_DEPTHS,
    UHP_LINES,
    UHP_THREADS,
    UHP_HASH,
    UHP_LEVEL,
    UHP_CONTEMPT,
    UHP_RATING,
    UHP_OPTIONS
};

/* An option with two named values is 0 for its default, and 1 for the other. */
typedef struct {
    int values[UHP_OPTIONS];
} UhpOptions;

UhpOptions uhp_default_options(void);

/* Answers `options`, `options get Name` or `options set Name Value`, given what follows the first
 * word. */
bool uhp_options_command(UhpOptions *options, const char *arguments, Text *reply, Error *error);
