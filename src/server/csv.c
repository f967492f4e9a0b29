#include "server/csv.h"

#include <csv.h>
#include <string.h>

typedef struct {
    RowVisitor visitor;
    Text cells; /* of the row so far, each with a zero after it */
    int first_line, line;
    SplitResult result;
} Splitting;

static void take_cell(void *cell, size_t length, void *context) {
    Splitting *splitting = context;
    text_add_bytes(&splitting->cells, length ? cell : "", length);
    text_add_char(&splitting->cells, '\0');
}

static void take_row(int terminator, void *context) {
    (void)terminator;
    Splitting *splitting = context;
    const Text *cells = &splitting->cells;
    Row row = {.line = splitting->first_line};
    for (size_t at = 0; at < cells->length && row.count < ROW_CELLS_MAX;
         at += strlen(cells->chars + at) + 1)
        row.cells[row.count++] = cells->chars + at;
    if (cells->failed)
        splitting->result = SPLIT_NO_MEMORY;
    else if (!splitting->visitor.take(splitting->visitor.context, &row))
        splitting->result = SPLIT_STOPPED;
    else
        splitting->first_line = splitting->line + 1;
    text_clear(&splitting->cells);
}

/* libcsv counts no lines, so it is fed one at a time. */
SplitResult csv_split(const char *text, char separator, RowVisitor visitor, int *line) {
    Splitting splitting = {visitor, .first_line = 1, .line = 1};
    struct csv_parser parser;
    if (csv_init(&parser, CSV_REPALL_NL))
        return SPLIT_NO_MEMORY;
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, strlen(text) + 1);
    for (; *text && splitting.result == SPLIT_DONE; splitting.line++) {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        if (csv_parse(&parser, text, length, take_cell, take_row, &splitting) != length)
            splitting.result = SPLIT_NO_MEMORY;
        text += length;
    }
    if (splitting.result == SPLIT_DONE && splitting.first_line < splitting.line)
        splitting.result = SPLIT_OPEN_QUOTE;
    csv_free(&parser);
    text_destroy(&splitting.cells);
    *line = splitting.first_line;
    return splitting.result;
}
