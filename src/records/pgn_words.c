#include "records/pgn_words.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/formats.h"
#include "records/likeness.h"
#include "records/result_words.h"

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
    scan_char(&line, '[');
    return untagged_dialect->scan_first_move(&line) &&
           (is_blank(line) || strchr(PGN_PLY_ENDS "]", *skip_spaces(line)) ||
            pgn_scan_number(&line));
}

bool pgn_is_remark(const char *text, SemicolonUse use) {
    int number;
    text = skip_spaces(text);
    size_t result = pgn_result_length(text);
    if (!*text || strchr("{;", *text) || (result && strchr("{;", *skip_spaces(text + result))) ||
        (use == SEMICOLON_PARTS && (*text == ')' || text[strcspn(text, " \t;")] != ' ')))
        return false;
    return ply_likeness(text) < (use == SEMICOLON_REMARKS ? PLAINLY_PLY : LIKE_PLY) &&
           !pgn_scan_leading_number(&text, &number);
}

size_t pgn_result_length(const char *text) {
    char word[16];
    Set winners;
    size_t length = 0;
    for (; text[length] && !is_space(text[length]) && !strchr("{;", text[length]); length++) {
        if (length + 1 == sizeof word)
            return 0;
        word[length] = text[length];
    }
    word[length] = '\0';
    const char *rest = word;
    bool is_score = result_scan_score(&rest, &winners) && !*rest;
    return is_score || untagged_dialect->parse_result(word, &winners) || same_text(word, "*")
               ? length
               : 0;
}
