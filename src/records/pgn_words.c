#include "records/pgn_words.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"

#include <stdio.h>
#include <string.h>

bool pgn_scan_number(const char **at) {
    const char *next = skip_spaces(*at);
    int number;
    if (!is_digit(*next) || !scan_int(&next, &number) || !scan_char(&next, '.'))
        return false;
    while (*next == '.')
        next++;
    *at = next;
    return true;
}

bool pgn_begins_with_move(const char *text) {
    int found;
    return scan_actor(&text, &found) || scan_word(&text, "pass") ||
           untagged_dialect->begins_move(text);
}

bool pgn_scan_leading_number(const char **at, int *number) {
    const char *next = *at;
    int found;
    if (!is_digit(*next) || !scan_int(&next, &found))
        return false;
    if (!pgn_scan_number(at)) {
        if (!scan_char(&next, ')'))
            scan_char(&next, ':');
        if (!pgn_begins_with_move(next))
            return false;
        *at = next;
    }
    *number = found;
    return true;
}

/* A game without tags is known by its first move. */
bool pgn_begins(const char *line) {
    int number;
    if (pgn_is_tag(line))
        return true;
    pgn_scan_leading_number(&line, &number);
    return untagged_dialect->scan_first_move(&line) &&
           (is_blank(line) || strchr("{(;!?$", *skip_spaces(line)) || pgn_scan_number(&line));
}

/* The `}` that ends a comment on this line, or NULL. Braces inside one are text, as in Mzinga. */
static const char *comment_end(const char *text) {
    const char *end = strchr(text, '}');
    while (end) {
        const char *brace = strpbrk(end + 1, "{}");
        if (!brace || *brace == '{')
            break;
        end = brace;
    }
    return end;
}

bool pgn_read_comment(Source *source, Text *text, Error *error) {
    text_clear(text);
    for (source->at++;;) {
        const char *end = comment_end(source->at);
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

size_t pgn_result_length(const char *text) {
    char word[16];
    Set winners;
    size_t length = 0;
    for (; text[length] && !is_space(text[length]) && text[length] != '{'; length++) {
        if (length + 1 == sizeof word)
            return 0;
        word[length] = text[length];
    }
    word[length] = '\0';
    return untagged_dialect->parse_result(word, &winners) || same_text(word, "*") ? length : 0;
}

/* The codes with which a game's notation gives up on a text, before any rule is asked. */
static bool is_misspelt(const Error *error) {
    return starts_with(error->code, "unreadable-") || same_text(error->code, "bad-place");
}

bool pgn_is_spelt_as_ply(const Game *game, const State *state, const char *text) {
    char ply[WRITTEN_MOVE_MAX];
    int actor = 0;
    Move move;
    Error error;
    scan_actor(&text, &actor);
    snprintf(ply, sizeof ply, "%.*s", (int)strcspn(text, PGN_PLY_ENDS), text);
    return game->parse_move(state, actor, trim(ply), &move, &error) || !is_misspelt(&error);
}
