/* The options of our UHP engine. */
#pragma once

#include "core/message.h"

enum { UHP_OPENING, UHP_REPETITION, UHP_REPORT_DEPTHS, UHP_OPTIONS };

/* Each option has two values, and this says whether it has the one that is not its default. */
typedef struct {
    bool changed[UHP_OPTIONS];
} UhpOptions;

/* Answers `options`, `options get Name` or `options set Name Value`, given what follows the first
 * word. */
bool uhp_options_command(UhpOptions *options, const char *arguments, Text *reply, Error *error);
