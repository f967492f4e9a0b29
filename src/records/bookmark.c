#include "records/bookmark.h"

#include "core/scan.h"

#include <string.h>

void book_open(Book *book, Bytes file, const Bookmark *mark) {
    book->rest = (Bytes){file.bytes + mark->offset, file.size - mark->offset};
    book->size = file.size;
    book->games = mark->games;
    reader_init(&book->reader, input_from_bytes(&book->rest));
    book->reader.format = mark->format;
    Source *source = &book->reader.source;
    source->unit_size = mark->unit_size;
    source->big_endian = mark->big_endian;
    source->after_return = mark->after_return;
    source->line_number = mark->line_number;
    source->is_text = mark->format != FORMAT_NONE;
    text_add(&source->line, mark->line);
    if (!source->line.failed)
        source->at = text_string(&source->line) + mark->column;
}

void book_close(Book *book) {
    reader_destroy(&book->reader);
}

ReadResult book_next(Book *book, Record *record, ReadError *error) {
    book->reader.first_line = 0;
    ReadResult result = reader_next(&book->reader, record, error);
    if (!book->reader.first_line)
        book->reader.first_line = error->line;
    book->games += result != READ_END;
    return result;
}

size_t book_offset(const Book *book) {
    const Source *source = &book->reader.source;
    return book->size - book->rest.size - (source->buffer_end - source->buffer_at);
}

bool book_mark(const Book *book, Bookmark *mark) {
    const Source *source = &book->reader.source;
    if (book->reader.gave_up || !source->at)
        return false;
    *mark = (Bookmark){book->games,
                       book_offset(book),
                       .line_number = source->line_number,
                       .unit_size = source->unit_size,
                       .big_endian = source->big_endian,
                       .after_return = source->after_return,
                       .format = book->reader.format};
    if (is_blank(source->at))
        return true;
    if (source->line.length >= BOOKMARK_LINE_MAX)
        return false;
    memcpy(mark->line, source->line.chars, source->line.length);
    mark->column = (size_t)(source->at - source->line.chars);
    return true;
}
