/* Reads a file as lines of UTF-8, in constant memory. */
#pragma once

#include "records/decoder.h"

#include <stdint.h>

enum { GAME_BYTES_MAX = 16 << 20 };

typedef struct {
    Decoder decoder;
    char buffer[DECODER_BUFFER];
    size_t buffer_at, buffer_end;
    size_t offset; /* of the next byte, in the decoded text */
    size_t skip;   /* how much of that text is still to be passed over unread */
    bool after_return;
    size_t bytes; /* since `source_begin_game` */

    Text line;
    int line_number;
    const char *at; /* the parsers' place in the line; NULL at the end of the input */

    /* Set by the reader once it has found a game. A zero byte then harms only its own line. */
    bool is_text;

    /* The first and the last of the lines that were not UTF-8 and have yet to be reported, or 0.
     * Their bad bytes read as `?`, so that the games after them can still be found. */
    int first_bad_line, last_bad_line;

    /* Set by a parser that has read past its game, into the next one's title. */
    int title_line;

    /* Set when the input was given up: it does not decode, or a game in it is too large. */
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

/* Whether only spaces come before `at` on its line. */
bool source_at_line_start(const Source *source);

/* Starts counting towards GAME_BYTES_MAX again. */
void source_begin_game(Source *source);

/* Checks that what has been read since the last check was text. Gives the line at fault, or 0. */
int source_check(Source *source, Error *error);
