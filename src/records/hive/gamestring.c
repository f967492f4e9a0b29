/* A Hive game on one line, or a position. */
#include "games/hive/gamestring.h"
#include "core/scan.h"
#include "games/hive/hop.h"
#include "records/formats.h"
#include "records/hive/dialect.h"
#include "records/likeness.h"
#include "records/result_words.h"
#include "records/writer.h"

#include <string.h>

static bool has_turn(const char *line) {
    return contains_text(line, ";White[") || contains_text(line, ";Black[");
}

bool gamestring_may_be_title(const char *line) {
    HiveHeader header;
    if (hive_is_hop(line) && hive_parse_header(line, &header, NULL))
        return false;
    return !strchr(line, ';') || (!has_turn(line) && !hive_parse_header(line, &header, NULL) &&
                                  ply_likeness(line) == UNLIKE_PLY && !result_is_mentioned(line));
}

bool gamestring_begins(const char *line) {
    const char *rest = line;
    if (hive_resembles_hop(line))
        return true;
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
    memcpy(record->setup.position, header.position, sizeof header.position);
    record->declared = record->claimed = header.winners;
    record->claim_line = source->line_number;
    record->unfinished = !header.winners;
    Cursor cursor;
    bool read = cursor_init(&cursor, record, &error->why) &&
                read_moves(&cursor, header.moves, source->line_number, error);
    cursor_destroy(&cursor);
    return read;
}

bool record_write_gamestring(const Record *record, Text *out, Error *error) {
    if (record->setup.game != &hive_game)
        return FAIL(error, "hive-only", "only Hive can be written as a GameString, and this is %s",
                    record->setup.game->name);
    if (*record->setup.position)
        return FAIL(error, "starts-from-position",
                    "a GameString starts from the empty board, and this game starts from a "
                    "position; write it as PGN, or its last position as HOP");
    hive_format_header(record_hive_type(&record->setup), standings_winners(&record->standings),
                       record->plies, out);
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next)
        text_printf(out, ";%s", record->nodes[node].text);
    text_add_char(out, '\n');
    return true;
}
