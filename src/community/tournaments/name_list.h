/* A list of names, as people type one or paste it from a message or a spreadsheet. */
#pragma once

#include "core/text.h"

/* Adds each name to `names`, with a zero byte after it, and gives how many there are.
 *
 * There is one a line, and a list of one line is split at commas and semicolons. Blank lines,
 * bullets, numbering, quotes and a first line that says "Name" are dropped. A row's cells are
 * joined, but for those that are only a number. */
int name_list_split(const char *text, Text *names);
