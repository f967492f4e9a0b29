#include "records/hive/sgf_actions.h"

#include "core/scan.h"
#include "games/hive/rules.h"
#include "records/formats.h"
#include "records/likeness.h"

#include <string.h>

enum { TOKEN_MAX = 24, GRID_MAX = 1000000, OLD_GRID = 26 };

typedef enum {
    VERB_NONE,
    VERB_DROP,
    VERB_MOVE,
    VERB_SIMPLE,
    VERB_CANCEL,
    VERB_UNDO,
    VERB_TIME,
    VERB_SWAP,
    VERB_COLOUR,
    VERB_EDIT,
    VERB_START
} VerbKind;

typedef struct {
    const char *name;
    VerbKind kind;
    PendingKind pending;
    bool confirms;
} Verb;

static const Verb verbs[] = {
    {"Done", VERB_NONE, PENDING_NONE, true},
    {"Pick", VERB_NONE, PENDING_NONE, false},
    {"Pickb", VERB_NONE, PENDING_NONE, false},
    {"Dropb", VERB_DROP, PENDING_DROP, false},
    {"Pdropb", VERB_DROP, PENDING_DROP, false},
    {"Move", VERB_MOVE, PENDING_DROP, false},
    {"PMove", VERB_MOVE, PENDING_DROP, false},
    {"MoveDone", VERB_MOVE, PENDING_DROP, true},
    {"PMoveDone", VERB_MOVE, PENDING_DROP, true},
    {"Pass", VERB_SIMPLE, PENDING_PASS, false},
    {"PassDone", VERB_SIMPLE, PENDING_PASS, true},
    {"Resign", VERB_SIMPLE, PENDING_RESIGN, false},
    {"AcceptDraw", VERB_SIMPLE, PENDING_DRAW, false},
    {"OfferDraw", VERB_SIMPLE, PENDING_TALK, false},
    {"DeclineDraw", VERB_SIMPLE, PENDING_TALK, false},
    {"Drop", VERB_CANCEL, PENDING_NONE, false},
    {"Reset", VERB_CANCEL, PENDING_NONE, false},
    {"Undo", VERB_UNDO, PENDING_NONE, false},
    {"WinOnTime", VERB_TIME, PENDING_NONE, false},
    {"Swap", VERB_SWAP, PENDING_NONE, false},
    {"PlayWhite", VERB_COLOUR, PENDING_NONE, false},
    {"PlayBlack", VERB_COLOUR, PENDING_NONE, false},
    {"Edit", VERB_EDIT, PENDING_NONE, false},
    {"Start", VERB_START, PENDING_NONE, false},
};

static HiveState *state_of(const SgfPlay *play) {
    return play->cursor.state;
}

static int colour_of(const SgfPlay *play, int seat) {
    return seat != play->white_seat;
}

static bool refuse(const SgfPlay *play, const Pending *action, ReadError *error) {
    return read_error_place(error, action->line, play->cursor.plies + 1, action->text);
}

/* `1A` is the column left of `A`, and `1Z` the one right of `Z`. */
static bool parse_column(const char *text, int *column) {
    int beyond = 0;
    if (is_digit(*text) && (!scan_int(&text, &beyond) || beyond > GRID_MAX))
        return false;
    char letter = to_lower(*text);
    *column = letter - 'a' + (letter == 'a' ? -beyond : beyond);
    return is_letter(letter) && !text[1] && (!beyond || letter == 'a' || letter == 'z');
}

/* The place that follows the row is often just a dot, so only the column and row are read. */
static bool parse_drop(const char *text, bool names_colour, int colour, Pending *drop) {
    char column_text[TOKEN_MAX];
    char row_text[TOKEN_MAX];
    int column;
    int row;
    if (names_colour && scan_word(&text, "W"))
        colour = HIVE_WHITE;
    else if (names_colour && scan_word(&text, "B"))
        colour = HIVE_BLACK;
    if (!hive_scan_piece(&text, colour, &drop->piece) ||
        !scan_token(&text, column_text, TOKEN_MAX) || !scan_token(&text, row_text, TOKEN_MAX) ||
        !parse_column(column_text, &column) || !is_int(row_text, -GRID_MAX, GRID_MAX, &row))
        return false;
    drop->place = (Hex){column, -row};
    drop->may_wrap = column >= 0 && column < OLD_GRID && row >= 0 && row <= OLD_GRID;
    return true;
}

static bool seems_to_move(const char *arguments) {
    Pending drop;
    return parse_drop(arguments, true, HIVE_WHITE, &drop);
}

static bool refuse_slip(const char *name, const char *verb, Error *error) {
    return FAIL(error, "misspelt-action", "'%s' is not an action; it may be a slip for %s", name,
                verb);
}

static bool pass_if_forced(SgfPlay *play, Error *error) {
    const HiveState *state = state_of(play);
    if (hive_winners(state) || !hive_must_pass(&state->position))
        return true;
    return cursor_play(&play->cursor, (Ply){hive_side_to_move(&state->position), HIVE_PASS}, error);
}

/* Some clients leave a forced pass out, so the next seat seems to move twice. */
static bool take_turn(SgfPlay *play, int colour, Error *error) {
    return colour == hive_side_to_move(&state_of(play)->position) || pass_if_forced(play, error);
}

static int nearest_turn(int coordinate, int beside) {
    int ahead = ((coordinate - beside) % OLD_GRID + OLD_GRID) % OLD_GRID;
    return beside + (ahead > OLD_GRID / 2 ? ahead - OLD_GRID : ahead);
}

/* Older boards wrap round, so a place that is far from the hive may touch it from the other side.
 */
static Hex unwrap(const HiveState *state, Hex place) {
    for (Set pieces = hive_cell_at(state, place) < 0 ? state->position.on_board : 0; pieces;) {
        Hex beside = state->places[set_take(&pieces)];
        Hex near = {nearest_turn(place.q, beside.q), nearest_turn(place.r, beside.r)};
        if (hex_distance(near, beside) <= 1)
            return near;
    }
    return place;
}

static bool confirm_drop(SgfPlay *play, const Pending *drop, Error *error) {
    HiveState *state = state_of(play);
    const HivePosition *position = &state->position;
    if (!position->plies)
        play->first_place = drop->place;
    Hex place = {drop->place.q - play->first_place.q, drop->place.r - play->first_place.r};
    if (drop->may_wrap)
        place = unwrap(state, place);
    int piece = hive_names_resolve(cursor_hive_names(&play->cursor), position, drop->piece);
    bool placed = hive_is_placed(position, piece);
    if (placed && hex_equal(state->places[piece], place))
        return true;
    /* Where colours may be swapped, whoever brings a piece in is playing its colour. */
    if (play->may_swap && !placed)
        play->white_seat = drop->seat ^ hive_colour(piece);
    int colour = colour_of(play, drop->seat);
    int cell = position->plies ? hive_cell_at(state, place) : HIVE_FIRST_CELL;
    if (!take_turn(play, colour, error))
        return false;
    if (cell < 0) {
        hive_refuse_detached(error);
        return false;
    }
    return cursor_play(&play->cursor, (Ply){colour, hive_move(piece, cell)}, error);
}

static void end_game(SgfPlay *play, Set winners, const char *termination) {
    if (play->winners)
        return;
    play->winners = winners;
    play->termination = termination;
}

void sgf_finish(SgfPlay *play) {
    if (play->pending.kind == PENDING_RESIGN)
        end_game(play, set_of(!colour_of(play, play->pending.seat)), "resignation");
    if (play->pending.kind == PENDING_DRAW)
        end_game(play, set_below(2), "agreement");
}

static bool confirm_pending(SgfPlay *play, int seat, Error *error) {
    const HiveState *state = state_of(play);
    switch (play->pending.kind) {
    case PENDING_DROP:
        return confirm_drop(play, &play->pending, error);
    case PENDING_PASS:
        /* Damaged files pass once more after the end. */
        return hive_winners(state) ||
               cursor_play(&play->cursor, (Ply){colour_of(play, play->pending.seat), HIVE_PASS},
                           error);
    case PENDING_NONE:
        return play->winners || colour_of(play, seat) != hive_side_to_move(&state->position) ||
               pass_if_forced(play, error);
    default:
        sgf_finish(play);
        return true;
    }
}

static bool prepare_drop(SgfPlay *play, const Verb *verb, const char *arguments, Pending *action,
                         Error *error) {
    if (play->editing)
        return FAIL(error, "edited-position",
                    "the position was edited by hand, so this is no longer a played game");
    int colour = play->may_swap ? play->cursor.plies % 2 : colour_of(play, action->seat);
    if (!parse_drop(arguments, verb->kind == VERB_MOVE, colour, action))
        return FAIL(error, "unreadable-action",
                    "%s takes a piece, a column and a row, as in wS1 M 12", verb->name);
    play->pending = *action;
    return true;
}

static bool obey(SgfPlay *play, const Verb *verb, const char *arguments, Pending *action,
                 Error *error) {
    action->kind = verb->pending;
    switch (verb->kind) {
    case VERB_DROP:
    case VERB_MOVE:
        return prepare_drop(play, verb, arguments, action, error);
    case VERB_UNDO:
        if (play->pending.kind == PENDING_NONE)
            return FAIL(error, "unsupported-undo",
                        "this file takes back a confirmed move with Undo, which cannot be read");
        play->pending = *action;
        break;
    case VERB_CANCEL:
        if (seems_to_move(arguments))
            return refuse_slip(action->text, "Dropb", error);
        play->pending = *action;
        break;
    case VERB_SIMPLE:
        play->pending = *action;
        break;
    case VERB_TIME:
        end_game(play, set_of(colour_of(play, action->seat)), "time");
        break;
    case VERB_SWAP:
    case VERB_COLOUR:
        play->white_seat ^= verb->kind == VERB_SWAP;
        play->may_swap = true;
        break;
    case VERB_EDIT:
    case VERB_START:
        play->editing = verb->kind == VERB_EDIT;
        break;
    case VERB_NONE:
        break;
    }
    return true;
}

static const Verb *scan_verb(const char **at) {
    const char *word = skip_spaces(*at);
    /* Each key of each node comes here, and P0, P1 and TM are most of them. */
    if (!is_letter(word[0]) || !is_letter(word[1]) || !is_letter(word[2]))
        return NULL;
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++)
        if (to_lower(*word) == to_lower(*verb->name) && scan_word(at, verb->name))
            return verb;
    return NULL;
}

bool sgf_is_action(const char *text) {
    int index;
    scan_int(&text, &index);
    return scan_verb(&text);
}

/* An unknown verb is skipped, unless it seems to move a piece or to be a slip for one that we know.
 */
static bool skip_unknown(const char *action, Error *error) {
    char name[TOKEN_MAX];
    bool moves = seems_to_move(action);
    scan_token(&action, name, sizeof name);
    if (moves || seems_to_move(action) || ply_likeness(action) == PLAINLY_PLY)
        return FAIL(error, "unknown-action",
                    "'%s' moves a piece, but is not an action that we know", name);
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++)
        if (is_nearly_word(name, verb->name))
            return refuse_slip(name, verb->name, error);
    return true;
}

bool sgf_act(SgfPlay *play, int seat, const char *action, int line, ReadError *error) {
    int index;
    scan_int(&action, &index);
    Pending now = {.seat = seat, .line = line};
    copy_printable(now.text, sizeof now.text, skip_spaces(action));
    trim(now.text);
    const Verb *verb = scan_verb(&action);
    if (!verb)
        return skip_unknown(action, &error->why) || refuse(play, &now, error);
    if (!obey(play, verb, action, &now, &error->why))
        return refuse(play, &now, error);
    if (!verb->confirms)
        return true;
    if (!confirm_pending(play, seat, &error->why))
        return refuse(play, play->pending.kind == PENDING_NONE ? &now : &play->pending, error);
    play->pending.kind = PENDING_NONE;
    return true;
}
