/* Reads the moves of a PGN game, with their comments and variations. */
#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"
#include "records/likeness.h"
#include "records/pgn_text.h"
#include "records/pgn_words.h"
#include "records/result.h"
#include "records/result_words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const pgn_glyph_marks[PGN_NAMED_GLYPHS + 1] = {"", "!", "?", "!!", "??", "!?", "?!"};

/* The main line, or a variation. Its last ply is played only when another follows, since a
 * variation starts from the state before it. */
typedef struct {
    Cursor cursor;
    int last;      /* a node, or 0 before the line's first ply */
    Comments lead; /* those before a variation's first ply */
    int opened_on;
} Line;

typedef struct {
    Source *source;
    Record *record;
    ReadError *error;
    char result[WRITTEN_MOVE_MAX];
    Text text;
    int number;             /* the last one written before a ply, or 0 */
    int end_line;           /* the last that was read */
    bool set_off;           /* a blank line has come since the last item */
    bool closed;            /* the result has been written after the plies */
    bool bracketed, parted; /* a ply has stood in brackets; or after a semicolon */
    int variations;
    int depth;
    Line lines[RECORD_NESTING_MAX + 1];
} Parser;

static Line *current(Parser *parser) {
    return &parser->lines[parser->depth];
}

static bool refuse_on(Parser *parser, int line_number) {
    const Line *line = current(parser);
    return read_error_place(parser->error, line_number, line->cursor.plies + (line->last != 0), "");
}

static bool refuse(Parser *parser) {
    return refuse_on(parser, parser->source->line_number);
}

static bool add_comment(Parser *parser) {
    Line *line = current(parser);
    Comments *comments =
        line->last || !parser->depth ? &parser->record->nodes[line->last].after : &line->lead;
    Error *error = &parser->error->why;
    return parser->text.failed
               ? FAIL_NO_MEMORY(error)
               : record_add_comment(parser->record, comments, trim(parser->text.chars), error);
}

/* A comment that lacks its `}` runs on to that of the next one, over the plies between them. */
static bool swallows_plies(const char *comment) {
    const char *opening = strrchr(comment, '{');
    for (const char *at = comment; opening && (at = strchr(at, '\n')) && at++ < opening;)
        if (pgn_scan_number(&at) && pgn_begins_with_move(at))
            return true;
    return false;
}

static bool read_comment(Parser *parser) {
    int opened_on = parser->source->line_number;
    if (!pgn_read_comment(parser->source, &parser->text, &parser->error->why) ||
        !add_comment(parser))
        return refuse_on(parser, opened_on);
    if (swallows_plies(parser->text.chars))
        message_set(record_warn(parser->record, opened_on), "plies-in-comment",
                    "this comment holds numbered plies, so it may lack its }");
    return true;
}

/* Moves on to `end`, and keeps the text up to there. */
static void take_text(Parser *parser, const char *end) {
    text_clear(&parser->text);
    text_add_bytes(&parser->text, parser->source->at, (size_t)(end - parser->source->at));
    parser->source->at = end;
}

static bool read_semicolon(Parser *parser) {
    const char *rest = ++parser->source->at;
    SemicolonUse use = parser->parted                      ? SEMICOLON_PARTS
                       : parser->number && is_space(*rest) ? SEMICOLON_REMARKS
                                                           : SEMICOLON_UNSURE;
    if (!pgn_is_remark(rest, use)) {
        parser->parted |= !is_blank(rest);
        return true;
    }
    take_text(parser, rest + strlen(rest));
    return add_comment(parser) || refuse(parser);
}

static bool open_variation(Parser *parser) {
    Line *line = current(parser);
    Error *error = &parser->error->why;
    parser->source->at++;
    if (!line->last)
        return FAIL(error, "early-variation", "a variation follows the ply that it replaces");
    if (parser->depth == RECORD_NESTING_MAX)
        return FAIL(error, "too-deep", "variations may nest at most %d deep", RECORD_NESTING_MAX);
    if (++parser->variations > PLIES_MAX)
        return FAIL(error, "too-many-variations", "a game may have at most %d variations",
                    PLIES_MAX);
    line[1] = (Line){.opened_on = parser->source->line_number};
    if (!cursor_copy(&line[1].cursor, &line->cursor, error))
        return false;
    parser->depth++;
    return true;
}

static bool close_variation(Parser *parser) {
    parser->source->at++;
    if (!parser->depth)
        return FAIL(&parser->error->why, "stray-bracket", "this ) closes no variation");
    Line *line = current(parser);
    cursor_destroy(&line->cursor);
    parser->depth--;
    /* A variation that holds only comments leaves them with the ply before it. */
    if (!line->last)
        record_append_comments(parser->record, &parser->record->nodes[current(parser)->last].after,
                               line->lead);
    return true;
}

static void read_glyph(Parser *parser) {
    const char **at = &parser->source->at;
    size_t length = strspn(*at, "!?");
    int glyph = 0;
    for (int named = 1; named <= PGN_NAMED_GLYPHS; named++)
        if (strlen(pgn_glyph_marks[named]) == length && starts_with(*at, pgn_glyph_marks[named]))
            glyph = named;
    *at += length;
    if (!length && scan_char(at, '$'))
        scan_int(at, &glyph);
    parser->record->nodes[current(parser)->last].glyph = (uint8_t)clamp_int(glyph, 0, UINT8_MAX);
}

/* In our own form, `draw` is a move. */
static bool is_result(const Parser *parser, const char *text) {
    return pgn_result_length(text) && (dialect_of(parser->record) || !starts_with(text, "draw"));
}

static bool repeats_result_tag(const Parser *parser, const char *text) {
    return *parser->result && !is_word(text, "draw") && is_word(text, parser->result);
}

/* Spares most items a search of the vocabulary. In our own form, `p1 draw` is a ply. */
static bool is_number_or_ply(const Parser *parser, const char *text) {
    const char *rest = text;
    int actor;
    if (pgn_scan_number(&rest))
        return !is_digit(*rest);
    if (dialect_of(parser->record))
        return untagged_dialect->begins_move(text);
    if (scan_actor(&rest, &actor) && (!is_seat(actor) || is_digit(*skip_spaces(rest))))
        return true;
    return scan_word(&rest, "draw") && !is_letter(*skip_spaces(rest));
}

/* Where a result in words ends, or NULL. */
static const char *end_of_words(const Parser *parser, const char *text) {
    Set winners;
    bool found = !parser->depth && !is_number_or_ply(parser, text) &&
                 result_scan_words(parser->record, &text, false, &winners);
    return found ? text : NULL;
}

/* A variation has no result of its own, so there it is a comment. */
static bool read_result(Parser *parser, const char *end) {
    take_text(parser, end);
    parser->closed |= !parser->depth;
    return (parser->depth || parser->text.failed
                ? add_comment(parser)
                : result_take(parser->record, trim(parser->text.chars), parser->source->line_number,
                              &parser->error->why)) ||
           refuse(parser);
}

/* A ply runs to the end of its line, or to whatever else begins. */
static void scan_ply(Parser *parser, char text[WRITTEN_MOVE_MAX]) {
    const char *at = parser->source->at;
    size_t length = 0;
    while (*at && (!length || !strchr(PGN_PLY_ENDS, *at))) {
        char c = *at++;
        if (is_space(c)) {
            const char *next = at = skip_spaces(at);
            if (pgn_scan_number(&next) || is_result(parser, at))
                break;
            c = ' ';
        }
        if (length + 1 < WRITTEN_MOVE_MAX)
            text[length++] = c;
    }
    text[length] = '\0';
    trim(text);
    parser->source->at = at;
}

/* Board Game Arena's log puts each ply in brackets. */
static bool scan_bracketed_ply(Parser *parser, char text[WRITTEN_MOVE_MAX]) {
    const char *at = parser->source->at;
    const char *end = *at == '[' ? strchr(at, ']') : NULL;
    if (!end || end - at > WRITTEN_MOVE_MAX)
        return false;
    at = skip_spaces(at + 1);
    snprintf(text, WRITTEN_MOVE_MAX, "%.*s", (int)(end - at), at);
    trim(text);
    parser->source->at = end + 1;
    return true;
}

static bool read_ply(Parser *parser) {
    Line *line = current(parser);
    char text[WRITTEN_MOVE_MAX];
    bool bracketed = scan_bracketed_ply(parser, text);
    if (!bracketed)
        scan_ply(parser, text);
    if (line->last)
        cursor_advance(&line->cursor, line->last);
    line->last = cursor_add_text(&line->cursor, text, &parser->error->why);
    if (!line->last)
        return read_error_place(parser->error, parser->source->line_number, line->cursor.plies + 1,
                                text);
    parser->record->nodes[line->last].before = line->lead;
    line->lead = (Comments){0};
    parser->bracketed |= bracketed;
    parser->closed = false;
    return true;
}

static bool read_item(Parser *parser) {
    Source *source = parser->source;
    if (*source->at == '{')
        return read_comment(parser);
    if (*source->at == '(' || *source->at == ')')
        return (*source->at == '(' ? open_variation(parser) : close_variation(parser)) ||
               refuse(parser);
    if (*source->at == ';')
        return read_semicolon(parser);
    if (strchr("!?$", *source->at)) {
        read_glyph(parser);
        return true;
    }
    if (repeats_result_tag(parser, source->at)) {
        source->at = "";
        parser->closed = true;
        return true;
    }
    const char *end = end_of_words(parser, source->at);
    if (end || is_result(parser, source->at))
        return read_result(parser, end ? end : source->at + pgn_result_length(source->at));
    return pgn_scan_leading_number(&source->at, &parser->number) || read_ply(parser);
}

/* Games without tags are told apart by their numbers, which start again; or are one a line. */
static bool begins_other_game(const Parser *parser, const char *line) {
    int number;
    const char *rest = line;
    if (pgn_scan_leading_number(&rest, &number))
        return number == 1 && parser->number > 1 && !parser->depth && pgn_begins(line);
    if (parser->parted && untagged_dialect->scan_first_move(&rest) && scan_char(&rest, ';'))
        return !parser->depth && ply_likeness(rest) == PLAINLY_PLY;
    return (parser->bracketed ? pgn_is_quoted_tag(line) : pgn_is_tag(line)) || sgf_begins(line) ||
           (starts_with(line, "Base") && gamestring_begins(line)) ||
           (strchr(line, ',') && gamestring_begins(line) && !gamestring_may_be_title(line));
}

static bool continues_game(const Parser *parser) {
    return source_skip_spaces(parser->source) && !begins_other_game(parser, parser->source->at);
}

static bool has_ended(const Parser *parser) {
    const Line *line = &parser->lines[0];
    const Game *game = parser->record->setup.game;
    if (parser->closed || game_is_over(game, line->cursor.state))
        return true;
    State *state = line->last ? game_clone(game, line->cursor.state) : NULL;
    if (state)
        game->apply(state, parser->record->nodes[line->last].ply, NULL);
    bool over = state && game_is_over(game, state);
    free(state);
    return over;
}

/* Whether a line could be meant as a ply, even if it cannot be read. One that bears about the next
 * number, as `4. Runde` may, is taken for one while the game goes on. */
static bool could_be_ply(const Parser *parser, const char *line, bool ended) {
    const char *rest = line;
    int number;
    bool in_brackets = scan_char(&rest, '(');
    rest = skip_spaces(rest);
    if (dialect_of(parser->record))
        scan_word(&line, "draw");
    if (*rest == '{' || ply_likeness(line) != UNLIKE_PLY || (parser->bracketed && *rest == '['))
        return true;
    if (!is_digit(*rest) || !scan_int(&rest, &number) ||
        (*rest && is_digit(rest[1]) && *rest != ' '))
        return false;
    return (in_brackets || !ended) && number >= parser->number && number <= parser->number + 2;
}

/* Skips a title, if only such lines come before the next game. */
static bool skip_title(Parser *parser, bool ended) {
    Source *source = parser->source;
    int first_line = source->line_number;
    bool has_result = ended || parser->record->claimed;
    do
        source->at = "";
    while (continues_game(parser) && !could_be_ply(parser, source->at, ended) &&
           !(result_is_mentioned(source->at) && (!has_result || pgn_result_length(source->at))));
    if (!source->at || !begins_other_game(parser, source->at))
        return false;
    source->title_line = first_line;
    return true;
}

static bool read_items(Parser *parser) {
    Source *source = parser->source;
    while (!is_blank(source->at)) {
        source->at = skip_spaces(source->at);
        if (!read_item(parser))
            return false;
    }
    return true;
}

/* All that a line can change without adding a ply. */
typedef struct {
    int number, last, comments, claim_line, warnings;
    bool closed, unfinished;
    Set declared, claimed;
    Node node;
} Checkpoint;

static Checkpoint checkpoint(Parser *parser) {
    const Record *record = parser->record;
    int last = current(parser)->last;
    return (Checkpoint){parser->number,        last,
                        record->comment_count, record->claim_line,
                        record->warning_count, parser->closed,
                        record->unfinished,    record->declared,
                        record->claimed,       record->nodes[last]};
}

static void roll_back(Parser *parser, const Checkpoint *before) {
    Record *record = parser->record;
    for (; parser->depth; parser->depth--)
        cursor_destroy(&current(parser)->cursor);
    parser->number = before->number;
    parser->closed = before->closed;
    record->unfinished = before->unfinished;
    record->declared = before->declared;
    record->claimed = before->claimed;
    record->claim_line = before->claim_line;
    record->warning_count = before->warnings;
    record->comment_count = before->comments;
    record->nodes[before->last] = before->node;
    if (before->node.after.last)
        record->comments[before->node.after.last].next = 0;
}

/* A line that cannot be read, and is not at all like a ply, may be a result in words that we do not
 * know, or the next game's title. It is tried first all the same, which says what is wrong with it
 * if it is neither. */
static bool read_line(Parser *parser) {
    const char *line = parser->source->at;
    int line_number = parser->source->line_number;
    int nodes = parser->record->node_count;
    bool in_variation = parser->depth;
    Checkpoint before = checkpoint(parser);
    if (read_items(parser))
        return true;
    if (in_variation || parser->record->node_count > nodes || !parser->source->at ||
        parser->source->line_number > line_number)
        return false;
    roll_back(parser, &before);
    bool ended = has_ended(parser);
    if (could_be_ply(parser, line, ended))
        return false;
    bool is_title =
        parser->set_off && (ended || parser->record->claimed) && !pgn_result_length(line);
    if (!is_title && result_is_mentioned(line)) {
        parser->source->at = line;
        return read_result(parser, line + strlen(line));
    }
    return (parser->set_off || ended) && skip_title(parser, ended);
}

static bool read_moves(Parser *parser) {
    Source *source = parser->source;
    while (continues_game(parser)) {
        parser->set_off |= source->line_number > parser->end_line + 1;
        if (is_remark(source->at))
            source->at = "";
        else if (read_line(parser))
            parser->set_off = false;
        else
            return false;
        parser->end_line = source->line_number;
    }
    if (!parser->depth)
        return true;
    message_set(&parser->error->why, "open-variation", "this variation's ( is never closed by a )");
    return refuse_on(parser, current(parser)->opened_on);
}

/* What stands in a comment begins no game, so comments are still followed. */
static void skip_rest_of_line(Source *source, Text *scratch) {
    for (const char *comment; (comment = strchr(source->at, '{'));) {
        source->at = comment;
        if (!pgn_read_comment(source, scratch, NULL))
            return;
    }
    source->at = "";
}

static void skip_rest_of_game(Parser *parser) {
    Source *source = parser->source;
    while (continues_game(parser)) {
        pgn_scan_leading_number(&source->at, &parser->number);
        if (is_remark(source->at))
            source->at = "";
        skip_rest_of_line(source, &parser->text);
    }
}

bool pgn_read(Source *source, Record *record, ReadError *error) {
    Parser parser = {.source = source, .record = record, .error = error};
    bool read = pgn_read_tags(source, record, parser.result, error) &&
                (cursor_init(&parser.lines[0].cursor, record, &error->why) || refuse(&parser)) &&
                read_moves(&parser);
    for (int depth = 0; depth <= parser.depth; depth++)
        cursor_destroy(&parser.lines[depth].cursor);
    parser.depth = 0;
    if (!read)
        skip_rest_of_game(&parser);
    text_destroy(&parser.text);
    return read;
}
