#include "core/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(Message *message, const char *bytes, size_t count) {
    size_t length = strlen(message->text);
    if (length + count >= sizeof message->text)
        return;
    memcpy(message->text + length, bytes, count);
    message->text[length + count] = '\0';
}

static void compose(Message *message, const char *code, const char *format, va_list arguments) {
    *message = (Message){.code = code};
    for (; *format; format++) {
        if (*format != '%') {
            append(message, format, 1);
            continue;
        }
        char value[PARTICULAR_TEXT_MAX];
        if (*++format == 'd')
            snprintf(value, sizeof value, "%d", va_arg(arguments, int));
        else
            copy_printable(value, sizeof value, va_arg(arguments, const char *));
        append(message, value, strlen(value));
        if (message->particular_count < PARTICULARS_MAX)
            memcpy(message->particulars[message->particular_count++], value, strlen(value) + 1);
    }
}

void message_set(Message *message, const char *code, const char *format, ...) {
    if (!message)
        return;
    va_list arguments;
    va_start(arguments, format);
    compose(message, code, format, arguments);
    va_end(arguments);
}

void report_add(Report *report, int seat, int points, const char *code, const char *format, ...) {
    if (!report || report->count == NOTES_MAX)
        return;
    Note *note = &report->notes[report->count++];
    note->seat = seat;
    note->points = points;
    va_list arguments;
    va_start(arguments, format);
    compose(&note->why, code, format, arguments);
    va_end(arguments);
}

const char *plural(int count, const char *one, const char *many) {
    return count == 1 ? one : many;
}
