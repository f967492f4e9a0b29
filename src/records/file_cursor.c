#include "records/file_cursor.h"

#include "core/scan.h"

#include <string.h>

/* An encoding other than UTF-8 may have a state, so such a file is decoded from its start. */
void file_cursor_open(FileCursor *cursor, Bytes file, const char *encoding, const Bookmark *mark) {
    size_t start = mark->is_utf8 ? mark->offset : 0;
    cursor->rest = (Bytes){file.bytes + start, file.size - start};
    cursor->size = file.size;
    cursor->games = mark->games;
    Input input = input_from_bytes(&cursor->rest);
    input.encoding = encoding;
    reader_init(&cursor->reader, input);
    cursor->reader.format = mark->format;
    Source *source = &cursor->reader.source;
    source->decoder.started = mark->is_utf8;
    source->offset = mark->offset;
    source->skip = mark->offset - start;
    source->after_return = mark->after_return;
    source->line_number = mark->line_number;
    source->is_text = mark->format != FORMAT_NONE;
    text_add(&source->line, mark->line);
    if (!source->line.failed)
        source->at = text_string(&source->line) + mark->column;
}

void file_cursor_close(FileCursor *cursor) {
    reader_destroy(&cursor->reader);
}

ReadResult file_cursor_next(FileCursor *cursor, Record *record, ReadError *error) {
    cursor->reader.first_line = 0;
    ReadResult result = reader_next(&cursor->reader, record, error);
    if (!cursor->reader.first_line)
        cursor->reader.first_line = error->line;
    cursor->games += result != READ_END;
    return result;
}

size_t file_cursor_offset(const FileCursor *cursor) {
    return cursor->reader.source.offset;
}

double file_cursor_fraction(const FileCursor *cursor) {
    return (double)(cursor->size - cursor->rest.size) / (double)(cursor->size + 1);
}

bool file_cursor_mark(const FileCursor *cursor, Bookmark *mark) {
    const Source *source = &cursor->reader.source;
    if (cursor->reader.gave_up || !source->at || source->first_bad_line)
        return false;
    *mark = (Bookmark){cursor->games,
                       source->offset,
                       .line_number = source->line_number,
                       .is_utf8 = source->decoder.started && !source->decoder.converts,
                       .after_return = source->after_return,
                       .format = cursor->reader.format};
    if (is_blank(source->at))
        return true;
    if (source->line.length >= BOOKMARK_LINE_MAX)
        return false;
    memcpy(mark->line, source->line.chars, source->line.length);
    mark->column = (size_t)(source->at - source->line.chars);
    return true;
}
