#include "records/decoder.h"

#include "core/scan.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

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
    return (Input){.read = read_bytes, .context = bytes};
}

void decoder_destroy(Decoder *decoder) {
    if (decoder->converts)
        iconv_close(decoder->converter);
    decoder->converts = false;
}

/* iconv takes flags such as //IGNORE in a name, and those would hide bad bytes. */
static bool is_plain_name(const char *name) {
    for (const char *at = name; *at; at++)
        if (!is_letter(*at) && !is_digit(*at) && (at == name || !strchr("-_.:", *at)))
            return false;
    return strlen(name) < ENCODING_NAME_MAX;
}

static bool use_encoding(Decoder *decoder, const char *name, Error *error) {
    if (!name || !*name || same_text(name, "UTF-8") || same_text(name, "UTF8"))
        return true;
    if (is_plain_name(name)) {
        snprintf(decoder->encoding, sizeof decoder->encoding, "%s", name);
        decoder->converter = iconv_open("UTF-8", name);
        decoder->converts = (intptr_t)decoder->converter != -1;
    }
    return decoder->converts ||
           FAIL(error, "unknown-encoding",
                "'%s' is not an encoding that we know; try windows-1252, windows-1251 or euc-kr",
                name);
}

bool encoding_check(const char *name, Error *error) {
    Decoder decoder = {0};
    bool known = use_encoding(&decoder, name, error);
    decoder_destroy(&decoder);
    return known;
}

static const char *marked_encoding(const Decoder *decoder) {
    static const struct {
        Bytes mark;
        const char *encoding;
    } marks[] = {{{"\xEF\xBB\xBF", 3}, "UTF-8"},
                 {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                 {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                 {{"\xFF\xFE", 2}, "UTF-16LE"},
                 {{"\xFE\xFF", 2}, "UTF-16BE"}};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (decoder->count >= marks[i].mark.size &&
            memcmp(decoder->bytes, marks[i].mark.bytes, marks[i].mark.size) == 0)
            return marks[i].encoding;
    return NULL;
}

static void fill(Decoder *decoder) {
    size_t room = DECODER_BUFFER - decoder->count;
    if (decoder->drained || !room)
        return;
    size_t added =
        decoder->input.read(decoder->input.context, decoder->bytes + decoder->count, room);
    decoder->count += added;
    decoder->drained = added < room;
}

/* What is left over, such as half a character, stays for the next call. With no bytes at all, iconv
 * gives up any letter that it held back in case an accent followed. */
static bool convert(Decoder *decoder, char *text, size_t size, size_t *count) {
    char *from = decoder->bytes;
    char *to = text;
    size_t before = decoder->count;
    size_t status = iconv(decoder->converter, before ? &from : NULL, &decoder->count, &to, &size);
    memmove(decoder->bytes, from, decoder->count);
    *count = (size_t)(to - text);
    return (!before && status != (size_t)-1) || *count || decoder->count < before;
}

bool decoder_read(Decoder *decoder, char *text, size_t size, size_t *count, Error *error) {
    *count = 0;
    fill(decoder);
    if (!decoder->started) {
        const char *marked = marked_encoding(decoder);
        decoder->started = true;
        if (!use_encoding(decoder, marked ? marked : decoder->input.encoding, error))
            return false;
    }
    if (!decoder->converts) {
        memcpy(text, decoder->bytes, decoder->count);
        *count = decoder->count;
        decoder->count = 0;
        return true;
    }
    for (bool more = true; more && !*count; fill(decoder)) {
        more = decoder->count;
        if (!convert(decoder, text, size, count))
            return FAIL(error, "bad-encoding",
                        "this line is not %s; save the file as UTF-8, or name its true encoding "
                        "with --encoding",
                        decoder->encoding);
    }
    return true;
}
