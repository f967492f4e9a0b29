/* Turns a file's bytes into UTF-8. Nothing is guessed: a file is UTF-8, unless its byte order mark
 * or else the caller names another encoding. */
#pragma once

#include "core/message.h"

#include <iconv.h>

enum { ENCODING_NAME_MAX = 40, DECODER_BUFFER = 1 << 12 };

/* `read` fills a buffer as `fread` does: it gives less than `size` only at the end. */
typedef struct {
    size_t (*read)(void *context, char *buffer, size_t size);
    void *context;
    const char *encoding; /* a name that iconv knows, or NULL; it must last until the first read */
} Input;

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

/* Reads from memory, and moves `bytes` along. It names no encoding. */
Input input_from_bytes(Bytes *bytes);

/* Whether a name will do for an Input. NULL and "" will, and mean UTF-8. */
bool encoding_check(const char *name, Error *error);

/* Starts as all zeros but for its input. */
typedef struct {
    Input input;
    bool started; /* the encoding has been settled */
    bool converts;
    iconv_t converter;
    char encoding[ENCODING_NAME_MAX];
    char bytes[DECODER_BUFFER];
    size_t count;
    bool drained;
} Decoder;

void decoder_destroy(Decoder *decoder);

/* Gives some more of the text, and `*count` is 0 at its end. `size` is at least DECODER_BUFFER. A
 * file in UTF-8 comes as it is, unchecked. False once the next bytes do not decode. */
bool decoder_read(Decoder *decoder, char *text, size_t size, size_t *count, Error *error);
