#include "records/tile_file.h"

#include "core/scan.h"
#include "games/honeycombs/tiles.h"
#include "records/formats.h"

#include <string.h>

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
    while (source_next_line(source)) {
        if (is_blank(source->at) || is_remark(source->at))
            continue;
        const char *line = clean_line(source->line.chars);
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
