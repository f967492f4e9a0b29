#pragma once

#include "core/text.h"

#include <stdio.h>

/* Reads a typed or piped line without its line break, keeping its first `most` bytes. A byte order
 * mark is dropped, and a zero byte reads as `?`. False at the end of the input, or on a signal. */
bool read_line(FILE *in, size_t most, Text *line);
