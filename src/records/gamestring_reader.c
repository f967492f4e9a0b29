/* Reads a Hive game from one line. */
#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "records/cursor.h"
#include "records/formats.h"

#include <string.h>

static bool has_turn(const char *line) {
    return contains_text(line, ";White[") || contains_text(line, ";Black[");
}

bool gamestring_may_be_title(const char *line) {
    HiveHeader header;
    return !strchr(line, ';') || (!has_turn(line) && !hive_parse_header(line, &header, NULL));
}

bool gamestring_begins(const char *line) {
    const char *rest = line;
    if (scan_word(&rest, "Base") &&
        (is_blank(rest) || scan_char(&rest, ';') || scan_char(&rest, '+'))) {
        char field[HIVE_FIELD_MAX];
        HiveType type;
        return strchr(line, ';') ||
               (hive_next_field(&line, field) && hive_parse_type(field, &type, NULL));
    }
    /* A GameString with a bad type is still one, and must be refused, not skipped. */
    return has_turn(line);
}

static bool read_moves(Cursor *cursor, const char *moves, int line, ReadError *error) {
    for (char move[HIVE_FIELD_MAX]; hive_next_field(&moves, move);) {
        int node = cursor_add_text(cursor, move, &error->why);
        if (!node)
            return read_error_place(error, line, cursor->plies + 1, move);
        cursor_advance(cursor, node);
    }
    return true;
}

bool gamestring_read(Source *source, Record *record, ReadError *error) {
    const char *text = source->at;
    source->at = "";
    error->line = source->line_number;
    HiveHeader header;
    if (!hive_parse_header(text, &header, &error->why))
        return false;
    record->setup = (Setup){.game = &hive_game, .seats = 2};
    hive_format_type(header.type, record->setup.values[HIVE_OPTION_TYPE]);
    record->declared = header.winners;
    record->unfinished = !header.winners;
    Cursor cursor;
    bool read = cursor_init(&cursor, record, &error->why) &&
                read_moves(&cursor, header.moves, source->line_number, error);
    cursor_destroy(&cursor);
    return read;
}
