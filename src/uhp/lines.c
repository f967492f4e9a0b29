#include "uhp/lines.h"

#include <string.h>

bool read_line(FILE *in, size_t most, Text *line) {
    text_clear(line);
    for (;;) {
        int c = getc(in);
        if (c == '\n' || c == EOF)
            return c == '\n' || (line->length && !ferror(in));
        if (line->length < most)
            text_add_char(line, (char)(c ? c : '?'));
        if (line->length == 3 && strcmp(line->chars, "\uFEFF") == 0)
            text_clear(line);
    }
}
