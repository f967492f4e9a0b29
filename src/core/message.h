/* What the rules tell a person: why a move is refused, and what a move scored. */
#pragma once

#include "core/text.h"

enum { MESSAGE_TEXT_MAX = 400, PARTICULARS_MAX = 4, PARTICULAR_TEXT_MAX = 128, NOTES_MAX = 24 };

/* A stable code and an English sentence. The particulars are the values that fill the sentence, in
 * order, for a client that has its own words for the code. */
typedef struct {
    const char *code;
    char text[MESSAGE_TEXT_MAX];
    int particular_count;
    char particulars[PARTICULARS_MAX][PARTICULAR_TEXT_MAX];
} Message;

typedef Message Error;

/* The format takes `%s` and `%d` alone. Strings are made safe to print. `message` may be NULL. */
void message_set(Message *message, const char *code, const char *format, ...) PRINTF_LIKE(3);

/* Sets an error and is false, for `return FAIL(error, "code", "why")`. */
#define FAIL(...) (message_set(__VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) FAIL(error, "out-of-memory", "there is not enough memory")

enum { NO_SEAT = -1 };

/* Points that a seat won or lost; or, with NO_SEAT, news such as the end of a round. */
typedef struct {
    int seat;
    int points;
    Message why;
} Note;

typedef struct {
    bool round_over;
    int count;
    Note notes[NOTES_MAX];
} Report;

/* Adds a note, formatted as by `message_set`. A search passes NULL, and pays nothing. */
void report_add(Report *report, int seat, int points, const char *code, const char *format, ...)
    PRINTF_LIKE(5);

static inline void report_round_over(Report *report) {
    if (report)
        report->round_over = true;
}

/* `one` for a count of one, else `many`. */
const char *plural(int count, const char *one, const char *many);
