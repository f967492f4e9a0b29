/* Reads the tags of a PGN game, and sets the game up from them. */
#include "core/scan.h"
#include "games/registry.h"
#include "records/dialect.h"
#include "records/formats.h"
#include "records/likeness.h"
#include "records/pgn_text.h"
#include "records/pgn_words.h"
#include "records/result.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_MAX = 64 };

/* The tags that become the record's own fields, in the order that they are applied. */
enum { TAG_GAME, TAG_SEATS, TAG_GAME_TYPE, TAG_OPTIONS, TAG_POSITION, TAG_RESULT, OWN_TAGS };
static const char *const own_keys[OWN_TAGS] = {"Game",    "Seats",         "GameType",
                                               "Options", "StartPosition", "Result"};

static bool scan_key(const char **at, char key[KEY_MAX]) {
    const char *next = *at;
    if (!scan_char(&next, '['))
        return false;
    next = skip_spaces(next);
    size_t length = 0;
    while (length + 1 < KEY_MAX &&
           (is_letter(*next) || (length && (is_digit(*next) || *next == '_' || *next == '-'))))
        key[length++] = *next++;
    key[length] = '\0';
    *at = next;
    return length && (is_space(*next) || *next == '"');
}

static bool is_game_key(const char *key) {
    return same_text(key, own_keys[TAG_GAME]) || same_text(key, own_keys[TAG_GAME_TYPE]);
}

bool pgn_is_game_tag(const char *line) {
    char key[KEY_MAX];
    return scan_key(&line, key) && is_game_key(key) && scan_char(&line, '"');
}

bool pgn_is_free_key(const char *key) {
    char tag[KEY_MAX + 2];
    char read[KEY_MAX];
    const char *at = tag;
    snprintf(tag, sizeof tag, "[%s ", key);
    bool is_free = scan_key(&at, read) && strcmp(read, key) == 0;
    for (int own = 0; own < OWN_TAGS; own++)
        is_free &= !same_text(key, own_keys[own]);
    return is_free;
}

/* Board Game Arena's log puts each ply in brackets. */
static bool holds_ply(const char *line) {
    char inside[WRITTEN_MOVE_MAX];
    line = skip_spaces(line) + 1;
    snprintf(inside, sizeof inside, "%.*s", (int)strcspn(line, "]"), line);
    return untagged_dialect->begins_move(inside) || ply_likeness(inside) == PLAINLY_PLY;
}

bool pgn_is_quoted_tag(const char *line) {
    char key[KEY_MAX];
    return scan_key(&line, key) && pgn_begins_with_quote(skip_spaces(line));
}

/* A value may lack its quotation marks; but `[Club night] round 2` and `[Game 1]` are titles. */
bool pgn_is_tag(const char *line) {
    char key[KEY_MAX];
    const char *value = line;
    if (!scan_key(&value, key))
        return false;
    value = skip_spaces(value);
    if (pgn_begins_with_quote(value))
        return true;
    if (holds_ply(line))
        return false;
    const char *end = strchr(value, ']');
    if (!end)
        return true;
    end++;
    return !(is_game_key(key) && is_digit(*value)) && (is_blank(end) || scan_char(&end, '['));
}

/* A game without moves is followed straight by the next one's tags. */
static bool begins_next_game(const Record *record, const char *key, bool after_gap) {
    return record_tag(record, key) && (after_gap || is_game_key(key));
}

static bool read_tag(Source *source, Record *record, Text *value, Error *error) {
    char key[KEY_MAX];
    const char *rest = source->at;
    scan_key(&rest, key);
    if (!pgn_scan_value(&rest, value))
        return FAIL(error, "bad-tag", "'%s' is not a whole tag; write [Key \"value\"]", source->at);
    source->at = rest;
    if (value->failed)
        return FAIL_NO_MEMORY(error);
    const char *text = trim(value->chars);
    const char *earlier = same_text(key, own_keys[TAG_RESULT]) ? record_tag(record, key) : NULL;
    if (earlier && !same_text(earlier, text))
        result_warn_differs(record, source->line_number);
    return same_text(key, "Date") ? record_set_date(record, text, error)
                                  : record_set_tag(record, key, text, error);
}

/* A comment among the tags, or a remark after a `;`, is kept as one before the first ply. */
static bool read_comment(Source *source, Record *record, Text *text, Error *error) {
    if (*source->at == ';') {
        text_clear(text);
        text_add(text, source->at + 1);
        source->at = "";
    } else if (!pgn_read_comment(source, text, error)) {
        return false;
    }
    return (!text->failed || FAIL_NO_MEMORY(error)) && record_plant(record, error) &&
           record_add_comment(record, &record->nodes[RECORD_ROOT].after, trim(text->chars), error);
}

static bool begins_comment(const char *text) {
    return *text == '{' || (*text == ';' && pgn_is_remark(text + 1, SEMICOLON_UNSURE));
}

static void note_line(const char *key, int line, int lines[OWN_TAGS]) {
    for (int tag = 0; tag < OWN_TAGS; tag++)
        if (same_text(key, own_keys[tag]))
            lines[tag] = line;
}

/* Reads on to the last tag even after a bad one, and notes the lines of the record's own tags. */
static bool read_all_tags(Source *source, Record *record, int lines[OWN_TAGS], ReadError *error) {
    Text value = {0};
    char key[KEY_MAX];
    for (int last_line = source->line_number; source_skip_spaces(source);) {
        const char *rest = source->at;
        int line = source->line_number;
        Error *why = error->line ? NULL : &error->why;
        if (is_remark(rest) || is_word(rest, ";")) {
            source->at = "";
            continue;
        }
        if (begins_comment(rest)) {
            if (read_comment(source, record, &value, why))
                continue;
            error->line = error->line ? error->line : line;
            break;
        }
        if (!pgn_is_tag(rest) || !scan_key(&rest, key) ||
            begins_next_game(record, key, line > last_line + 1))
            break;
        last_line = line;
        note_line(key, line, lines);
        if (read_tag(source, record, &value, why))
            continue;
        error->line = error->line ? error->line : line;
        source->at = "";
    }
    text_destroy(&value);
    return !error->line;
}

static bool apply_tag(Record *record, int tag, const char *value, int line, Error *error) {
    Setup *setup = &record->setup;
    switch (tag) {
    case TAG_GAME:
        setup->game = game_named(value, error);
        setup->seats = setup->game ? setup->game->min_seats : 0;
        return setup->game != NULL;
    case TAG_SEATS:
        return is_int(value, 0, INT32_MAX, &setup->seats) ||
               FAIL(error, "bad-seats", "Seats must be a number, not '%s'", value);
    case TAG_GAME_TYPE:
        return setup_set(setup, untagged_dialect->type_option, value, error);
    case TAG_OPTIONS:
        return setup_parse(setup, value, error);
    case TAG_POSITION:
        return setup_set(setup, POSITION_KEY, value, error);
    default:
        return result_take(record, value, line, error);
    }
}

/* Starting the game after each tag finds the one at fault. */
static bool can_start(const Record *record, Error *error) {
    State *state = game_start(&record->setup, error);
    bool started = state != NULL;
    free(state);
    return started;
}

bool pgn_read_tags(Source *source, Record *record, char result[WRITTEN_MOVE_MAX],
                   ReadError *error) {
    int lines[OWN_TAGS] = {0};
    *result = '\0';
    record->setup =
        (Setup){.game = untagged_dialect->game, .seats = untagged_dialect->game->min_seats};
    if (!read_all_tags(source, record, lines, error))
        return false;
    for (int tag = 0; tag < OWN_TAGS; tag++) {
        const char *value = record_tag(record, own_keys[tag]);
        /* To a game without positions it is a tag like any other. */
        if (tag == TAG_POSITION && !record->setup.game->read_position)
            continue;
        if (value && tag == TAG_RESULT)
            copy_printable(result, WRITTEN_MOVE_MAX, value);
        if (value && *value &&
            !(apply_tag(record, tag, value, lines[tag], &error->why) &&
              can_start(record, &error->why)))
            return read_error_place(error, lines[tag], 0, "");
        record_remove_tag(record, own_keys[tag]);
    }
    const Dialect *dialect = dialect_of(record);
    if (dialect && !*record->setup.values[setup_find(&record->setup, dialect->type_option)])
        record->type_origin = TYPE_GROWING;
    return true;
}
