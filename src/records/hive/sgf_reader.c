/* Reads the syntax of a BoardSpace SGF game: trees, nodes and properties. */
#include "core/scan.h"
#include "records/formats.h"
#include "records/hive/sgf_actions.h"
#include "records/hive/sgf_header.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_MAX = 16 };

typedef struct {
    Source *source;
    Record *record;
    ReadError *error;
    bool failed; /* the syntax is still followed, to find where the game ends */
    bool main_line_over;
    bool swapped;
    int branches;
    int result_line;
    Comments comments; /* that have yet to be given to a ply */
    char key[KEY_MAX];
    Text value;
    int depth;
    SgfPlay plays[RECORD_NESTING_MAX + 1]; /* by depth; a cursor starts with the first action */
} Parser;

bool sgf_begins(const char *line) {
    return scan_char(&line, '(') && scan_char(&line, ';');
}

static SgfPlay *current(Parser *parser) {
    return &parser->plays[parser->depth];
}

static void fail_on(Parser *parser, int line) {
    parser->failed = true;
    read_error_place(parser->error, line, 0, "");
}

static bool start_play(Parser *parser) {
    Cursor *cursor = &current(parser)->cursor;
    return cursor->state || cursor_init(cursor, parser->record, &parser->error->why);
}

static void place_comments(Parser *parser) {
    Record *record = parser->record;
    if (parser->comments.first)
        record_append_comments(record, &record->nodes[current(parser)->cursor.node].after,
                               parser->comments);
    parser->comments = (Comments){0};
}

static bool awaits_done(const SgfPlay *play) {
    return play->pending.kind == PENDING_DROP || play->pending.kind == PENDING_PASS;
}

/* A comment belongs to the move of its node, which may be played only by a later node's Done. */
static void end_node(Parser *parser) {
    if (!awaits_done(current(parser)))
        place_comments(parser);
}

static bool refuse_stray_action(const char *text, Error *error) {
    return FAIL(error, "stray-action", "'%s' is not written as an action; write P0[1 Done]", text);
}

/* A value that lacks its `]` runs on to that of the next action. */
static bool swallows_action(const char *value) {
    const char *at = strrchr(value, '[');
    return at && at - value >= 2 && (starts_with(at - 2, "P0") || starts_with(at - 2, "P1")) &&
           sgf_is_action(at + 1) && !strchr(at, ']');
}

static bool take_header(Parser *parser, const char *value, int line) {
    SgfPlay *play = current(parser);
    bool is_result = same_text(parser->key, "RE");
    int first;
    /* BoardSpace gives what neither player did to P-1. */
    if (is_digit(*value) && sgf_is_action(value) && !is_result && !same_text(parser->key, "P-1"))
        return refuse_stray_action(value, &parser->error->why);
    if (is_result ? parser->main_line_over : play->cursor.state != NULL)
        return true;
    parser->result_line = is_result ? line : parser->result_line;
    play->may_swap |= same_text(parser->key, "SU") && starts_with(value, "hive-pie");
    if (same_text(parser->key, "CM") && scan_int(&(const char *){value}, &first))
        play->white_seat = first == 1;
    return sgf_take_header(parser->record, parser->key, value, &parser->error->why);
}

static void take_property(Parser *parser, const char *value, int line) {
    Error *why = &parser->error->why;
    int seat = same_text(parser->key, "P0") ? 0 : same_text(parser->key, "P1") ? 1 : NO_SEAT;
    bool taken = true;
    if (same_text(parser->key, "C")) {
        taken = record_plant(parser->record, why) &&
                record_add_comment(parser->record, &parser->comments, value, why);
    } else if (swallows_action(value)) {
        taken = refuse_stray_action(value, why);
    } else if (seat != NO_SEAT && (is_digit(*value) || *value == '-' || sgf_is_action(value))) {
        taken = start_play(parser);
        parser->failed = taken && !sgf_act(current(parser), seat, value, line, parser->error);
    } else if (seat != NO_SEAT) {
        taken = sgf_take_player(parser->record, seat, value, why);
    } else {
        taken = take_header(parser, value, line);
    }
    if (!taken)
        fail_on(parser, line);
}

/* A backslash escapes the next character, and joins a line to the next. A file that was cut short
 * may end inside a value, or be followed by another game. */
static bool read_value(Source *source, Text *value) {
    text_clear(value);
    text_add(value, "");
    for (source->at++; *source->at != ']';) {
        bool escaped = *source->at == '\\';
        source->at += escaped;
        if (*source->at) {
            size_t length = 1 + strcspn(source->at + 1, "]\\");
            text_add_bytes(value, source->at, length);
            source->at += length;
        } else if (!source_next_line(source) || sgf_begins(source->at) ||
                   pgn_is_game_tag(source->at)) {
            return false;
        } else if (!escaped) {
            text_add_char(value, '\n');
        }
    }
    source->at++;
    return !value->failed;
}

static void read_key(Parser *parser) {
    size_t length = 0;
    const char *start = parser->source->at;
    if (!parser->failed && is_letter(*start) && sgf_is_action(start)) {
        refuse_stray_action(start, &parser->error->why);
        fail_on(parser, parser->source->line_number);
    }
    for (const char **at = &parser->source->at; is_letter(**at) || is_digit(**at) || **at == '-';
         ++*at)
        if (length + 1 < KEY_MAX)
            parser->key[length++] = **at;
    parser->key[length] = '\0';
    parser->source->at += !length;
}

static bool open_branch(Parser *parser) {
    Error *why = &parser->error->why;
    if (parser->depth == RECORD_NESTING_MAX)
        return FAIL(why, "too-deep", "variations may nest at most %d deep", RECORD_NESTING_MAX);
    if (++parser->branches > PLIES_MAX)
        return FAIL(why, "too-many-variations", "a game may have at most %d variations", PLIES_MAX);
    if (!start_play(parser))
        return false;
    SgfPlay *play = current(parser);
    play[1] = play[0];
    parser->depth++;
    return cursor_copy(&play[1].cursor, &play[0].cursor, why);
}

/* The first branch to close is the main line. */
static bool close_branch(Parser *parser) {
    SgfPlay *play = current(parser);
    bool closed = start_play(parser);
    place_comments(parser);
    if (closed && !parser->main_line_over) {
        if (awaits_done(play) && !play->winners && !hive_winners(play->cursor.state))
            message_set(record_warn(parser->record, play->pending.line), "unconfirmed-move",
                        "'%s' has no Done after it, so it was not played", play->pending.text);
        sgf_finish(play);
        parser->main_line_over = true;
        parser->swapped = play->white_seat;
        parser->record->declared = play->winners;
        closed = !play->winners || record_set_tag(parser->record, "Termination", play->termination,
                                                  &parser->error->why);
    }
    cursor_destroy(&play->cursor);
    parser->depth -= parser->depth > 0;
    return closed;
}

/* A game opens with `(;` on a line of its own, or before GM; a variation has an action there. */
static bool begins_next_game(const Source *source) {
    const char *rest = source->at;
    bool opens_tree = scan_char(&rest, '(') && scan_char(&rest, ';') &&
                      (is_blank(rest) || scan_word(&rest, "GM"));
    return (opens_tree || pgn_is_game_tag(source->at)) && source_at_line_start(source);
}

/* Follows the tree to its last bracket. False if there is none. */
static bool read_tree(Parser *parser) {
    Source *source = parser->source;
    source->at++;
    for (int open = 1; open;) {
        if (!source_skip_spaces(source) || begins_next_game(source))
            return false;
        int line = source->line_number;
        char c = *source->at;
        if (!parser->failed && (c == ';' || c == '('))
            end_node(parser);
        if (c == '(' || c == ')') {
            source->at++;
            open += c == '(' ? 1 : -1;
            if (!parser->failed && !(c == '(' ? open_branch(parser) : close_branch(parser)))
                fail_on(parser, line);
        } else if (c != '[') {
            read_key(parser);
        } else if (!read_value(source, &parser->value)) {
            return false;
        } else if (!parser->failed) {
            take_property(parser, trim(parser->value.chars), line);
        }
    }
    return true;
}

bool sgf_read(Source *source, Record *record, ReadError *error) {
    Parser *parser = calloc(1, sizeof *parser);
    if (!parser) {
        source->at = "";
        return FAIL_NO_MEMORY(&error->why);
    }
    parser->source = source;
    parser->record = record;
    parser->error = error;
    record->setup = (Setup){.game = &hive_game, .seats = 2};
    record->type_origin = TYPE_GROWING;
    if (!read_tree(parser) && !parser->failed) {
        message_set(&error->why, "cut-short",
                    "the game stops before its closing ), so the file may have been cut short");
        fail_on(parser, source->line_number);
        error->ply = current(parser)->cursor.plies;
    }
    if (!parser->failed &&
        !sgf_settle_header(record, parser->swapped, parser->result_line, &error->why))
        fail_on(parser, source->line_number);
    bool read = !parser->failed;
    for (int depth = 0; depth <= parser->depth; depth++)
        cursor_destroy(&parser->plays[depth].cursor);
    text_destroy(&parser->value);
    free(parser);
    return read;
}
