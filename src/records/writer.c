#include "records/writer.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"

#include <string.h>

typedef struct {
    const Record *record;
    bool variations;
    const Dialect *dialect;
    Text *out;
} Writer;

/* A value cannot close its tag early. */
static void write_tag(const char *key, const char *value, Text *out) {
    text_printf(out, "[%s \"", key);
    for (const char *at = value; *at; at++) {
        bool ends_quote =
            *at == '"' ||
            (at - value >= 2 && (starts_with(at - 2, "\u201C") || starts_with(at - 2, "\u201D")));
        text_add_char(out, *at);
        if (ends_quote && *skip_spaces(at + 1) == ']')
            text_add_char(out, '.');
    }
    text_add(out, "\"]\n");
}

static void write_options(const Setup *setup, Text *out) {
    Text options = {0};
    setup_format(setup, &options);
    if (options.length)
        write_tag("Options", options.chars, out);
    out->failed |= options.failed;
    text_destroy(&options);
}

static void write_dialect_tags(const Record *record, const Dialect *dialect, Text *out) {
    text_add(out, "[GameType \"");
    dialect->format_type(&record->setup, out);
    text_add(out, "\"]\n");
    for (const char *const *key = dialect->fixed_keys; *key; key++) {
        const char *value = record_tag(record, *key);
        write_tag(*key, value ? value : "", out);
    }
    write_tag("Result", dialect->result_name(standings_winners(&record->standings), record->plies),
              out);
    Setup rest = record->setup;
    *rest.values[setup_find(&rest, dialect->type_option)] = '\0';
    write_options(&rest, out);
}

static bool is_fixed_key(const Dialect *dialect, const char *key) {
    for (int i = 0; dialect && dialect->fixed_keys[i]; i++)
        if (same_text(key, dialect->fixed_keys[i]))
            return true;
    return false;
}

static void write_own_tags(const Record *record, Text *out) {
    text_printf(out, "[Game \"%s\"]\n[Seats \"%d\"]\n", record->setup.game->name,
                record->setup.seats);
    write_options(&record->setup, out);
    Set winners = standings_winners(&record->standings);
    if (!winners)
        return;
    text_printf(out, "[Result \"%s", actor_name(set_take(&winners)));
    while (winners)
        text_printf(out, " %s", actor_name(set_take(&winners)));
    text_add(out, "\"]\n");
}

static void write_other_tags(const Writer *writer) {
    const Record *record = writer->record;
    for (const Tag *tag = record->tags; tag < record->tags + record->tag_count; tag++) {
        const char *key = record_string(record, tag->key);
        if (!is_fixed_key(writer->dialect, key))
            write_tag(key, record_string(record, tag->value), writer->out);
    }
}

/* A comment cannot end early or begin a game: a `}` becomes `)`, and so does a `[` that would
 * open a game's tag become `(`. Braces that read back as text stay. */
static void write_comment(const char *text, Text *out) {
    text_add_char(out, '{');
    const char *last_line = strrchr(text, '\n');
    const char *last_opening = strrchr(text, '{');
    for (const char *at = text; *at; at++) {
        bool closes =
            *at == '}' && ((last_line && at < last_line) || (last_opening && at < last_opening));
        bool opens_tag = *at == '[' && last_line && pgn_is_game_tag(at);
        text_add_char(out, (char)(closes ? ')' : opens_tag ? '(' : *at));
    }
    text_add_char(out, '}');
}

static void write_comments(const Writer *writer, Comments comments, const char *before,
                           const char *after) {
    const Record *record = writer->record;
    for (int index = comments.first; index; index = record->comments[index].next) {
        text_add(writer->out, before);
        write_comment(record_string(record, record->comments[index].text), writer->out);
        text_add(writer->out, after);
    }
}

static void write_ply(const Writer *writer, const Node *node, int number) {
    write_comments(writer, node->before, "", " ");
    text_printf(writer->out, "%d. %s", number, node->text);
    if (writer->variations && node->glyph > PGN_NAMED_GLYPHS)
        text_printf(writer->out, " $%d", node->glyph);
    else if (writer->variations && node->glyph)
        text_printf(writer->out, " %s", pgn_glyph_marks[node->glyph]);
    /* Mzinga reads a comment only on a line of its own. */
    write_comments(writer, node->after, writer->dialect ? "\n" : " ", "");
}

/* Writes a line from its first ply, whose alternatives are the caller's if it is a variation. */
static void write_line(const Writer *writer, int first, int number, int depth) {
    const Node *nodes = writer->record->nodes;
    for (int node = first; node; node = nodes[node].next, number++) {
        if (node != first)
            text_printf(writer->out, "\n%*s", 2 * depth + (depth > 0), "");
        write_ply(writer, &nodes[node], number);
        if (!writer->variations || (depth && node == first))
            continue;
        for (int other = nodes[node].alternative; other; other = nodes[other].alternative) {
            text_printf(writer->out, "\n%*s(", 2 * depth + 2, "");
            write_line(writer, other, number, depth + 1);
            text_add_char(writer->out, ')');
        }
    }
}

void record_write_pgn(const Record *record, bool variations, Text *out) {
    Writer writer = {record, variations, dialect_of(record), out};
    if (writer.dialect)
        write_dialect_tags(record, writer.dialect, out);
    else
        write_own_tags(record, out);
    write_other_tags(&writer);
    const Node *root = &record->nodes[RECORD_ROOT];
    if (root->next || root->after.first)
        text_add_char(out, '\n');
    write_comments(&writer, root->after, "", "\n");
    write_line(&writer, root->next, 1, 0);
    if (root->next)
        text_add_char(out, '\n');
    Set winners = standings_winners(&record->standings);
    if (writer.dialect && winners)
        text_printf(out, "\n%s\n", writer.dialect->result_name(winners, record->plies));
}
