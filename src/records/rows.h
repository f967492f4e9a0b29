/* The rows of a spreadsheet. The library splits no CSV itself: its caller brings a function. */
#pragma once

#include "core/message.h"

enum { ROW_CELLS_MAX = 256 };

typedef struct {
    int line; /* where it begins, from 1 */
    int count;
    const char *cells[ROW_CELLS_MAX]; /* any more are left out */
} Row;

/* `take` is false to stop. */
typedef struct {
    bool (*take)(void *context, const Row *row);
    void *context;
} RowVisitor;

typedef enum { SPLIT_DONE, SPLIT_STOPPED, SPLIT_OPEN_QUOTE, SPLIT_NO_MEMORY } SplitResult;

/* Visits each row of a text whose lines all end with LF, the empty ones too. `*line` is left at the
 * start of the row in which it stopped. */
typedef SplitResult RowSplitter(const char *text, char separator, RowVisitor visitor, int *line);
