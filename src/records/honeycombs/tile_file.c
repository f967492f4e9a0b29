#include "records/tile_file.h"

#include "core/scan.h"
#include "records/formats.h"
#include "records/honeycombs/tile_line.h"

#include <string.h>

enum { NO_COLUMN = -1 };

/* What a spreadsheet's heading says of its columns. */
typedef struct {
    int sides[HEX_SIDES]; /* one column for all, or one for each */
    int power;
    bool is_note[ROW_CELLS_MAX];
} Columns;

typedef struct {
    TileSet set;
    Columns columns;
    bool set_off; /* a blank line has come since the last tile */
    Text text;
    Error *error;
} Sheet;

static Columns no_columns(void) {
    Columns columns = {.power = NO_COLUMN};
    for (int side = 0; side < HEX_SIDES; side++)
        columns.sides[side] = NO_COLUMN;
    return columns;
}

static bool begins_with_any(const char *cell, const char *const *words) {
    for (; *words; words++)
        if (starts_with(skip_spaces(cell), *words))
            return true;
    return false;
}

/* Which side a column holds, from 0, as in `side 3` or `s3`; 0 for all of them; or NO_COLUMN. */
static int side_of_column(const char *cell) {
    int number;
    cell = skip_spaces(cell);
    if (scan_word(&cell, "sides"))
        return 0;
    if (to_lower(*cell) != 's')
        return NO_COLUMN;
    cell += starts_with(cell, "side") ? strlen("side") : 1;
    cell += strspn(cell, "_-");
    return is_int(cell, 1, HEX_SIDES, &number) ? number - 1 : NO_COLUMN;
}

static bool read_heading(const Row *row, Columns *columns) {
    static const char *const powers[] = {"power", NULL};
    static const char *const notes[] = {"note", "remark", "comment", NULL};
    Columns found = no_columns();
    bool named = false;
    for (int column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        int side = side_of_column(cell);
        if (tile_line_resembles_tile(cell))
            return false;
        if (side != NO_COLUMN && found.sides[side] == NO_COLUMN)
            found.sides[side] = column;
        if (found.power == NO_COLUMN && begins_with_any(cell, powers))
            found.power = column;
        found.is_note[column] = begins_with_any(cell, notes);
        named |= side != NO_COLUMN || found.power == column || (column && found.is_note[column]);
    }
    if (named)
        *columns = found;
    return named;
}

static void add_cell(Text *text, const Row *row, int column) {
    if (column != NO_COLUMN && column < row->count && *row->cells[column])
        text_printf(text, "%s%s", text->length ? " " : "", row->cells[column]);
}

/* The cells that may hold a tile, as one line without its comment. Other columns are left out only
 * if the power's is known, since one of them might be it. */
static const char *join_cells(Text *text, const Row *row, const Columns *columns) {
    bool known = columns->power != NO_COLUMN && columns->sides[0] != NO_COLUMN;
    text_clear(text);
    for (int side = 0; known && side < HEX_SIDES; side++)
        add_cell(text, row, columns->sides[side]);
    for (int column = 0; !known && column < row->count; column++)
        if (column != columns->power && !columns->is_note[column])
            add_cell(text, row, column);
    add_cell(text, row, columns->power);
    if (!text->length)
        return "";
    text->chars[strcspn(text->chars, "#")] = '\0';
    return trim(text->chars);
}

static bool is_remark_row(const Row *row) {
    return row->count && is_remark(row->cells[0]);
}

static bool take_row(void *context, const Row *row) {
    Sheet *sheet = context;
    Columns all = no_columns();
    bool like_tile = tile_line_resembles_tile(join_cells(&sheet->text, row, &sheet->columns));
    const char *line = join_cells(&sheet->text, row, &all);
    like_tile |= tile_line_resembles_tile(line);
    bool is_number_sign = row->count > 1 && is_word(row->cells[0], "#");
    if (is_remark_row(row) && !is_number_sign)
        return true;
    if (!like_tile && row->count > 1 && (!sheet->set.count || sheet->set_off) &&
        read_heading(row, &sheet->columns))
        return true;
    if (!like_tile && tile_line_is_empty(line)) {
        sheet->set_off = true;
        return !sheet->text.failed || FAIL_NO_MEMORY(sheet->error);
    }
    if (!like_tile && (!sheet->set.count || (sheet->set_off && !tile_line_names_power(line))))
        return true;
    /* A spreadsheet may number more rows than it fills. */
    if (sheet->set.count == HONEY_TILES && tile_line_is_numbers(line))
        return true;
    sheet->set_off = false;
    line = join_cells(&sheet->text, row, &sheet->columns);
    if (tile_line_is_empty(line))
        return tile_refuse(join_cells(&sheet->text, row, &all), sheet->error);
    return sheet->text.failed ? FAIL_NO_MEMORY(sheet->error)
                              : tile_line_read(line, &sheet->set, sheet->error);
}

/* A spreadsheet shows itself, and its separator, by its heading or its first tile. */
static char find_separator(const char *line) {
    line = skip_spaces(line);
    bool numbered = *line == '#' && line[1] && strchr(",;\t", line[1]);
    char separator = line[numbered + strcspn(line + numbered, ",;\t#")];
    if (separator == '#' || (is_remark(line) && !numbered))
        return 0;
    bool begins_table = tile_line_resembles_tile(line) || contains_text(line, "side") ||
                        contains_text(line, "power") || contains_text(line, "note");
    return (char)(begins_table ? separator : 0);
}

/* Reads from the source's line to its end. */
static bool read_spreadsheet(Source *source, RowSplitter *split, Sheet *sheet, int *line) {
    char separator = find_separator(source->at);
    int lines_before = source->line_number - 1;
    Text text = {0};
    do
        text_printf(&text, "%s\n", source->at);
    while (source_next_line(source));
    *line = 1;
    SplitResult result = text.failed
                             ? SPLIT_NO_MEMORY
                             : split(text.chars, separator, (RowVisitor){take_row, sheet}, line);
    text_destroy(&text);
    *line += lines_before;
    if (result == SPLIT_OPEN_QUOTE)
        return FAIL(sheet->error, "open-quote", "a quotation mark in this row is never closed");
    return result == SPLIT_NO_MEMORY ? FAIL_NO_MEMORY(sheet->error) : result == SPLIT_DONE;
}

static bool read_rows(Source *source, RowSplitter *split, Sheet *sheet, int *line) {
    Row row = {.count = 1};
    while (source_next_line(source)) {
        if (split && !sheet->set.count && find_separator(source->at))
            return read_spreadsheet(source, split, sheet, line);
        *line = row.line = source->line_number;
        row.cells[0] = source->at;
        if (!take_row(sheet, &row))
            return false;
    }
    return true;
}

bool tile_file_read(Input input, RowSplitter *split, Text *value, ReadError *error) {
    Source source;
    Sheet sheet = {.columns = no_columns(), .error = &error->why};
    source_init(&source, input);
    *error = (ReadError){0};
    bool read = read_rows(&source, split, &sheet, &error->line);
    if (read) {
        error->line = max_int(source.line_number, 1);
        read = tile_set_check_size(&sheet.set, &error->why);
    }
    source.at = NULL;
    int bad_line = source_check(&source, &error->why);
    error->line = bad_line ? bad_line : error->line;
    source_destroy(&source);
    text_destroy(&sheet.text);
    if (read && !bad_line)
        tile_set_format(&sheet.set, value);
    return read && !bad_line;
}
