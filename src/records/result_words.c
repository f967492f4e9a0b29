#include "records/result_words.h"

#include "core/scan.h"
#include "records/dialect.h"

#include <string.h>

enum { WORDS_MAX = 24, WHOLE_POINT = 2 };

typedef enum { FIRST, SECOND, WINS, LOSES, DRAWN, AGAINST, FILLER, MEANINGS } Meaning;

/* Only ASCII letters match in either case, so the others are listed in both. */
static const char *const vocabulary[MEANINGS] = {
    [FIRST] = "white blancas blanco blancs blanc weiß weiss Белые белые белых 백",
    [SECOND] = "black negras negro noirs noir schwarz Чёрные чёрные Черные черные чёрных черных 흑",
    [WINS] =
        "wins won win winner victory beats beat gana ganan ganó ganaron victoria gagne gagnent "
        "victoire gewinnt sieg Победа победа победили выиграли 승 승리",
    [LOSES] = "loses lost resigns resigned forfeits forfeited pierde pierden abandona abandonan "
              "perd perdent abandonne abandonnent verliert проиграли сдались 패 기권",
    [DRAWN] =
        "draw drawn tie tied tablas empate nulle remise remis unentschieden Ничья ничья 무승부",
    [AGAINST] = "to against over",
    [FILLER] = "the a game result is was has by on for in and ends ended time timeout resignation "
               "forfeit agreed agreement mutual threefold repetition las los les des de la partie "
               "partida",
};

static bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

static bool scan_exactly(const char **at, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (to_lower((*at)[i]) != to_lower(word[i]))
            return false;
    if (!length || is_word_character((*at)[length]))
        return false;
    *at += length;
    return true;
}

/* MEANINGS for a word that is not known. */
static Meaning scan_meaning(const char **at) {
    for (Meaning meaning = FIRST; meaning < MEANINGS; meaning++)
        for (const char *word = vocabulary[meaning]; *word;
             word = skip_spaces(word + strcspn(word, " ")))
            if (to_lower(*word) == to_lower(**at) && scan_exactly(at, word, strcspn(word, " ")))
                return meaning;
    return MEANINGS;
}

static int scan_any(const char **at, const char *const *texts) {
    const char *next = skip_spaces(*at);
    for (int i = 0; texts[i]; i++) {
        if (starts_with(next, texts[i])) {
            *at = next + strlen(texts[i]);
            return i;
        }
    }
    return -1;
}

/* In halves, or -1. */
static int scan_points(const char **at) {
    if (scan_any(at, (const char *[]){"1/2", "½", "0.5", "0,5", NULL}) >= 0)
        return 1;
    int points = scan_any(at, (const char *[]){"0", "1", NULL});
    return points < 0 ? -1 : points * WHOLE_POINT;
}

bool result_scan_score(const char **at, Set *winners) {
    const char *next = *at;
    int first = scan_points(&next);
    if (first < 0 || scan_any(&next, (const char *[]){"-", ":", "–", "—", "−", NULL}) < 0 ||
        first + scan_points(&next) != WHOLE_POINT || is_word_character(*next))
        return false;
    *winners = (Set)(first > 0) | (Set)(first < WHOLE_POINT) << 1;
    *at = next;
    return true;
}

/* The longest name wins, as one may begin another. Two players of one name are both given. */
static Set scan_player(const Record *record, const char **at) {
    Set seats = 0;
    const char *end = *at;
    for (int seat = 0; seat < record->setup.seats; seat++) {
        const char *name = record_tag(record, record_player_key(record, seat));
        const char *next = *at;
        if (!name || !starts_with(next, name) || !scan_exactly(&next, name, strlen(name)) ||
            next < end)
            continue;
        seats = (next == end ? seats : 0) | set_of(seat);
        end = next;
    }
    *at = end;
    return seats;
}

/* A result is read from left to right, and all that it says must agree. */
typedef struct {
    Set everyone;
    Set winners;
    Set subject;  /* named, and waiting for a verb */
    Meaning verb; /* waiting for a name; else FILLER */
    bool won;     /* the last verb was one of winning, so that a name after it is a loser's */
    bool sound;
} Sentence;

static void claim(Sentence *sentence, Set winners) {
    sentence->sound &= winners && (!sentence->winners || sentence->winners == winners);
    sentence->winners = winners;
}

static void join_verb(Sentence *sentence) {
    if (!sentence->subject || sentence->verb == FILLER)
        return;
    sentence->won = sentence->verb == WINS;
    sentence->sound &= sentence->won || set_size(sentence->everyone) == 2;
    claim(sentence, sentence->won ? sentence->subject : sentence->everyone & ~sentence->subject);
    sentence->subject = 0;
    sentence->verb = FILLER;
}

static void take_meaning(Sentence *sentence, Meaning meaning, bool has_colours) {
    if (meaning == FIRST || meaning == SECOND) {
        sentence->sound &= has_colours && !sentence->subject;
        sentence->subject = set_of(meaning == SECOND);
    } else if (meaning == WINS || meaning == LOSES) {
        sentence->sound &= sentence->verb == FILLER;
        sentence->verb = meaning;
    } else if (meaning == DRAWN) {
        claim(sentence, sentence->everyone);
    } else {
        sentence->sound &= meaning == FILLER || (meaning == AGAINST && sentence->winners);
    }
}

/* True if the word was a side's name. */
static bool take_word(Sentence *sentence, const Record *record, const char **at) {
    Set seats;
    int actor;
    if (result_scan_score(at, &seats)) {
        sentence->sound &= record->setup.seats == 2;
        claim(sentence, seats);
        return false;
    }
    if (scan_actor(at, &actor)) {
        sentence->sound &= set_has(sentence->everyone, actor);
        sentence->subject |= set_of(actor);
        return true;
    }
    if ((seats = scan_player(record, at))) {
        sentence->sound &= set_size(seats) == 1 && !sentence->subject;
        sentence->subject = seats;
        return true;
    }
    Meaning meaning = scan_meaning(at);
    take_meaning(sentence, meaning, record->setup.game->seat_names != NULL);
    return meaning == FIRST || meaning == SECOND;
}

static const char *skip_punctuation(const char *at) {
    return at + strspn(at, " \t.,:!()-");
}

bool result_scan_words(const Record *record, const char **at, bool name_will_do, Set *winners) {
    Sentence sentence = {set_below(record->setup.seats), .verb = FILLER, .sound = true};
    const char *next = skip_spaces(*at);
    for (int words = 0; *next && !strchr("{;", *next); next = skip_punctuation(next)) {
        name_will_do &= take_word(&sentence, record, &next);
        join_verb(&sentence);
        if (!sentence.sound || ++words > WORDS_MAX)
            return false;
    }
    if (name_will_do)
        claim(&sentence, sentence.subject);
    Set expected = sentence.won ? sentence.everyone & ~sentence.winners : sentence.winners;
    if (!sentence.winners || sentence.verb != FILLER ||
        (sentence.subject && sentence.subject != expected))
        return false;
    *winners = sentence.winners;
    *at = next;
    return true;
}

/* As `1-O`, `2-0` and `½`; a date is longer. */
static bool resembles_score(const char *text) {
    size_t length = strspn(text, "0123456789Ool/.,:- ½–");
    return length < strlen("2024-04-18") && !text[length] &&
           (strstr(text, "½") || (strpbrk(text, "012") && strpbrk(text + 1, "-–:/")));
}

static bool is_colour_alone(const char *text) {
    Meaning meaning = scan_meaning(&text);
    return (meaning == FIRST || meaning == SECOND) && !*skip_punctuation(text);
}

bool result_is_mentioned(const char *text) {
    Set winners;
    if (resembles_score(text) || is_colour_alone(text) || contains_text(text, "surrounded"))
        return true;
    for (const char *at = text; *at && at < text + MESSAGE_TEXT_MAX; at++) {
        const char *word = at;
        if (!is_word_character(*at) || (at > text && is_word_character(at[-1])))
            continue;
        bool in_number = at > text && strchr("-.:/", at[-1]);
        Meaning meaning = scan_meaning(&word);
        bool compound = *word == '-' && is_letter(word[1]);
        if (((meaning == WINS || meaning == LOSES || meaning == DRAWN) && !compound) ||
            (!in_number && result_scan_score(&word, &winners)) ||
            untagged_dialect->resembles_result(at))
            return true;
    }
    return false;
}
