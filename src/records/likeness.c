#include "records/likeness.h"

#include "core/scan.h"
#include "records/dialect.h"

#include <string.h>

enum { WORD_MAX = 32, JUDGED_BYTES = 240 };

static const char *const move_words[] = {"pass", "draw", "call", "done", "lift", "stop"};

bool is_nearly_word(const char *word, const char *wanted) {
    for (; *word && to_lower(*word) == to_lower(*wanted); word++)
        wanted++;
    if (!*word || !*wanted)
        return strlen(word) + strlen(wanted) <= 1;
    return same_text(word + 1, wanted) || same_text(word, wanted + 1) ||
           same_text(word + 1, wanted + 1) ||
           (to_lower(word[0]) == to_lower(wanted[1]) && to_lower(word[1]) == to_lower(wanted[0]) &&
            same_text(word + 2, wanted + 2));
}

static bool is_move_word(const char *word, bool nearly) {
    for (int i = 0; i < COUNT_OF(move_words); i++)
        if (nearly ? is_nearly_word(word, move_words[i]) : same_text(word, move_words[i]))
            return true;
    return false;
}

/* As in `555@0,0` and `d4-c4`. */
static bool names_cells(const char *word) {
    const char *at = strchr(word, '@');
    if (at)
        return strpbrk(at, "0123456789") && (strchr(at, ',') || strlen(at) <= sizeof "@-10");
    word += is_digit(*word);
    return is_letter(word[0]) && is_digit(word[1]) && word[2] == '-' && is_letter(word[3]) &&
           !is_letter(word[4]);
}

/* An actor, even with the space beside it left out, as in `p1draw` and `bagp1`. */
static bool holds_actor(const char *word) {
    return (to_lower(word[0]) == 'p' && is_digit(word[1])) || starts_with(word, "clock") ||
           (starts_with(word, "bag") && strpbrk(word + 3, "pPtT"));
}

/* A tile's six letters have no vowel among them. */
static bool is_prose(const char *word) {
    int letters = 0;
    bool voiced = false;
    for (; *word; word++) {
        bool foreign = (unsigned char)*word >= 0x80;
        letters += is_letter(*word) || foreign;
        voiced |= foreign || letter_index("aeiouy", *word) >= 0;
    }
    return letters >= 2 && voiced;
}

static WordKind kind_of(const char *word) {
    int actor;
    const char *rest = word;
    WordKind kind = names_cells(word) ? WORD_PLACE : untagged_dialect->kind_of_word(word);
    if (kind != WORD_PLACE && ((scan_actor(&rest, &actor) && !*rest) || holds_actor(word) ||
                               is_move_word(word + strspn(word, "1234"), false)))
        return WORD_KEYWORD;
    return kind == WORD_OTHER && is_prose(word) ? WORD_PROSE : kind;
}

typedef struct {
    int words;
    int counts[WORD_KINDS];
    WordKind first, second;
    bool nearly_move; /* its first word */
    bool cells;       /* a word such as `d4` or `0,-1` */
    bool versus;
} Tally;

static void count_word(Tally *tally, const char *word) {
    /* A ply's number, or a rule drawn across the page. */
    if (!word[strspn(word, "0123456789.:-=*_#~+$")])
        return;
    WordKind kind = kind_of(word);
    if (!tally->words) {
        tally->first = kind;
        tally->nearly_move = is_move_word(word, true);
    } else if (tally->words == 1) {
        tally->second = same_text(word, "table") ? WORD_KEYWORD : kind;
    }
    tally->words++;
    tally->counts[kind]++;
    tally->cells |= kind == WORD_OTHER && strpbrk(word, "0123456789") &&
                    (is_letter(*word) || strchr(word, ','));
    tally->versus |= is_word(word, "v") || is_word(word, "vs") || is_word(word, "vs.");
}

/* Reads up to the next semicolon. A `[` stays in a word that it does not begin, as in SGF's `P0[`.
 */
static Tally tally_words(const char **at, const char *end) {
    Tally tally = {0};
    char word[WORD_MAX];
    size_t length = 0;
    for (bool in_comment = false;;) {
        char c = (char)(*at < end ? *(*at)++ : '\0');
        in_comment = c == '{' || (in_comment && c != '}');
        if (c && !in_comment && !is_space(c) && !strchr(length ? ";()]}!?\"" : ";()[]}!?\"", c)) {
            word[length] = c;
            length += length + 1 < WORD_MAX;
            continue;
        }
        word[length] = '\0';
        count_word(&tally, word);
        length = 0;
        if (!c || (c == ';' && !in_comment))
            return tally;
    }
}

static Likeness judge(Tally tally) {
    int prose = tally.counts[WORD_PROSE];
    int places = tally.counts[WORD_PLACE];
    int pieces = tally.counts[WORD_PIECE];
    bool keyword_first = tally.first == WORD_KEYWORD;
    bool alone = tally.words == 1;
    if ((places && (prose < 2 || places + pieces > 2 * prose)) || (pieces && !prose) ||
        (keyword_first && tally.second == WORD_KEYWORD) ||
        (alone && (tally.first == WORD_LETTER || (keyword_first && tally.nearly_move))))
        return PLAINLY_PLY;
    if (tally.versus)
        return places ? MENTIONS_PLY : UNLIKE_PLY;
    if ((prose < 2 && (pieces || keyword_first || (tally.nearly_move && (alone || tally.cells)))) ||
        (tally.words <= 3 && tally.second == WORD_KEYWORD) || (tally.cells && !prose))
        return LIKE_PLY;
    return places || tally.first == WORD_PIECE ? MENTIONS_PLY : UNLIKE_PLY;
}

Likeness ply_likeness(const char *text) {
    Likeness most = UNLIKE_PLY;
    for (const char *end = text + strnlen(text, JUDGED_BYTES); text < end;) {
        Likeness likeness = judge(tally_words(&text, end));
        most = likeness > most ? likeness : most;
    }
    return most;
}
