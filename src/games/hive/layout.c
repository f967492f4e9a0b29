#include "games/hive/layout.h"

#include "games/hive/generator.h"
#include "games/hive/notation.h"

static int count_like(const HiveLayout *layout, int before, int colour, HiveKind kind) {
    int count = 0;
    for (int i = 0; i < before; i++)
        count += layout->pieces[i].colour == colour && layout->pieces[i].kind == kind;
    return count;
}

static int piece_of(const HiveLayout *layout, int index) {
    const HiveLaid *laid = &layout->pieces[index];
    return hive_piece(laid->colour, laid->kind) +
           count_like(layout, index, laid->colour, laid->kind);
}

bool hive_layout_add(HiveLayout *layout, HiveLaid piece, Error *error) {
    int first = hive_piece(piece.colour, piece.kind);
    int copies = hive_copies(piece.kind);
    if (piece.kind >= HIVE_MOSQUITO && !set_has(layout->type, (int)piece.kind))
        return FAIL(error, "not-in-game", "%s is not part of this game type",
                    hive_piece_name(first));
    if (count_like(layout, layout->count, piece.colour, piece.kind) == copies)
        return FAIL(error, "too-many-pieces", "there are too many of a bug: %s is the last one",
                    hive_piece_name(first + copies - 1));
    layout->pieces[layout->count++] = piece;
    return true;
}

/* The indexes of the pieces that are so many steps from one, or fewer. */
static Set pieces_near(const HiveLayout *layout, int index, int steps) {
    Set near = 0;
    for (int i = 0; i < layout->count; i++)
        if (hex_distance(layout->pieces[i].place, layout->pieces[index].place) <= steps)
            near |= set_of(i);
    return near;
}

static Set group_of(const HiveLayout *layout, int index) {
    Set group = set_of(index);
    for (Set done = 0; done != group;) {
        int next = set_first(group & ~done);
        done |= set_of(next);
        group |= pieces_near(layout, next, 1);
    }
    return group;
}

static Set pieces_of(const HiveLayout *layout, int colour) {
    Set pieces = 0;
    for (int i = 0; i < layout->count; i++)
        if (layout->pieces[i].colour == colour)
            pieces |= set_of(i);
    return pieces;
}

static bool has_queen(const HiveLayout *layout, int colour) {
    return count_like(layout, layout->count, colour, HIVE_QUEEN);
}

static bool check_one_hive(const HiveLayout *layout, Set *faulty, Error *error) {
    Set largest = 0;
    for (Set left = set_below(layout->count); left;) {
        Set group = group_of(layout, set_first(left));
        largest = set_size(group) > set_size(largest) ? group : largest;
        left &= ~group;
    }
    *faulty = set_below(layout->count) & ~largest;
    return !*faulty || FAIL(error, "split-hive", "the pieces must all touch, as one hive");
}

static bool check_stack(const HiveLayout *layout, int index, Error *error) {
    const HiveLaid *laid = &layout->pieces[index];
    const char *name = hive_piece_name(piece_of(layout, index));
    Set stack = pieces_near(layout, index, 0);
    if (laid->rests && index != set_last(stack))
        return FAIL(error, "rest-covered", "%s is under another piece, so it did not move last",
                    name);
    if (index == set_first(stack))
        return true;
    if (laid->kind != HIVE_BEETLE && laid->kind != HIVE_MOSQUITO)
        return FAIL(error, "not-a-climber",
                    "%s is on top of another piece, where only a beetle or a mosquito can be",
                    name);
    return has_queen(layout, laid->colour) ||
           FAIL(error, "climber-without-queen", "%s cannot have climbed while its queen is in hand",
                name);
}

static bool check_stacks(const HiveLayout *layout, Set *faulty, Error *error) {
    Set resting = 0;
    for (int i = 0; i < layout->count; i++) {
        *faulty = set_of(i);
        if (!check_stack(layout, i, error))
            return false;
        resting |= layout->pieces[i].rests ? set_of(i) : 0;
    }
    *faulty = resting;
    return set_size(resting) < 2 || FAIL(error, "two-rests", "only one piece can have moved last");
}

static bool check_opening(const HiveLayout *layout, Set *faulty, Error *error) {
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++) {
        *faulty = pieces_of(layout, colour);
        if (set_size(*faulty) > HIVE_PIECES_BEFORE_QUEEN && !has_queen(layout, colour))
            return FAIL(error, "queen-overdue",
                        "%s must be on the board, as a queen is among her side's first four pieces",
                        hive_piece_name(hive_piece(colour, HIVE_QUEEN)));
    }
    *faulty = pieces_of(layout, layout->side);
    return layout->count > 1 || !*faulty ||
           FAIL(error, "lone-piece", "after the first piece, it is the other side's turn");
}

bool hive_layout_check(const HiveLayout *layout, Set *faulty, Error *error) {
    Set blamed;
    bool sound = check_one_hive(layout, &blamed, error) && check_stacks(layout, &blamed, error) &&
                 check_opening(layout, &blamed, error);
    if (faulty)
        *faulty = sound ? 0 : blamed;
    return sound;
}

/* The first of `left` that touches what is down, as the generator's window follows the hive. */
static int next_to_lay(const HiveLayout *layout, Set left) {
    Set down = set_below(layout->count) & ~left;
    while (down && !(pieces_near(layout, set_first(left), 1) & down))
        set_take(&left);
    return set_first(left);
}

void hive_state_lay_out(HiveState *state, const HiveLayout *layout, bool tournament,
                        bool repetition_draws) {
    HivePosition *position = &state->position;
    HiveUndo unused;
    int resting = HIVE_NO_PIECE;
    hive_state_init(state, layout->type, tournament, repetition_draws);
    for (Set left = set_below(layout->count); left;) {
        int index = next_to_lay(layout, left);
        int piece = piece_of(layout, index);
        const HiveLaid *laid = &layout->pieces[index];
        Hex first = layout->pieces[0].place;
        Hex place = {laid->place.q - first.q, laid->place.r - first.r};
        state->places[piece] = place;
        hive_generator()->make(position, hive_move(piece, hive_wrap_place(place)), &unused);
        resting = laid->rests ? piece : resting;
        left &= ~set_of(index);
    }
    if (hive_side_to_move(position) != layout->side)
        hive_generator()->make(position, HIVE_PASS, &unused);
    position->plies = state->last_entry = layout->side;
    position->last_moved = resting;
    hive_remember_position(state);
}
