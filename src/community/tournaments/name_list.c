#include "community/tournaments/name_list.h"

#include "core/scan.h"

#include <string.h>

typedef struct {
    const char *start, *end;
} Span;

#define LINE_ENDS "\r\n"

static size_t length_of(Span span) {
    return (size_t)(span.end - span.start);
}

/* The length of the one of these that a span begins with, or 0. */
static size_t prefix_among(Span span, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (strlen(*prefixes) <= length_of(span) &&
            memcmp(span.start, *prefixes, strlen(*prefixes)) == 0)
            return strlen(*prefixes);
    return 0;
}

/* With no-break, wide and invisible spaces, and the byte order mark. */
static size_t space_at(Span span) {
    static const char *const spaces[] = {" ",      "\t",     "\v",     "\f",     "\xC2\xA0",
                                         "\u202F", "\u3000", "\u200B", "\uFEFF", NULL};
    return prefix_among(span, spaces);
}

static Span trimmed(Span span) {
    while (space_at(span))
        span.start += space_at(span);
    const char *end = span.start;
    for (Span rest = span; length_of(rest);) {
        size_t space = space_at(rest);
        rest.start += space ? space : 1;
        end = space ? end : rest.start;
    }
    return (Span){span.start, end};
}

static Span without_marker(Span span) {
    static const char *const bullets[] = {"- ", "* ", "– ", "— ", "•", "·", NULL};
    const char *at = span.start;
    while (at < span.end && is_digit(*at))
        at++;
    bool numbered = at > span.start && at < span.end && (*at == '.' || *at == ')') &&
                    (at + 1 == span.end || !is_digit(at[1]));
    span.start = numbered ? at + 1 : span.start + prefix_among(span, bullets);
    return trimmed(span);
}

static bool is_number(Span span) {
    return strspn(span.start, "0123456789.") >= length_of(span);
}

static void add_cell(Span cell, Text *names, size_t name_start) {
    bool quoted = length_of(cell) > 1 && *cell.start == '"' && cell.end[-1] == '"';
    bool spaced = names->length > name_start;
    for (cell = quoted ? trimmed((Span){cell.start + 1, cell.end - 1}) : cell; length_of(cell);) {
        size_t space = space_at(cell);
        if (!space && spaced)
            text_add_char(names, ' ');
        if (!space)
            text_add_char(names, *cell.start);
        spaced = space;
        cell.start += space ? space : quoted && *cell.start == '"' && length_of(cell) > 1 ? 2 : 1;
    }
}

static void add_row(Span row, Text *names) {
    size_t start = names->length;
    row = without_marker(trimmed(row));
    while (length_of(row) && strchr(",;", row.end[-1]))
        row = trimmed((Span){row.start, row.end - 1});
    bool has_cells = memchr(row.start, '\t', length_of(row));
    while (row.start < row.end) {
        const char *tab = memchr(row.start, '\t', length_of(row));
        Span cell = trimmed((Span){row.start, tab ? tab : row.end});
        if (!has_cells || !is_number(cell))
            add_cell(cell, names, start);
        row.start = tab ? tab + 1 : row.end;
    }
}

static bool is_heading(const char *name) {
    static const char *const headings[] = {"name", "names", "player", "players", "nombre",
                                           "nom",  "Имя",   "имя",    "이름"};
    for (int i = 0; i < COUNT_OF(headings); i++)
        if (same_text(name, headings[i]))
            return true;
    return false;
}

/* Up to a comma or a semicolon that is not between quotes. */
static size_t item_length(const char *text) {
    const char *start = skip_spaces(text);
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    const char *from = closing ? closing : text;
    return (size_t)(from - text) + strcspn(from, ",;" LINE_ENDS);
}

int name_list_split(const char *text, Text *names) {
    text = skip_spaces(text);
    bool one_line = is_blank(text + strcspn(text, LINE_ENDS));
    int count = 0;
    for (bool first = true; *text; first = false) {
        size_t start = names->length;
        size_t length = one_line ? item_length(text) : strcspn(text, LINE_ENDS);
        add_row((Span){text, text + length}, names);
        text += length + (text[length] != '\0');
        if (names->length == start)
            continue;
        if (first && !one_line && is_heading(names->chars + start)) {
            names->chars[names->length = start] = '\0';
            continue;
        }
        text_add_bytes(names, "", 1);
        count++;
    }
    return count;
}
