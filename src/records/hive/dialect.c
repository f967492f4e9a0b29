/* Hive's PGN, as Mzinga and hivegame.com write it. A queen may open, pieces may enter in any order,
 * a forced pass may be left out, and play goes on through a repetition. */
#include "records/hive/dialect.h"

#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "records/dialect.h"
#include "records/likeness.h"

#include <stdio.h>
#include <string.h>

static void loosen(State *state) {
    ((HiveState *)state)->repetition_draws = false;
}

static void add_to_hands(HivePosition *position, HiveType kinds) {
    for (Set rest = kinds; rest;)
        position->in_hand |= (uint32_t)hive_pieces_like((HiveKind)set_take(&rest));
}

/* A pass that one more piece in hand would have made illegal shows that there are no more. */
static bool proves_type(const HiveState *state) {
    HivePosition position = state->position;
    add_to_hands(&position,
                 (HiveType)(set_below(HIVE_KINDS) & ~set_below(HIVE_MOSQUITO) & ~(Set)state->type));
    return !hive_must_pass(&position);
}

/* A variation may have brought a piece in since this state was last looked at. */
static void fit_type(Cursor *cursor, Ply ply) {
    Record *record = cursor->record;
    HiveState *state = cursor->state;
    if (record->type_origin == TYPE_GIVEN)
        return;
    HiveType type = record_hive_type(&record->setup);
    if (record->type_origin == TYPE_GROWING && ply.move != HIVE_PASS) {
        HiveKind kind = hive_kind(hive_move_piece((HiveMove)ply.move));
        type |= (HiveType)(kind >= HIVE_MOSQUITO ? set_of((int)kind) : 0);
        hive_format_type(type, record->setup.values[HIVE_OPTION_TYPE]);
    }
    add_to_hands(&state->position, (HiveType)(type & ~state->type));
    state->type = type;
    if (ply.move == HIVE_PASS && proves_type(state))
        record->type_origin = TYPE_SETTLED;
}

static bool read_written_ply(Cursor *cursor, const char *text, Ply *ply, Error *error) {
    const HiveState *state = cursor->state;
    HiveMove move = HIVE_PASS;
    ply->actor = hive_side_to_move(&state->position);
    scan_actor(&text, &ply->actor);
    if (!hive_winners(state) &&
        !hive_parse_move(&state->position, cursor_hive_names(cursor), text, &move, error))
        return false;
    ply->move = move;
    fit_type(cursor, *ply);
    return game_check(&hive_game, state, *ply, error);
}

/* Whether a ply that was refused is the legal reply to a forced pass. */
static bool follows_missing_pass(const Cursor *cursor, const char *text) {
    const HiveState *state = cursor->state;
    Cursor after;
    Ply ply;
    if (hive_winners(state) || !hive_must_pass(&state->position) ||
        !cursor_copy(&after, cursor, NULL))
        return false;
    hive_play(after.state, HIVE_PASS);
    bool legal = read_written_ply(&after, text, &ply, NULL);
    cursor_destroy(&after);
    return legal;
}

static bool read_ply(Cursor *cursor, const char *text, Ply *ply, Error *error) {
    if (read_written_ply(cursor, text, ply, error))
        return true;
    Ply pass = {hive_side_to_move(&((const HiveState *)cursor->state)->position), HIVE_PASS};
    return follows_missing_pass(cursor, text) && cursor_play(cursor, pass, error) &&
           read_written_ply(cursor, text, ply, error);
}

static bool stops_drawn(const Setup *setup, const State *state) {
    return ((const HiveState *)state)->occurrences >= 3 &&
           same_text(setup_value(setup, HIVE_OPTION_REPETITION), "draw");
}

static bool opens_loosely(const Record *record) {
    int node = RECORD_ROOT;
    for (int ply = 0; ply < 2 && !*record->setup.position && (node = record->nodes[node].next);
         ply++)
        if (hive_kind(hive_move_piece((HiveMove)record->nodes[node].ply.move)) == HIVE_QUEEN)
            return true;
    return false;
}

static bool begins_move(const char *text) {
    int piece;
    return hive_scan_piece(&text, HIVE_NO_COLOUR, &piece);
}

static bool scan_first_move(const char **at) {
    int piece;
    return hive_scan_piece(at, HIVE_NO_COLOUR, &piece) && hive_colour(piece) == HIVE_WHITE;
}

static const char bugs[] = "QSBGAMLP";

/* `wA1`, and also `wA`, `A1` and `wX1`; but not the words `be`, `was` or `WWW`. */
static WordKind kind_of_name(const char *name, size_t length) {
    size_t letters = length - (length && is_digit(name[length - 1]));
    bool numbered = letters < length;
    if (letters == 1 && letter_index(bugs, *name) >= 0)
        return WORD_LETTER;
    if (letters != 2 || !is_letter(name[0]) || !is_letter(name[1]))
        return WORD_OTHER;
    bool coloured = letter_index("wb", name[0]) >= 0;
    bool bug = letter_index(bugs, name[1]) >= 0;
    bool cased = name[0] == to_lower(name[0]) && name[1] != to_lower(name[1]);
    return (coloured && bug) || ((coloured || bug) && (numbered || cased)) ? WORD_PIECE
                                                                           : WORD_OTHER;
}

/* Whether a word holds a piece as programs spell it, as `bB1wP` does. */
static bool holds_piece(const char *word) {
    for (const char *at = word; (at = strpbrk(at, "wb")); at++)
        if (at[1] && strchr(bugs, at[1]))
            return true;
    return false;
}

static WordKind kind_of_word(const char *word) {
    static const char marks[] = "-/\\|";
    if (starts_with(word, "P0[") || starts_with(word, "P1["))
        return WORD_PLACE;
    word += strspn(word, "0123456789.:");
    size_t length = strlen(word);
    if (holds_piece(word) && length <= sizeof "wA1-bA1")
        return strpbrk(word, marks) ? WORD_PLACE : WORD_PIECE;
    bool marked = length > 1 && (strchr(marks, *word) || strchr(marks, word[length - 1]));
    const char *name = word + strspn(word, marks);
    WordKind kind = kind_of_name(name, strcspn(name, marked ? marks : ".,"));
    return marked && (kind != WORD_OTHER || (strpbrk(name, bugs) && strpbrk(name, "123")))
               ? WORD_PLACE
               : kind;
}

static bool resembles_result(const char *text) {
    char word[sizeof "WhiteWins" + 2];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(text, " \t.,;\""), text);
    return is_nearly_word(word, "WhiteWins") || is_nearly_word(word, "BlackWins");
}

HiveType record_hive_type(const Setup *setup) {
    HiveType type = 0;
    hive_parse_type(setup_value(setup, HIVE_OPTION_TYPE), &type, NULL);
    return type;
}

static void format_type(const Setup *setup, Text *out) {
    char type[HIVE_TYPE_TEXT_MAX];
    hive_format_type(record_hive_type(setup), type);
    text_add(out, type);
}

static const char *const fixed_keys[] = {"Date", "Event", "Site", "Round", "White", "Black", NULL};

static const Dialect dialect = {
    .game = &hive_game,
    .loosen = loosen,
    .loose_options = "repetition=off",
    .read_ply = read_ply,
    .fit_type = fit_type,
    .kind_of_word = kind_of_word,
    .resembles_result = resembles_result,
    .opens_loosely = opens_loosely,
    .stops_drawn = stops_drawn,
    .begins_move = begins_move,
    .scan_first_move = scan_first_move,
    .parse_result = hive_parse_result,
    .result_name = hive_result_name,
    .type_option = "type",
    .format_type = format_type,
    .fixed_keys = fixed_keys,
};

const Dialect *const untagged_dialect = &dialect;
