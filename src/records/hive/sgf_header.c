#include "records/hive/sgf_header.h"

#include "core/scan.h"
#include "games/hive/hive.h"
#include "games/hive/notation.h"
#include "records/dialect.h"
#include "records/result.h"
#include "records/result_words.h"

#include <string.h>

static const char result_key[] = "SgfResult";
static const char *const rating_keys[] = {"WhiteElo", "BlackElo"};

static bool take_variant(Record *record, const char *value, Error *error) {
    char name[40];
    scan_token(&value, name, sizeof name);
    const char *letters = same_text(name, "hive-pielm") ? "plm"
                          : same_text(name, "hive")     ? ""
                          : starts_with(name, "hive-")  ? name + 5
                                                        : "?";
    if (same_text(name, "hive-ultimate"))
        return FAIL(error, "hive-ultimate",
                    "hive-ultimate is a free set-up with any pieces, and not a game of Hive that "
                    "we can replay");
    HiveType type = 0;
    for (; *letters; letters++) {
        int index = letter_index("mlp", *letters);
        if (index < 0)
            return FAIL(error, "unknown-variant", "'%s' is not a kind of Hive that we know", name);
        type |= (HiveType)set_of(HIVE_MOSQUITO + index);
    }
    hive_format_type(type, record->setup.values[HIVE_OPTION_TYPE]);
    record->type_origin = TYPE_GIVEN;
    return true;
}

bool sgf_take_header(Record *record, const char *key, const char *value, Error *error) {
    if (same_text(key, "GM"))
        return is_word(value, "27") || is_word(value, "hive") ||
               FAIL(error, "not-hive", "GM[%s] is another game; Hive is GM[27]", value);
    if (same_text(key, "SU"))
        return take_variant(record, value, error);
    if (same_text(key, "DT"))
        return record_set_date(record, value, error);
    if (same_text(key, "GN") && *value)
        return record_set_tag(record, "SgfName", value, error);
    return !same_text(key, "RE") || record_set_tag(record, result_key, value, error);
}

bool sgf_take_player(Record *record, int seat, const char *value, Error *error) {
    if (scan_word(&value, "ranking"))
        return record_set_tag(record, rating_keys[seat], skip_spaces(value), error);
    if (!scan_word(&value, "id"))
        return true;
    bool quoted = scan_char(&value, '"');
    value = skip_spaces(value);
    size_t length = strlen(value);
    Text name = {0};
    text_add_bytes(&name, value, length - (quoted && length && value[length - 1] == '"'));
    bool kept = record_set_tag(record, record_player_key(record, seat), text_string(&name), error);
    text_destroy(&name);
    return kept;
}

static bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/* The length of a word if the sentence has it, with no more of a name on either side; else 0. */
static size_t mention_length(const char *sentence, const char *word) {
    enum { SENTENCE_MAX = 400 };
    size_t length = word && strlen(sentence) < SENTENCE_MAX ? strlen(word) : 0;
    for (const char *at = sentence; length && *at; at++)
        if (starts_with(at, word) && (at == sentence || !is_name_character(at[-1])) &&
            !is_name_character(at[length]))
            return length;
    return 0;
}

static bool mentions_any(const char *sentence, const char *const *words) {
    for (; *words; words++)
        if (mention_length(sentence, *words))
            return true;
    return false;
}

/* The sentence is in the player's language. Whole phrases come before names, as a player may be
 * called "draw"; and names come before single words, for the same reason. */
static Set winners_by_sentence(const Record *record, const char *sentence) {
    static const char *const draw_phrases[] = {"is a draw", "est nulle", "en empate",
                                               "is remise", "游戏平局",  NULL};
    static const char *const draw_words[] = {
        "draw",   "nulle",    "empate",   "remise",   "remis", "unentschieden",
        "patta",  "pareggio", "oavgjort", "uavgjort", "Ничья", "ничья",
        "вничью", "平局",     "引き分け", "무승부",   NULL};
    if (mentions_any(sentence, draw_phrases))
        return set_below(2);
    Set winners;
    const char *rest = sentence;
    if (result_scan_words(record, &rest, false, &winners) && is_blank(rest))
        return winners;
    if (untagged_dialect->parse_result(sentence, &winners))
        return winners;
    /* SGF's own form, as in W+Resign. */
    if (letter_index("wb", *sentence) >= 0 && sentence[1] == '+')
        return set_of(letter_index("wb", *sentence));
    size_t white =
        mention_length(sentence, record_tag(record, record_player_key(record, HIVE_WHITE)));
    size_t black =
        mention_length(sentence, record_tag(record, record_player_key(record, HIVE_BLACK)));
    /* One name may be a part of the other; but two names do not say whose the game is. */
    if (white && black &&
        !contains_text(record_tag(record, record_player_key(record, black > white)),
                       record_tag(record, record_player_key(record, black <= white))))
        return 0;
    if (white || black)
        return white == black ? 0 : set_of(black > white);
    return mentions_any(sentence, draw_words) ? set_below(2) : 0;
}

static bool exchange_tags(Record *record, const char *const keys[2], Error *error) {
    Text values[2] = {{0}};
    for (int side = 0; side < 2; side++) {
        const char *value = record_tag(record, keys[side]);
        text_add(&values[side], value ? value : "");
        record_remove_tag(record, keys[side]);
    }
    bool kept = true;
    for (int side = 0; side < 2; side++) {
        kept = kept && (!values[side].length ||
                        record_set_tag(record, keys[!side], values[side].chars, error));
        text_destroy(&values[side]);
    }
    return kept;
}

bool sgf_settle_header(Record *record, bool swapped, int result_line, Error *error) {
    if (swapped && !(exchange_tags(record, hive_game.seat_names, error) &&
                     exchange_tags(record, rating_keys, error)))
        return false;
    const char *sentence = record_tag(record, result_key);
    if (record->declared || !sentence || !*sentence)
        return true;
    record->declared = winners_by_sentence(record, sentence);
    if (record->declared)
        return true;
    if (!record_conclude(record, error))
        return false;
    if (!standings_winners(&record->standings))
        result_warn_unread(record, sentence, result_line);
    return true;
}
