/* The RowSplitter, over the host's CSV library. */
#include "wasm/exports.h"
#include "wasm/imports.h"
#include "wasm/ports.h"

#include <string.h>

SplitResult wasm_split_rows(const char *text, char separator, RowVisitor visitor, int *line) {
    return host_split_rows(text, separator, &visitor, line);
}

bool wasm_take_row(const RowVisitor *visitor, int line, const char *cells, int count) {
    Row row = {.line = line};
    for (; row.count < count && row.count < ROW_CELLS_MAX; cells += strlen(cells) + 1)
        row.cells[row.count++] = cells;
    return visitor->take(visitor->context, &row);
}
