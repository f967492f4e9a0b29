/* Reads the moves of a PGN game, with their comments and variations. */
#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"
#include "records/pgn_words.h"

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
    int number;   /* the last one written before a ply, or 0 */
    int ply_line; /* where the last ply stood */
    int end_line; /* and the last item of any kind */
    bool spaced;  /* a blank line has come between plies */
    bool closed;  /* the result has been written after the plies */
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

static bool read_comment(Parser *parser) {
    int opened_on = parser->source->line_number;
    Line *line = current(parser);
    Comments *comments =
        line->last || !parser->depth ? &parser->record->nodes[line->last].after : &line->lead;
    Error *error = &parser->error->why;
    return (pgn_read_comment(parser->source, &parser->text, error) &&
            record_add_comment(parser->record, comments, trim(parser->text.chars), error)) ||
           refuse_on(parser, opened_on);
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
    Comments *after = &parser->record->nodes[current(parser)->last].after;
    if (!line->last && line->lead.first) {
        *(after->first ? &parser->record->comments[after->last].next : &after->first) =
            line->lead.first;
        after->last = line->lead.last;
    }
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

static void read_result(Parser *parser) {
    Source *source = parser->source;
    size_t length = pgn_result_length(source->at);
    text_clear(&parser->text);
    text_add_bytes(&parser->text, source->at, length);
    source->at += length;
    if (parser->depth)
        return;
    pgn_declare_result(parser->record, text_string(&parser->text));
    parser->closed = true;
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

static bool follows_gap(const Parser *parser) {
    return parser->source->line_number > parser->end_line + 1;
}

static bool read_ply(Parser *parser) {
    Line *line = current(parser);
    char text[WRITTEN_MOVE_MAX];
    scan_ply(parser, text);
    if (line->last)
        cursor_advance(&line->cursor, line->last);
    line->last = cursor_add_text(&line->cursor, text, &parser->error->why);
    if (!line->last)
        return read_error_place(parser->error, parser->source->line_number, line->cursor.plies + 1,
                                text);
    parser->record->nodes[line->last].before = line->lead;
    line->lead = (Comments){0};
    parser->spaced |= parser->ply_line && follows_gap(parser);
    parser->closed = false;
    parser->ply_line = parser->source->line_number;
    return true;
}

static bool read_item(Parser *parser) {
    Source *source = parser->source;
    if (*source->at == '{')
        return read_comment(parser);
    if (*source->at == '(' || *source->at == ')')
        return (*source->at == '(' ? open_variation(parser) : close_variation(parser)) ||
               refuse(parser);
    if (strchr("!?$", *source->at))
        read_glyph(parser);
    else if (repeats_result_tag(parser, source->at))
        source->at = "";
    else if (is_result(parser, source->at))
        read_result(parser);
    else if (!scan_char(&source->at, ';') && !pgn_scan_leading_number(&source->at, &parser->number))
        return read_ply(parser);
    return true;
}

/* Games without tags are told apart by their numbers, which start again. */
static bool begins_other_game(const Parser *parser, const char *line) {
    int number;
    const char *rest = line;
    if (pgn_scan_leading_number(&rest, &number))
        return number == 1 && parser->number > 1 && !parser->depth && pgn_begins(line);
    return pgn_is_tag(line) || sgf_begins(line) ||
           (starts_with(line, "Base") && gamestring_begins(line));
}

static bool continues_game(const Parser *parser) {
    return source_skip_spaces(parser->source) && !begins_other_game(parser, parser->source->at);
}

/* Whether a line is meant as part of the game, even if it cannot be read. One that only begins like
 * a ply (`P1 v P2`), or only bears the next number (`4. Runde`), is not if it stands apart. */
static bool looks_like_moves(const Parser *parser, const char *line) {
    const Game *game = parser->record->setup.game;
    const State *state = parser->lines[0].cursor.state;
    size_t result = pgn_result_length(line);
    if (result && is_blank(line + result))
        return true;
    bool in_brackets = scan_char(&line, '(');
    line = skip_spaces(line);
    if (*line == '{')
        return true;
    int number;
    bool any_number = pgn_scan_leading_number(&line, &number);
    bool numbered = any_number && number == parser->number + 1;
    bool worded = pgn_begins_with_move(line);
    if (!numbered && !worded)
        return false;
    if (in_brackets || (numbered && worded) || pgn_is_spelt_as_ply(game, state, line))
        return true;
    bool apart = follows_gap(parser) && parser->number && !(any_number && parser->spaced);
    return !apart && !parser->closed && !game_is_over(game, state);
}

/* Where plies have no numbers, only a blank line sets a title off from them. */
static bool follows_bare_ply(const Parser *parser) {
    return !parser->number && parser->ply_line &&
           parser->source->line_number == parser->ply_line + 1 &&
           !game_is_over(parser->record->setup.game, parser->lines[0].cursor.state);
}

/* Skips a title, if only such lines come before the next game. */
static bool skip_title(Parser *parser) {
    Source *source = parser->source;
    do
        source->at = "";
    while (continues_game(parser) && !looks_like_moves(parser, source->at));
    return source->at && begins_other_game(parser, source->at);
}

static bool read_items(Parser *parser) {
    Source *source = parser->source;
    while (!is_blank(source->at)) {
        source->at = skip_spaces(source->at);
        if (!read_item(parser))
            return false;
    }
    parser->end_line = source->line_number;
    return true;
}

/* All that a line can change without adding a ply. */
typedef struct {
    int number, last, comments;
    bool closed, unfinished;
    Set declared;
    Node node;
} Checkpoint;

static Checkpoint checkpoint(Parser *parser) {
    const Record *record = parser->record;
    int last = current(parser)->last;
    return (Checkpoint){parser->number,        last,
                        record->comment_count, parser->closed,
                        record->unfinished,    record->declared,
                        record->nodes[last]};
}

static void roll_back(Parser *parser, const Checkpoint *before) {
    Record *record = parser->record;
    for (; parser->depth; parser->depth--)
        cursor_destroy(&current(parser)->cursor);
    parser->number = before->number;
    parser->closed = before->closed;
    record->unfinished = before->unfinished;
    record->declared = before->declared;
    record->comment_count = before->comments;
    record->nodes[before->last] = before->node;
    if (before->node.after.last)
        record->comments[before->node.after.last].next = 0;
}

/* A line that cannot be read, and is not like a ply, may be the title of the next game. It is tried
 * first all the same, which says what is wrong with it if no game follows. */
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
    return !looks_like_moves(parser, line) && !follows_bare_ply(parser) && skip_title(parser);
}

static bool read_moves(Parser *parser) {
    Source *source = parser->source;
    while (continues_game(parser)) {
        if (is_remark(source->at))
            source->at = "";
        else if (!read_line(parser))
            return false;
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
