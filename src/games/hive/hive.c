#include "games/hive/hive.h"

#include "games/hive/arrange.h"
#include "games/hive/generator.h"
#include "games/hive/hop.h"
#include "games/hive/json.h"
#include "games/hive/key.h"
#include "games/hive/notation.h"
#include "games/hive/repetition.h"
#include "games/hive/rules.h"
#include "games/hive/view.h"

#include <string.h>

void hive_state_init(HiveState *state, HiveType type, bool tournament, bool repetition_draws) {
    memset(state, 0, sizeof *state);
    hive_position_init(&state->position, type, tournament);
    state->type = type;
    state->repetition_draws = repetition_draws;
    state->occurrences = 1;
    state->past_rests[0] = HIVE_NO_REST;
}

Hex hive_place_of(const HiveState *state, int cell) {
    const HivePosition *position = &state->position;
    if (position->height[cell])
        return state->places[position->top[cell]];
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int piece = position->top[hive_neighbour(cell, direction)];
        if (piece != HIVE_NO_PIECE)
            return hex_step(state->places[piece], hex_opposite(direction));
    }
    return (Hex){0, 0};
}

int hive_cell_at(const HiveState *state, Hex place) {
    for (Set pieces = state->position.on_board; pieces;)
        if (hex_distance(state->places[set_take(&pieces)], place) <= 1)
            return hive_wrap_place(place);
    return -1;
}

static uint16_t mark_of(Hex white_queen) {
    return (uint16_t)(white_queen.q * 251 + white_queen.r);
}

/* How often a position has come, this time included. */
static int count_occurrences(const HiveState *state, const HivePosition *position, uint16_t mark) {
    int oldest = max_int(state->last_entry, position->plies - HIVE_HISTORY);
    int count = 1;
    for (int past = position->plies - 2; past >= oldest; past -= 2)
        count += state->past_keys[past % HIVE_HISTORY] == position->key &&
                 state->past_marks[past % HIVE_HISTORY] == mark &&
                 hive_rests_alike(position, state->past_rests[past % HIVE_HISTORY]);
    return count;
}

void hive_remember_position(HiveState *state) {
    const HivePosition *position = &state->position;
    uint16_t mark = mark_of(state->places[0]);
    state->occurrences = count_occurrences(state, position, mark);
    state->past_keys[position->plies % HIVE_HISTORY] = position->key;
    state->past_marks[position->plies % HIVE_HISTORY] = mark;
    state->past_rests[position->plies % HIVE_HISTORY] = hive_resting_cell(position);
}

bool hive_draws_by_repetition(const HiveState *state, HiveMove move) {
    int piece = hive_move_piece(move);
    bool enters = move != HIVE_PASS && !hive_is_placed(&state->position, piece);
    if (!state->repetition_draws || enters || state->position.plies - state->last_entry < 3)
        return false;
    HivePosition next = state->position;
    HiveUndo undo;
    hive_generator()->make(&next, move, &undo);
    Hex white_queen = piece == 0 ? hive_place_of(state, hive_move_cell(move)) : state->places[0];
    return count_occurrences(state, &next, mark_of(white_queen)) >= 3;
}

void hive_play(HiveState *state, HiveMove move) {
    if (move != HIVE_PASS) {
        int piece = hive_move_piece(move);
        state->places[piece] = hive_place_of(state, hive_move_cell(move));
        if (!hive_is_placed(&state->position, piece))
            state->last_entry = state->position.plies + 1;
    }
    HiveUndo undo;
    hive_generator()->make(&state->position, move, &undo);
    hive_remember_position(state);
}

Set hive_winners(const HiveState *state) {
    Set winners = 0;
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        if (hive_is_surrounded(&state->position, !colour))
            winners |= set_of(colour);
    return !winners && state->repetition_draws && state->occurrences >= 3 ? set_below(2) : winners;
}

bool hive_must_pass(const HivePosition *position) {
    HiveMoveSets sets;
    hive_generator()->generate(position, &sets);
    return !sets.count;
}

static bool check_type(const Setup *setup, const HiveLayout *layout, Error *error) {
    const char *given = setup_value(setup, HIVE_OPTION_TYPE);
    char name[HIVE_TYPE_TEXT_MAX];
    HiveType type;
    hive_format_type(layout->type, name);
    return hive_parse_type(given, &type, error) &&
           (type == layout->type ||
            FAIL(error, "position-type", "the position is of %s, but the game's type is %s", name,
                 given));
}

static bool start(State *state, const Setup *setup, Error *error) {
    HiveType type;
    int tournament;
    int no_repetition;
    if (!hive_parse_type(setup_value(setup, HIVE_OPTION_TYPE), &type, error) ||
        !setup_choice(setup, HIVE_OPTION_OPENING, &tournament, error) ||
        !setup_choice(setup, HIVE_OPTION_REPETITION, &no_repetition, error))
        return false;
    HiveLayout layout = {.type = type};
    if (*setup->position && !hive_read_hop(setup->position, &layout, error))
        return false;
    if (!check_type(setup, &layout, error))
        return false;
    hive_state_lay_out(state, &layout, tournament, !no_repetition);
    return true;
}

static bool read_position(Setup *setup, const char *text, Error *error) {
    HiveLayout layout;
    if (!hive_read_hop(text, &layout, error))
        return false;
    if (!*setup->values[HIVE_OPTION_TYPE])
        hive_format_type(layout.type, setup->values[HIVE_OPTION_TYPE]);
    return check_type(setup, &layout, error) &&
           position_copy(setup->position, hive_layout_is_usual(&layout) ? "" : text, error);
}

static void write_position(const State *state, PositionStyle style, Text *out) {
    hive_write_hop(state, style, out);
}

static void copy(State *to, const State *from) {
    HiveState *target = to;
    const HiveState *source = from;
    size_t past = (size_t)min_int(source->position.plies + 1, HIVE_HISTORY);
    memcpy(target, source, offsetof(HiveState, past_keys));
    memcpy(target->past_keys, source->past_keys, past * sizeof *source->past_keys);
    memcpy(target->past_marks, source->past_marks, past * sizeof *source->past_marks);
    memcpy(target->past_rests, source->past_rests, past * sizeof *source->past_rests);
}

static Turn turn(const State *state) {
    const HiveState *hive = state;
    return (Turn){.must = hive_winners(hive) ? 0 : set_of(hive_side_to_move(&hive->position))};
}

static void list_moves(const State *state, int actor, MoveList *list) {
    (void)actor;
    const HiveState *hive = state;
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_legal_moves(&hive->position, moves);
    for (int i = 0; i < count; i++)
        move_list_add(list, moves[i]);
}

static bool check(const State *state, Ply ply, Error *error) {
    const HiveState *hive = state;
    if (ply.move > HIVE_PASS)
        return FAIL(error, "bad-move", "that is not a move of this game");
    /* The generator allows a walk much sooner than the rules, which are there to say why not. */
    if (hive_is_placed(&hive->position, hive_move_piece((HiveMove)ply.move))) {
        HiveMoveSets sets;
        hive_generator()->generate(&hive->position, &sets);
        if (hive_sets_have(&sets, (HiveMove)ply.move))
            return true;
    }
    return hive_check(&hive->position, (HiveMove)ply.move, error);
}

static void report_position(const HiveState *hive, Report *report) {
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        if (hive_is_surrounded(&hive->position, colour))
            report_add(report, NO_SEAT, 0, "surrounded", "%s's queen is surrounded",
                       hive_game.seat_names[colour]);
    if (hive->repetition_draws && hive->occurrences == 2)
        report_add(report, NO_SEAT, 0, "repeated",
                   "this position has come twice; a third time is a draw");
    if (hive->repetition_draws && hive->occurrences > 2)
        report_add(report, NO_SEAT, 0, "repetition", "the same position has come three times");
}

static void apply(State *state, Ply ply, Report *report) {
    hive_play(state, (HiveMove)ply.move);
    if (report)
        report_position(state, report);
}

static void standings(const State *state, Standings *standings) {
    Set winners = hive_winners(state);
    standings->seats = 2;
    if (winners)
        standings_rank(standings, winners);
}

static bool parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    (void)actor;
    const HiveState *hive = state;
    HiveMove parsed;
    if (!hive_parse_move(&hive->position, NULL, text, &parsed, error))
        return false;
    *move = parsed;
    return true;
}

static void format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]) {
    const HiveState *hive = state;
    hive_format_move(&hive->position, (HiveMove)ply.move, text);
}

static const OptionSpec options[] = {
    [HIVE_OPTION_TYPE] = {"type", "Base", "Base, or Base+ and any of M, L, P",
                          "adds the mosquito, ladybug and pillbug"},
    [HIVE_OPTION_OPENING] = {"opening", "free", "free|tournament",
                             "tournament bars the queen on a first turn"},
    [HIVE_OPTION_REPETITION] = {"repetition", "draw", "draw|off",
                                "whether a position's third occurrence is a draw"},
};

static const char *const seat_names[] = {"White", "Black"};

const Game hive_game = {
    .name = "hive",
    .title = "Hive",
    .summary = "surround the other queen with your insects",
    .move_help = "Name a piece, then the one that it goes beside. The first move is just a piece.\n"
                 "    \\wQ  wQ/      wA1 -wQ   puts the first white ant west of the white queen\n"
                 "  -wQ  wQ  wQ-    wB1 bQ    climbs onto the black queen\n"
                 "    /wQ  wQ\\      pass      only when you have no move\n"
                 "Q queen, S spider, B beetle, G grasshopper, A ant;\n"
                 "M mosquito, L ladybug, P pillbug.\n",
    .seat_names = seat_names,
    .min_seats = 2,
    .max_seats = 2,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(HiveState),
    /* Other engines refuse a queen on the first turn. */
    .match_options = "opening=tournament",
    .match_random_plies = 4,
    .match_ply_limit = 300,
    .copy = copy,
    .start = start,
    .turn = turn,
    .list_moves = list_moves,
    .check = check,
    .apply = apply,
    .standings = standings,
    .position_key = hive_position_key,
    .parse_move = parse_move,
    .format_move = format_move,
    .describe = hive_describe,
    .write_view = hive_write_view,
    .write_move = hive_write_move,
    .read_position = read_position,
    .write_position = write_position,
    .arrange = hive_arrange,
};
