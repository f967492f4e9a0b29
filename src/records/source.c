#include "records/source.h"

#include "core/scan.h"

#include <string.h>

enum { END = -1, DOS_END = 0x1A };

void source_init(Source *source, Input input) {
    *source = (Source){.decoder.input = input, .at = ""};
}

void source_destroy(Source *source) {
    decoder_destroy(&source->decoder);
    text_destroy(&source->line);
}

static bool fill(Source *source) {
    while (source->buffer_at == source->buffer_end) {
        source->broken = !decoder_read(&source->decoder, source->buffer, sizeof source->buffer,
                                       &source->buffer_end, &source->fault);
        source->buffer_at = source->skip < source->buffer_end ? source->skip : source->buffer_end;
        source->skip -= source->buffer_at;
        if (!source->buffer_end)
            return false;
    }
    return true;
}

static int read_byte(Source *source) {
    if (!fill(source))
        return END;
    int byte = (unsigned char)source->buffer[source->buffer_at++];
    source->offset++;
    if (!byte && !source->is_text)
        message_set(&source->fault, "not-text",
                    "this is not a text file: it holds a zero byte; if it is UTF-16, give "
                    "--encoding utf-16le or utf-16be");
    else if (++source->bytes > GAME_BYTES_MAX)
        message_set(&source->fault, "too-large", "one game may take at most %d MB",
                    GAME_BYTES_MAX >> 20);
    else if (source->line.failed)
        (void)FAIL_NO_MEMORY(&source->fault);
    else
        return byte;
    source->broken = true;
    return END;
}

/* Takes at once the buffer's next bytes that need no attention. */
static void read_plain_bytes(Source *source) {
    const char *bytes = source->buffer + source->buffer_at;
    size_t count = 0;
    while (source->buffer_at + count < source->buffer_end && (unsigned char)bytes[count] >= ' ')
        count++;
    if (!count)
        return;
    text_add_bytes(&source->line, bytes, count);
    source->buffer_at += count;
    source->offset += count;
    source->bytes += count;
    source->after_return = false;
}

/* Whether there was a line, though it may lack its line break. */
static bool read_line(Source *source) {
    for (;;) {
        if (source->bytes + DECODER_BUFFER <= GAME_BYTES_MAX)
            read_plain_bytes(source);
        int byte = read_byte(source);
        bool ends_pair = byte == '\n' && source->after_return;
        source->after_return = byte == '\r';
        if (byte == END)
            return source->line.length && !source->broken;
        if (byte == '\r' || (byte == '\n' && !ends_pair))
            return true;
        if (!byte)
            text_add(&source->line, "\uFFFD");
        else if (!ends_pair && byte != DOS_END)
            text_add_char(&source->line, (char)byte);
    }
}

/* Drops byte order marks, and makes no-break spaces plain. False if the line is not UTF-8. */
static bool tidy_line(Text *line) {
    bool valid = true;
    size_t kept = 0;
    while (kept < line->length && (unsigned char)line->chars[kept] < 0x80)
        kept++;
    for (size_t at = kept; at < line->length;) {
        const char *character = line->chars + at;
        size_t length = utf8_length(character, line->length - at);
        if (length == 1) {
            line->chars[kept++] = *character;
        } else if (!length || starts_with(character, "\u00A0")) {
            line->chars[kept++] = length ? ' ' : '?';
        } else if (!starts_with(character, "\uFEFF")) {
            memmove(line->chars + kept, character, length);
            kept += length;
        }
        valid &= length > 0;
        at += length ? length : 1;
    }
    if (line->length)
        line->chars[line->length = kept] = '\0';
    return valid;
}

bool source_next_line(Source *source) {
    if (!source->at)
        return false;
    text_clear(&source->line);
    bool found = read_line(source);
    source->line_number += (found || source->broken) && source->line_number < INT32_MAX;
    if (found && !tidy_line(&source->line)) {
        source->last_bad_line = source->line_number;
        if (!source->first_bad_line)
            source->first_bad_line = source->line_number;
    }
    source->at = found ? text_string(&source->line) : NULL;
    return found;
}

bool source_skip_spaces(Source *source) {
    while (source->at && is_blank(source->at))
        source_next_line(source);
    if (source->at)
        source->at = skip_spaces(source->at);
    return source->at;
}

bool source_at_line_start(const Source *source) {
    const char *at = source->at;
    if (!at || !*at)
        return false;
    while (at > source->line.chars && is_space(at[-1]))
        at--;
    return at == source->line.chars;
}

void source_begin_game(Source *source) {
    source->bytes = 0;
    source->title_line = 0;
}

int source_check(Source *source, Error *error) {
    if (source->broken) {
        *error = source->fault;
        return source->line_number;
    }
    /* A parser knows that its game has ended only once it has seen how the next one begins. */
    int last_line = source->title_line ? source->title_line - 1
                                       : source->line_number - source_at_line_start(source);
    int line = source->first_bad_line;
    if (!line || line > last_line)
        return 0;
    bool shared =
        source->last_bad_line == source->line_number && source->at && !is_blank(source->at);
    source->first_bad_line =
        shared || source->last_bad_line > last_line ? source->last_bad_line : 0;
    message_set(error, "not-utf8",
                "this line is not UTF-8; save the file as UTF-8, or name its encoding, as in "
                "--encoding windows-1252");
    return line;
}
