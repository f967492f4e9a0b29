/* A file of Honeycombs tiles: one a line, its six sides and then its power, if any. */
#pragma once

#include "records/reader.h"
#include "records/rows.h"

/* Reads a whole set, as the value of the `tiles` option. If `split` is NULL, a heading picks no
 * columns, so that a spreadsheet may hold only numbers, sides and powers. */
bool tile_file_read(Input input, RowSplitter *split, Text *value, ReadError *error);
