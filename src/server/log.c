#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>

enum { EVENT_BYTES = 600, ESCAPE_BYTES = 4 };

void log_event(const char *format, ...) {
    char event[EVENT_BYTES];
    char line[EVENT_BYTES * ESCAPE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(event, sizeof event, format, values);
    va_end(values);
    int length = 0;
    for (const unsigned char *at = (const unsigned char *)event; *at; at++) {
        /* Past ASCII there are more controls, and marks that end a line or turn it round. */
        if (*at < ' ' || *at > '~' || *at == '\\')
            length += snprintf(line + length, ESCAPE_BYTES + 1, "\\x%02x", *at);
        else
            line[length++] = (char)*at;
    }
    fprintf(stderr, "waggle: %.*s\n", length, line);
}
