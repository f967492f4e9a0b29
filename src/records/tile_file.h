/* A file of Honeycombs tiles: one a line, its six sides and then its power, if any. */
#pragma once

#include "records/reader.h"

/* Reads a whole set, as the value of the `tiles` option. */
bool tile_file_read(Input input, Text *value, ReadError *error);
