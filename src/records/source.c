#include "records/source.h"

#include "core/scan.h"

#include <string.h>

enum {
    END = -1,
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD,
    NO_BREAK_SPACE = 0xA0,
    DOS_END = 0x1A
};

void source_init(Source *source, Input input) {
    *source = (Source){.input = input, .at = ""};
}

void source_destroy(Source *source) {
    text_destroy(&source->line);
}

/* Makes sure of a whole character's bytes, if the input has them. Returns how many are there. */
static size_t fill(Source *source) {
    size_t left = source->buffer_end - source->buffer_at;
    if (left >= 4 || source->drained)
        return left;
    memmove(source->buffer, source->buffer + source->buffer_at, left);
    size_t added =
        source->input.read(source->input.context, source->buffer + left, SOURCE_BUFFER - left);
    source->drained = added < SOURCE_BUFFER - left;
    source->buffer_at = 0;
    source->buffer_end = left + added;
    return source->buffer_end;
}

/* Wide encodings show by their byte order mark, or else by the zero bytes of ASCII characters. */
static void detect_encoding(Source *source) {
    size_t size = fill(source);
    const unsigned char *byte = (const unsigned char *)source->buffer;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += !byte[i];
    bool little = size >= 2 && byte[0] == 0xFF && byte[1] == 0xFE;
    bool big = size >= 2 && byte[0] == 0xFE && byte[1] == 0xFF;
    source->big_endian = big || (!little && size && (zeros[0] > zeros[1] || !byte[0]));
    if (zeros[0] > size / 5 && zeros[1] > size / 5)
        source->unit_size = 4;
    else
        source->unit_size = little || big || zeros[0] + zeros[1] > size / 4 ? 2 : 1;
}

static int32_t peek_unit(Source *source) {
    size_t size = (size_t)source->unit_size;
    if (fill(source) < size)
        return END;
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++)
        unit = unit << 8 |
               (unsigned char)
                   source->buffer[source->buffer_at + (source->big_endian ? i : size - 1 - i)];
    return unit > 0x10FFFF ? REPLACEMENT : (int32_t)unit;
}

static int32_t read_wide(Source *source) {
    int32_t unit = peek_unit(source);
    if (unit == END)
        return END;
    source->buffer_at += (size_t)source->unit_size;
    if (unit < 0xD800 || unit > 0xDFFF)
        return unit;
    int32_t low = peek_unit(source);
    if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return REPLACEMENT;
    source->buffer_at += (size_t)source->unit_size;
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

/* A byte that is not UTF-8 is Latin-1, with the printing characters that Windows adds to it. */
static int32_t read_narrow(Source *source) {
    static const uint16_t windows[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    size_t available = fill(source);
    if (!available)
        return END;
    const unsigned char *byte = (const unsigned char *)source->buffer + source->buffer_at;
    size_t length = utf8_length((const char *)byte, available);
    source->buffer_at += length ? length : 1;
    if (length <= 1)
        return byte[0] >= 0x80 && byte[0] < 0xA0 ? windows[byte[0] - 0x80] : byte[0];
    int32_t code = byte[0] & (0x7F >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (byte[i] & 0x3F);
    return code;
}

static void add_character(Text *line, int32_t code) {
    char bytes[4];
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(length == 1 ? code : 0xF00 >> length | code);
    text_add_bytes(line, bytes, length);
}

static int32_t read_character(Source *source) {
    int32_t code = source->unit_size == 1 ? read_narrow(source) : read_wide(source);
    if (!code && source->is_text)
        code = REPLACEMENT;
    if (!code)
        message_set(&source->fault, "not-text", "this is not a text file: it holds a zero byte");
    else if (++source->bytes > GAME_BYTES_MAX)
        message_set(&source->fault, "too-large", "one game may take at most %d MB",
                    GAME_BYTES_MAX >> 20);
    else if (source->line.failed)
        (void)FAIL_NO_MEMORY(&source->fault);
    else
        return code;
    source->broken = true;
    return END;
}

/* Whether there was a line, though it may lack its line break. */
static bool read_line(Source *source) {
    for (;;) {
        int32_t code = read_character(source);
        bool ends_pair = code == '\n' && source->after_return;
        source->after_return = code == '\r';
        if (code == END)
            return source->line.length && !source->broken;
        if (code == '\r' || (code == '\n' && !ends_pair))
            return true;
        if (!ends_pair && code != BYTE_ORDER_MARK && code != DOS_END)
            add_character(&source->line, code == NO_BREAK_SPACE ? ' ' : code);
    }
}

bool source_next_line(Source *source) {
    if (!source->at)
        return false;
    if (!source->unit_size)
        detect_encoding(source);
    text_clear(&source->line);
    bool found = read_line(source);
    source->line_number += (found || source->broken) && source->line_number < INT32_MAX;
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

void source_begin_game(Source *source) {
    source->bytes = 0;
}

static size_t read_bytes(void *context, char *buffer, size_t size) {
    Bytes *bytes = context;
    if (size > bytes->size)
        size = bytes->size;
    memcpy(buffer, bytes->bytes, size);
    bytes->bytes += size;
    bytes->size -= size;
    return size;
}

Input input_from_bytes(Bytes *bytes) {
    return (Input){read_bytes, bytes};
}
