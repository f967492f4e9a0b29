#include "games/hive/gamestring.h"

#include "core/scan.h"
#include "games/hive/hop.h"
#include "games/hive/notation.h"

#include <string.h>

/* By the set of winners. */
static const char *const result_names[] = {"InProgress", "WhiteWins", "BlackWins", "Draw"};
static const char *const result_scores[] = {"NotStarted", "1-0", "0-1", "1/2-1/2"};

const char *hive_result_name(Set winners, int plies) {
    return winners || plies ? result_names[winners] : "NotStarted";
}

bool hive_parse_result(const char *text, Set *winners) {
    for (int i = 0; i < COUNT_OF(result_names); i++) {
        if (is_word(text, result_names[i]) || is_word(text, result_scores[i])) {
            *winners = (Set)i;
            return true;
        }
    }
    return false;
}

bool hive_next_field(const char **at, char field[HIVE_FIELD_MAX]) {
    while (scan_char(at, ';'))
        continue;
    const char *start = skip_spaces(*at);
    size_t length = 0;
    for (*at = start; **at && **at != ';'; ++*at) {
        bool repeats_space = is_space(**at) && is_space((*at)[-1]);
        if (!repeats_space && length + 1 < HIVE_FIELD_MAX)
            field[length++] = **at;
    }
    field[length] = '\0';
    return *trim(field) != '\0';
}

static bool is_turn(const char *text) {
    int number;
    return (scan_word(&text, "White") || scan_word(&text, "Black")) && scan_char(&text, '[') &&
           scan_int(&text, &number) && scan_char(&text, ']') && is_blank(text);
}

static bool read_start(const char **at, HiveHeader *header, Error *error) {
    if (!hive_is_hop(*at)) {
        char field[HIVE_FIELD_MAX];
        hive_next_field(at, field);
        return hive_parse_type(field, &header->start.type, error);
    }
    Text hop = {0};
    text_add_bytes(&hop, *at, strcspn(*at, ";"));
    *at += strcspn(*at, ";");
    bool read = (!hop.failed || FAIL_NO_MEMORY(error)) &&
                hive_read_hop(text_string(&hop), &header->start, error) &&
                (hive_layout_is_usual(&header->start) ||
                 position_copy(header->position, text_string(&hop), error));
    text_destroy(&hop);
    return read;
}

bool hive_parse_header(const char *text, HiveHeader *header, Error *error) {
    char field[HIVE_FIELD_MAX];
    *header = (HiveHeader){0};
    if (!read_start(&text, header, error))
        return false;
    header->type = header->start.type;
    if (hive_next_field(&text, field) && !hive_parse_result(field, &header->winners))
        return FAIL(error, "bad-state",
                    "'%s' is not a game's state; write NotStarted, InProgress, Draw, WhiteWins or "
                    "BlackWins",
                    field);
    if (hive_next_field(&text, field) && !is_turn(field))
        return FAIL(error, "bad-turn", "'%s' is not a turn; write White[1], Black[1] and so on",
                    field);
    header->moves = text;
    return true;
}

static void format_turn(int plies, Text *out) {
    text_printf(out, ";%s[%d]", hive_game.seat_names[plies % 2], plies / 2 + 1);
}

void hive_format_position_header(const char *hop, Set winners, int plies, Text *out) {
    text_printf(out, "%s;%s", hop, result_names[winners]);
    format_turn(plies, out);
}

void hive_format_header(HiveType type, Set winners, int plies, Text *out) {
    char name[HIVE_TYPE_TEXT_MAX];
    hive_format_type(type, name);
    text_printf(out, "%s;%s", name, hive_result_name(winners, plies));
    format_turn(plies, out);
}
