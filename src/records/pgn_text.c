#include "records/pgn_text.h"

#include "core/scan.h"
#include "records/formats.h"

#include <string.h>

static size_t quote_length(const char *text) {
    return *text == '"' ? 1 : starts_with(text, "\u201C") || starts_with(text, "\u201D") ? 3 : 0;
}

bool pgn_begins_with_quote(const char *text) {
    return quote_length(text);
}

/* What follows a quotation mark and a `]`; or NULL if the text does not begin with those. */
static const char *after_closing(const char *text) {
    const char *after = text + quote_length(text);
    return after > text && scan_char(&after, ']') ? after : NULL;
}

/* A value is escaped as in chess if it has a `\"` in it, and no bare quotation mark. */
static bool scan_escaped(const char **at, const char *start, Text *value) {
    bool escaped = false;
    for (; *start && *start != '"'; start++) {
        if (*start == '\\' && (start[1] == '"' || start[1] == '\\'))
            escaped |= *++start == '"';
        text_add_char(value, *start);
    }
    const char *after = escaped ? after_closing(start) : NULL;
    *at = after ? after : *at;
    return after;
}

/* The first closing ends a bare value, unless more text and another closing follow it. A curly one
 * ends a value that began straight only if no straight one can. */
static const char *find_bare_end(const char *start, bool straight) {
    const char *curly = NULL;
    for (const char *end = start; *end; end++) {
        const char *after = after_closing(end);
        if (after && straight && *end != '"')
            curly = curly ? curly : end;
        else if (after &&
                 (is_blank(after) || strchr("[{;", *skip_spaces(after)) || !strstr(after, "\"]")))
            return end;
    }
    return curly;
}

bool pgn_scan_value(const char **at, Text *value) {
    const char *start = skip_spaces(*at);
    size_t quoted = quote_length(start);
    text_clear(value);
    if (quoted == 1 && scan_escaped(at, start + 1, value))
        return true;
    start += quoted;
    const char *end = quoted ? find_bare_end(start, quoted == 1) : strchr(start, ']');
    if (!end)
        return false;
    text_clear(value);
    text_add_bytes(value, start, (size_t)(end - start));
    *at = quoted ? after_closing(end) : end + 1;
    return true;
}

void pgn_write_tag(const char *key, const char *value, Text *out) {
    bool escaped = strstr(value, "\\\"");
    for (const char *at = value; *at; at++)
        escaped |= *at == '"' && after_closing(at);
    text_printf(out, "[%s \"", key);
    for (const char *at = value; *at; at++) {
        if (escaped && (*at == '"' || *at == '\\'))
            text_add_char(out, '\\');
        text_add_char(out, *at);
    }
    text_add(out, "\"]\n");
}

/* The `}` that ends a comment on this line, or NULL. Braces inside one are text, as in Mzinga. */
static const char *comment_end(const char *text) {
    const char *end = NULL;
    for (const char *at = text; (at = strpbrk(at, "{}")) && !(end && *at == '{'); at++)
        if (*at == '}' && at[1] != '\\')
            end = at;
    return end;
}

/* A `}` before this place would end the comment, so it is written as `}\`. The usual `\}` would not
 * do: a comment may end with a move such as `wQ\`, and Mzinga ends one at any line's last `}`. */
static const char *last_break(const char *text) {
    const char *line = strrchr(text, '\n');
    const char *opening = strrchr(line ? line : text, '{');
    return opening ? opening : line ? line : text;
}

/* No comment runs past a game's tag, so a line that looks like one gets a backslash before it. */
static bool hides_game_tag(const char *line) {
    line += strspn(line, "\\ \t\v\f");
    return *line == '[' && pgn_is_game_tag(line);
}

static void unescape_comment(Text *text) {
    const char *limit = last_break(text->chars);
    size_t kept = 0;
    for (const char *at = text->chars; *at; at++) {
        char c = *at;
        at += at[1] == '\\' && ((c == '}' && at < limit) || (c == '\n' && hides_game_tag(at + 1)));
        text->chars[kept++] = c;
    }
    text->chars[text->length = kept] = '\0';
}

bool pgn_read_comment(Source *source, Text *text, Error *error) {
    text_clear(text);
    for (source->at++;;) {
        const char *end = comment_end(source->at);
        text_add_bytes(text, source->at, end ? (size_t)(end - source->at) : strlen(source->at));
        if (end) {
            source->at = end + 1;
            if (text->failed)
                return FAIL_NO_MEMORY(error);
            unescape_comment(text);
            return true;
        }
        text_add_char(text, '\n');
        if (!source_next_line(source) || pgn_is_game_tag(source->at))
            return FAIL(error, "open-comment", "this comment's { is never closed by a }");
    }
}

void pgn_write_comment(const char *text, Text *out) {
    const char *limit = last_break(text);
    text_add_char(out, '{');
    for (const char *at = text; *at; at++) {
        text_add_char(out, *at);
        if ((*at == '}' && at < limit) || (*at == '\n' && hides_game_tag(at + 1)))
            text_add_char(out, '\\');
    }
    text_add_char(out, '}');
}
