/* Reads the moves of a PGN game, with their comments and variations. */
#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "records/cursor.h"
#include "records/formats.h"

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
    int variations;
    int depth;
    Line lines[RECORD_NESTING_MAX + 1];
} Parser;

/* Reads `12.` or `12...`. */
static bool scan_ply_number(const char **at) {
    const char *next = skip_spaces(*at);
    int number;
    if (!is_digit(*next) || !scan_int(&next, &number) || !scan_char(&next, '.'))
        return false;
    while (*next == '.')
        next++;
    *at = next;
    return true;
}

static bool begins_with_move(const char *text) {
    int found;
    return scan_actor(&text, &found) || scan_word(&text, "pass") ||
           hive_scan_piece(&text, HIVE_NO_COLOUR, &found);
}

/* Reads a ply's number, which at the start of a ply may lack its full stop. */
static bool scan_leading_number(const char **at, int *number) {
    const char *next = *at;
    int found;
    if (!is_digit(*next) || !scan_int(&next, &found))
        return false;
    if (!scan_ply_number(at)) {
        if (!scan_char(&next, ')'))
            scan_char(&next, ':');
        if (!begins_with_move(next))
            return false;
        *at = next;
    }
    *number = found;
    return true;
}

/* A game without tags is Hive, and its first move is a white piece alone. */
bool pgn_begins(const char *line) {
    int piece;
    int number;
    if (pgn_is_tag(line))
        return true;
    scan_leading_number(&line, &number);
    return hive_scan_piece(&line, HIVE_NO_COLOUR, &piece) && hive_colour(piece) == HIVE_WHITE &&
           (is_blank(line) || strchr("{(;!?$", *skip_spaces(line)) || scan_ply_number(&line));
}

const char *pgn_comment_end(const char *text) {
    const char *end = strchr(text, '}');
    while (end) {
        const char *brace = strpbrk(end + 1, "{}");
        if (!brace || *brace == '{')
            break;
        end = brace;
    }
    return end;
}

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

static bool read_comment_text(Source *source, Text *text, Error *error) {
    text_clear(text);
    for (source->at++;;) {
        const char *end = pgn_comment_end(source->at);
        text_add_bytes(text, source->at, end ? (size_t)(end - source->at) : strlen(source->at));
        if (end) {
            source->at = end + 1;
            return !text->failed || FAIL_NO_MEMORY(error);
        }
        text_add_char(text, '\n');
        if (!source_next_line(source) || pgn_is_game_tag(source->at))
            return FAIL(error, "open-comment", "this comment's { is never closed by a }");
    }
}

static bool read_comment(Parser *parser) {
    int opened_on = parser->source->line_number;
    Line *line = current(parser);
    Comments *comments =
        line->last || !parser->depth ? &parser->record->nodes[line->last].after : &line->lead;
    Error *error = &parser->error->why;
    return (read_comment_text(parser->source, &parser->text, error) &&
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

/* The length of the result that a text begins with, as a word of its own; or 0. */
static size_t result_length(const char *text) {
    char word[16];
    Set winners;
    size_t length = 0;
    for (; text[length] && !is_space(text[length]) && text[length] != '{'; length++) {
        if (length + 1 == sizeof word)
            return 0;
        word[length] = text[length];
    }
    word[length] = '\0';
    return hive_parse_result(word, &winners) || same_text(word, "*") ? length : 0;
}

/* Outside Hive, `draw` is a move. */
static bool is_result(const Parser *parser, const char *text) {
    return result_length(text) &&
           (parser->record->setup.game == &hive_game || !starts_with(text, "draw"));
}

static bool repeats_result_tag(const Parser *parser, const char *text) {
    return *parser->result && !is_word(text, "draw") && is_word(text, parser->result);
}

static void read_result(Parser *parser) {
    Source *source = parser->source;
    size_t length = result_length(source->at);
    text_clear(&parser->text);
    text_add_bytes(&parser->text, source->at, length);
    source->at += length;
    if (!parser->depth)
        pgn_declare_result(parser->record, text_string(&parser->text));
}

/* A ply runs to the end of its line, or to whatever else begins. */
static void scan_ply(Parser *parser, char text[WRITTEN_MOVE_MAX]) {
    const char *at = parser->source->at;
    size_t length = 0;
    while (*at && (!length || !strchr("{();!?$", *at))) {
        char c = *at++;
        if (is_space(c)) {
            const char *next = at = skip_spaces(at);
            if (scan_ply_number(&next) || is_result(parser, at))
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
    else if (!scan_char(&source->at, ';') && !scan_leading_number(&source->at, &parser->number))
        return read_ply(parser);
    return true;
}

/* Games without tags are told apart by their numbers, which start again. */
static bool begins_other_game(const Parser *parser, const char *line) {
    int number;
    const char *rest = line;
    if (scan_leading_number(&rest, &number))
        return number == 1 && parser->number > 1 && !parser->depth && pgn_begins(line);
    return pgn_is_tag(line) || sgf_begins(line) ||
           (starts_with(line, "Base") && gamestring_begins(line));
}

static bool continues_game(const Parser *parser) {
    return source_skip_spaces(parser->source) && !begins_other_game(parser, parser->source->at);
}

/* Whether a line is meant as part of the game, even if it cannot be read. */
static bool looks_like_moves(const Parser *parser, const char *line) {
    int number;
    size_t result = result_length(line);
    if (parser->depth || *line == '{' || (result && is_blank(line + result)))
        return true;
    scan_char(&line, '(');
    line = skip_spaces(line);
    return (scan_leading_number(&line, &number) && number == parser->number + 1) ||
           begins_with_move(line);
}

/* Where plies have no numbers, only a blank line sets a title off from them. */
static bool follows_bare_ply(const Parser *parser) {
    return !parser->number && parser->ply_line &&
           parser->source->line_number == parser->ply_line + 1;
}

/* Skips a title, if only such lines come before the next game. */
static bool skip_title(Parser *parser) {
    Source *source = parser->source;
    for (; parser->depth; parser->depth--)
        cursor_destroy(&current(parser)->cursor);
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
    return true;
}

/* A line that cannot be read, and is not like a ply, may be the title of the next game. It is tried
 * first all the same, which says what is wrong with it if no game follows. */
static bool read_line(Parser *parser) {
    Record *record = parser->record;
    bool moves = looks_like_moves(parser, parser->source->at);
    bool attached = follows_bare_ply(parser);
    int line_number = parser->source->line_number;
    int nodes = record->node_count;
    int number = parser->number;
    Set declared = record->declared;
    bool unfinished = record->unfinished;
    if (read_items(parser))
        return true;
    if (moves || record->node_count > nodes || parser->source->line_number > line_number ||
        (attached && !game_is_over(record->setup.game, current(parser)->cursor.state)))
        return false;
    parser->number = number;
    record->declared = declared;
    record->unfinished = unfinished;
    return skip_title(parser);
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
static void skip_rest_of_game(Parser *parser) {
    Source *source = parser->source;
    while (continues_game(parser)) {
        scan_leading_number(&source->at, &parser->number);
        const char *comment = is_remark(source->at) ? NULL : strchr(source->at, '{');
        source->at = comment ? comment : "";
        if (comment)
            read_comment_text(source, &parser->text, NULL);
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
