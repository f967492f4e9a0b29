#include "records/tile_file.h"

#include "core/scan.h"
#include "games/honeycombs/tiles.h"
#include "records/formats.h"

#include <stdio.h>
#include <string.h>

enum { CELL_MAX = 40 };

/* Where a spreadsheet's heading puts the two columns that matter. */
typedef struct {
    char separator; /* 0 unless the heading names them both, among others or the other way round */
    int sides, power;
} Columns;

/* Reads to the next separator outside quotation marks. False after the last cell. */
static bool next_cell(const char **at, char separator, char cell[CELL_MAX]) {
    size_t length = 0;
    if (!*at)
        return false;
    for (bool quoted = false; **at && (quoted || **at != separator); ++*at) {
        quoted ^= **at == '"';
        if (**at != '"' && length + 1 < CELL_MAX && (length || !is_space(**at)))
            cell[length++] = **at;
    }
    cell[length] = '\0';
    *at = **at ? *at + 1 : NULL;
    return true;
}

static void read_heading(const char *line, Columns *columns) {
    Columns found = {line[strcspn(line, ",;\t")], -1, -1};
    int count = 0;
    for (char cell[CELL_MAX]; next_cell(&line, found.separator, cell); count++) {
        found.sides = is_word(cell, "sides") ? count : found.sides;
        found.power = is_word(cell, "power") ? count : found.power;
    }
    if (found.sides >= 0 && found.power >= 0 && (count > 2 || found.sides))
        *columns = found;
}

static void pick_columns(const char *line, Columns columns, char *row, size_t size) {
    char sides[CELL_MAX] = "";
    char power[CELL_MAX] = "";
    char other[CELL_MAX];
    for (int index = 0; next_cell(&line, columns.separator,
                                  index == columns.sides   ? sides
                                  : index == columns.power ? power
                                                           : other);)
        index++;
    snprintf(row, size, "%s %s", sides, power);
}

/* Cuts a line at its comment, and blanks what a spreadsheet puts between cells. */
static char *clean_line(char *line) {
    line[strcspn(line, "#")] = '\0';
    for (char *at = line; *at; at++)
        if (strchr(",;\"", *at))
            *at = ' ';
    return trim(line);
}

/* A mistyped tile is mostly made of the symbols' letters, and a title is not. */
static bool is_title(const char *line) {
    size_t length = strcspn(line, " \t:");
    size_t symbols = 0;
    for (size_t i = 0; i < length; i++)
        symbols += letter_index("fjhdbw", line[i]) >= 0;
    return symbols < HEX_SIDES - 2;
}

static bool read_tiles(Source *source, TileSet *set, Error *error) {
    Columns columns = {0};
    while (source_next_line(source)) {
        if (is_blank(source->at) || is_remark(source->at))
            continue;
        char row[2 * CELL_MAX];
        if (!set->count)
            read_heading(source->at, &columns);
        if (columns.separator)
            pick_columns(source->at, columns, row, sizeof row);
        const char *line = clean_line(columns.separator ? row : source->line.chars);
        if (!set->count && is_title(line))
            continue;
        while (!is_blank(line))
            if (!tile_set_add(set, &line, error))
                return false;
    }
    if (source->broken)
        *error = source->fault;
    return !source->broken && tile_set_check_size(set, error);
}

bool tile_file_read(Input input, Text *value, ReadError *error) {
    Source source;
    TileSet set = {0};
    source_init(&source, input);
    *error = (ReadError){0};
    bool read = read_tiles(&source, &set, &error->why);
    error->line = max_int(source.line_number, 1);
    source_destroy(&source);
    if (read)
        tile_set_format(&set, value);
    return read;
}
