/* Hive's PGN, as Mzinga and hivegame.com write it. A queen may open, pieces may enter in any order,
 * a forced pass may be left out, and play goes on through a repetition. */
#include "records/hive/dialect.h"

#include "core/scan.h"
#include "games/hive/gamestring.h"
#include "records/dialect.h"

static void loosen(State *state) {
    ((HiveState *)state)->repetition_draws = false;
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
    Ply pass = {cursor->plies % 2, HIVE_PASS};
    return follows_missing_pass(cursor, text) && cursor_play(cursor, pass, error) &&
           read_written_ply(cursor, text, ply, error);
}

static bool stops_drawn(const Setup *setup, const State *state) {
    return ((const HiveState *)state)->occurrences >= 3 &&
           same_text(setup_value(setup, HIVE_OPTION_REPETITION), "draw");
}

static bool begins_move(const char *text) {
    int piece;
    return hive_scan_piece(&text, HIVE_NO_COLOUR, &piece);
}

static bool scan_first_move(const char **at) {
    int piece;
    return hive_scan_piece(at, HIVE_NO_COLOUR, &piece) && hive_colour(piece) == HIVE_WHITE;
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
