#include "records/writer.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"
#include "records/pgn_text.h"

#include <stdlib.h>

typedef struct {
    const Record *record;
    bool variations;
    const Dialect *dialect;
    Text *out;
} Writer;

static void write_options(const Setup *setup, Text *out) {
    Text options = {0};
    Setup rules = *setup;
    *rules.position = '\0';
    setup_format(&rules, &options);
    if (options.length)
        pgn_write_tag("Options", options.chars, out);
    if (*setup->position)
        pgn_write_tag("StartPosition", setup->position, out);
    out->failed |= options.failed;
    text_destroy(&options);
}

/* hivegame.com reads only a score, and only in the tag. Mzinga reads the name after the moves. */
static const char *result_tag(const Writer *writer) {
    static const char *const scores[] = {NULL, "1-0", "0-1", "1/2-1/2"};
    const Record *record = writer->record;
    Set winners = standings_winners(&record->standings);
    if (!winners && record->kept_result.length)
        return record->kept_result.chars;
    return winners && !writer->variations ? scores[winners]
                                          : writer->dialect->result_name(winners, record->plies);
}

static void write_dialect_tags(const Writer *writer) {
    const Record *record = writer->record;
    const Dialect *dialect = writer->dialect;
    Text *out = writer->out;
    text_add(out, "[GameType \"");
    dialect->format_type(&record->setup, out);
    text_add(out, "\"]\n");
    for (const char *const *key = dialect->fixed_keys; *key; key++) {
        const char *value = record_tag(record, *key);
        pgn_write_tag(*key, value ? value : "", out);
    }
    pgn_write_tag("Result", result_tag(writer), out);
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
    if (!winners && record->kept_result.length)
        pgn_write_tag("Result", record->kept_result.chars, out);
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
            pgn_write_tag(key, record_string(record, tag->value), writer->out);
    }
}

static void write_comments(const Writer *writer, Comments comments, const char *before,
                           const char *after) {
    const Record *record = writer->record;
    /* hivegame.com takes any line whose first word holds a digit for a ply. */
    if (writer->dialect && !writer->variations)
        return;
    for (int index = comments.first; index; index = record->comments[index].next) {
        text_add(writer->out, before);
        pgn_write_comment(record_string(record, record->comments[index].text), writer->out);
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
        write_dialect_tags(&writer);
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

static bool write_last_position(const Record *record, Text *out, Error *error) {
    const Game *game = record->setup.game;
    if (!game->write_position)
        return FAIL(error, "no-position-text", "%s has no notation for a position", game->name);
    State *state = record_last_state(record, error);
    if (!state)
        return false;
    game->write_position(state, POSITION_CANONICAL, out);
    text_add_char(out, '\n');
    free(state);
    return true;
}

bool record_write_as(const Record *record, const char *format, bool variations, Text *out,
                     Error *error) {
    if (same_text(format, "uhp"))
        return record_write_gamestring(record, out, error);
    if (same_text(format, "hop"))
        return write_last_position(record, out, error);
    if (!same_text(format, "pgn"))
        return FAIL(error, "unknown-format", "a record is written as pgn, uhp or hop, not '%s'",
                    format);
    record_write_pgn(record, variations, out);
    return true;
}
