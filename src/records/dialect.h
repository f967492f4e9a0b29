/* How a game's PGN differs from ours, where other programs wrote it first. */
#pragma once

#include "records/cursor.h"

/* What a word may be in a ply, however mistyped. A LETTER is a piece only if it stands alone. */
typedef enum {
    WORD_OTHER,
    WORD_PROSE,
    WORD_KEYWORD,
    WORD_LETTER,
    WORD_PIECE,
    WORD_PLACE,
    WORD_KINDS
} WordKind;

typedef struct {
    const Game *game;

    /* Records come from many programs, so they are read under looser rules. `loose_options` are
     * those under which any of them can be played on. */
    void (*loosen)(State *first_state);
    const char *loose_options;

    /* Reads and checks a ply. It may first play others that the record leaves out. */
    bool (*read_ply)(Cursor *cursor, const char *text, Ply *ply, Error *error);

    /* Where the record names no type, fits the type to a ply that is about to be checked. */
    void (*fit_type)(Cursor *cursor, Ply ply);

    /* Whether a record that stops in this state is drawn by a rule that was loosened. */
    bool (*stops_drawn)(const Setup *setup, const State *state);

    /* Whether its first turns are ones that tournament rules forbid. */
    bool (*opens_loosely)(const Record *record);

    /* Whether a text begins like a move; and reads a game's first move, if it begins with one. */
    bool (*begins_move)(const char *text);
    bool (*scan_first_move)(const char **at);

    /* WORD_OTHER for one that is not like this game's notation. */
    WordKind (*kind_of_word)(const char *word);

    /* A result, which stands in the tag and again after the moves. */
    bool (*parse_result)(const char *text, Set *winners);
    const char *(*result_name)(Set winners, int plies);
    bool (*resembles_result)(const char *text);

    /* The option that the tag GameType holds, and its value as that tag has it. */
    const char *type_option;
    void (*format_type)(const Setup *setup, Text *out);

    /* The tags that are always written, between GameType and Result. NULL ends them. */
    const char *const *fixed_keys;
} Dialect;

/* The dialect of a game that has no Game tag. It is the only one. */
extern const Dialect *const untagged_dialect;

/* NULL for a game that is written our way. */
static inline const Dialect *dialect_of(const Record *record) {
    return record->setup.game == untagged_dialect->game ? untagged_dialect : NULL;
}
