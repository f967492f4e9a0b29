#include "records/reader.h"

#include "core/scan.h"
#include "records/cursor.h"
#include "records/formats.h"
#include "records/likeness.h"
#include "records/result.h"
#include "records/result_words.h"

#include <string.h>

void reader_init(Reader *reader, Input input) {
    source_init(&reader->source, input);
    reader->format = FORMAT_NONE;
    reader->gave_up = false;
}

void reader_destroy(Reader *reader) {
    source_destroy(&reader->source);
}

bool read_error_place(ReadError *error, int line, int ply, const char *move) {
    error->line = line;
    error->ply = ply;
    copy_printable(error->move, sizeof error->move, move);
    return false;
}

bool is_remark(const char *line) {
    return scan_char(&line, '#') || scan_char(&line, '%') || starts_with(skip_spaces(line), "//");
}

RecordFormat format_begun_by(const char *line) {
    if (is_remark(line))
        return FORMAT_NONE;
    /* Only between games is a ( alone sure not to open a variation. */
    if (sgf_begins(line) || is_word(line, "("))
        return FORMAT_SGF;
    if (!pgn_is_tag(line) && gamestring_begins(line))
        return FORMAT_GAMESTRING;
    return pgn_begins(line) ? FORMAT_PGN : FORMAT_NONE;
}

/* What stands between games. */
typedef struct {
    bool any;
    bool set_off; /* by a blank line, from the game before */
    bool is_title;
} Stray;

/* Above the first game, a title may say anything that is not plainly a part of one. */
static bool may_be_title(const char *line, bool first) {
    return !strstr(line, "\"]") &&
           (first ? ply_likeness(line) < PLAINLY_PLY
                  : ply_likeness(line) == UNLIKE_PLY && !result_is_mentioned(line));
}

/* Skips to the next game. Of the text on the way, `error` has the first line that can be no title,
 * or else the first. */
static RecordFormat find_game(Source *source, bool first, Stray *stray, ReadError *error) {
    int last_line = source->line_number;
    for (; source_skip_spaces(source); source_next_line(source)) {
        RecordFormat format = format_begun_by(source->at);
        if (format != FORMAT_NONE)
            return format;
        if (is_remark(source->at) || (stray->any && !stray->is_title))
            continue;
        stray->is_title = may_be_title(source->at, first);
        if (stray->any && stray->is_title)
            continue;
        stray->any = true;
        stray->set_off = source->line_number > last_line + 1 && !strchr(source->at, ';');
        message_set(&error->why, "not-a-record",
                    "'%s' is not part of a PGN, SGF or GameString record", source->at);
        error->line = source->line_number;
    }
    return FORMAT_NONE;
}

static bool read_game(RecordFormat format, Source *source, Record *record, ReadError *error) {
    bool read = format == FORMAT_PGN   ? pgn_read(source, record, error)
                : format == FORMAT_SGF ? sgf_read(source, record, error)
                                       : gamestring_read(source, record, error);
    return read && ((record_conclude(record, &error->why) && result_settle(record, &error->why)) ||
                    read_error_place(error, source->line_number, 0, ""));
}

static ReadResult next_game(Reader *reader, Record *record, ReadError *error) {
    bool first = reader->format == FORMAT_NONE;
    Stray stray = {0};
    RecordFormat format = find_game(&reader->source, first, &stray, error);
    /* Among GameStrings, a line that does not stand apart may be one that was damaged. */
    bool among_lines =
        !first && (format == FORMAT_GAMESTRING || reader->format == FORMAT_GAMESTRING);
    if (stray.any &&
        (format == FORMAT_NONE || !stray.is_title || (among_lines && !stray.set_off))) {
        reader->gave_up = format == FORMAT_NONE;
        return READ_ERROR;
    }
    if (format == FORMAT_NONE) {
        reader->gave_up = true;
        message_set(&error->why, "no-game", "there is no game in this file");
        error->line = 1;
        return first ? READ_ERROR : READ_END;
    }
    Source *source = &reader->source;
    bool may_be_type_alone = format == FORMAT_GAMESTRING && gamestring_may_be_title(source->at);
    source->is_text = true;
    reader->format = format;
    reader->first_line = source->line_number;
    *error = (ReadError){0};
    bool read = read_game(format, source, record, error);
    if (may_be_type_alone && source_skip_spaces(source) &&
        (pgn_is_tag(source->at) || sgf_begins(source->at))) {
        record_destroy(record);
        *error = (ReadError){0};
        return next_game(reader, record, error);
    }
    return read ? READ_GAME : READ_ERROR;
}

ReadResult reader_next(Reader *reader, Record *record, ReadError *error) {
    record_destroy(record);
    *error = (ReadError){0};
    if (reader->gave_up)
        return READ_END;
    source_begin_game(&reader->source);
    ReadResult result = next_game(reader, record, error);
    ReadError fault = {0};
    fault.line = source_check(&reader->source, &fault.why);
    if (!fault.line)
        return result;
    reader->gave_up |= reader->source.broken;
    *error = fault;
    return READ_ERROR;
}

void read_error_format(const char *file, const ReadError *error, Text *out) {
    if (error->line)
        text_printf(out, "%s:%d: ", file, error->line);
    else
        text_printf(out, "%s: ", file);
    if (error->ply)
        text_printf(out, "ply %d%s%s: ", error->ply, *error->move ? ", " : "", error->move);
    text_printf(out, "%s (%s)", error->why.text, error->why.code);
}
