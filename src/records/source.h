/* Reads a file of unknown encoding as lines of UTF-8, in constant memory. */
#pragma once

#include "core/message.h"

#include <stdint.h>

enum { GAME_BYTES_MAX = 16 << 20, SOURCE_BUFFER = 1 << 14 };

/* Fills a buffer as `fread` does: it returns less than `size` only at the end. */
typedef struct {
    size_t (*read)(void *context, char *buffer, size_t size);
    void *context;
} Input;

typedef struct {
    Input input;
    char buffer[SOURCE_BUFFER];
    size_t buffer_at, buffer_end;
    bool drained;
    int unit_size; /* 1 for UTF-8 and Latin-1, 2 for UTF-16, 4 for UTF-32; 0 until known */
    bool big_endian;
    bool after_return;
    size_t bytes; /* since `source_begin_game` */

    Text line;
    int line_number;
    const char *at; /* the parsers' place in the line; NULL at the end of the input */

    /* Set by the reader once it has found a game. A zero byte then harms only its own line. */
    bool is_text;

    /* Set when the input was given up: it is not text, or a game in it is too large. */
    bool broken;
    Error fault;
} Source;

/* Leaves `at` on an empty line before the first. */
void source_init(Source *source, Input input);
void source_destroy(Source *source);

/* Moves `at` to the start of the next line. False at the end of the input. */
bool source_next_line(Source *source);

/* Moves `at` to the next character that is not a space, over any lines. False at the end. */
bool source_skip_spaces(Source *source);

/* Starts counting towards GAME_BYTES_MAX again. */
void source_begin_game(Source *source);

/* An Input that reads bytes from memory, and moves `bytes` along. */
typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

Input input_from_bytes(Bytes *bytes);
