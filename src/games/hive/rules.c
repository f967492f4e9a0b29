#include "games/hive/rules.h"

#include "games/hive/hive.h"
#include "games/hive/notation.h"

/* A piece in the air, on its way from one cell to another. */
typedef struct {
    const HivePosition *position;
    int from, to;
} Trip;

static int height(const Trip *trip, int cell) {
    return hive_height_without(trip->position, cell, trip->from);
}

static int direction_between(int from, int to) {
    for (int direction = 0; direction < HEX_SIDES; direction++)
        if (hive_neighbour(from, direction) == to)
            return direction;
    return -1;
}

static bool touches_hive(const Trip *trip, int cell) {
    for (int direction = 0; direction < HEX_SIDES; direction++)
        if (height(trip, hive_neighbour(cell, direction)))
            return true;
    return height(trip, cell);
}

static bool is_gate(const Trip *trip, int cell, int direction) {
    return hive_is_gate(trip->position, cell, direction, trip->from);
}

static bool loses_contact(const Trip *trip, int cell, int direction) {
    return !height(trip, cell) && !height(trip, hive_neighbour(cell, direction)) &&
           !height(trip, hive_neighbour(cell, hex_turn(direction, -1))) &&
           !height(trip, hive_neighbour(cell, hex_turn(direction, 1)));
}

static bool can_slide(const Trip *trip, int cell, int direction) {
    return !height(trip, hive_neighbour(cell, direction)) && !is_gate(trip, cell, direction) &&
           !loses_contact(trip, cell, direction);
}

static Set connected_pieces(const HivePosition *position, int piece, Set seen) {
    seen |= set_of(piece);
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int next = position->top[hive_neighbour(position->cells[piece], direction)];
        if (next != HIVE_NO_PIECE && !set_has(seen, next))
            seen = connected_pieces(position, next, seen);
    }
    return seen;
}

static bool splits_hive(const HivePosition *position, int piece) {
    Set tops = position->on_board & ~position->covered;
    Set others = tops & ~set_of(piece);
    return position->height[position->cells[piece]] == 1 && others &&
           connected_pieces(position, set_first(others), set_of(piece)) != tops;
}

static bool spider_arrives(const Trip *trip, int cell, int previous, int steps) {
    if (!steps)
        return cell == trip->to;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int next = hive_neighbour(cell, direction);
        if (next != previous && next != trip->from && can_slide(trip, cell, direction) &&
            spider_arrives(trip, next, cell, steps - 1))
            return true;
    }
    return false;
}

static bool ant_arrives(const Trip *trip, int cell, bool seen[HIVE_CELLS]) {
    seen[cell] = true;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int next = hive_neighbour(cell, direction);
        if (!seen[next] && can_slide(trip, cell, direction) && ant_arrives(trip, next, seen))
            return true;
    }
    return cell == trip->to;
}

static bool grasshopper_arrives(const Trip *trip) {
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int first = hive_neighbour(trip->from, direction);
        int cell = first;
        while (height(trip, cell))
            cell = hive_neighbour(cell, direction);
        if (cell != first && cell == trip->to)
            return true;
    }
    return false;
}

static bool ladybug_arrives(const Trip *trip, int cell, int steps) {
    if (!steps)
        return cell == trip->to;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int next = hive_neighbour(cell, direction);
        bool stays_up = steps > 1;
        if ((height(trip, next) > 0) == stays_up && !is_gate(trip, cell, direction) &&
            ladybug_arrives(trip, next, steps - 1))
            return true;
    }
    return false;
}

static bool check_step(const Trip *trip, Error *error) {
    int direction = direction_between(trip->from, trip->to);
    if (direction < 0)
        return FAIL(error, "one-step", "a queen, a beetle or a pillbug moves just one cell");
    if (is_gate(trip, trip->from, direction))
        return FAIL(error, "gate",
                    "the gap is too narrow: a piece cannot squeeze between two higher ones");
    if (loses_contact(trip, trip->from, direction))
        return FAIL(error, "loses-contact", "a sliding piece must touch the hive all the way");
    return true;
}

static bool check_as(const Trip *trip, HiveKind kind, Error *error) {
    if (kind != HIVE_BEETLE && height(trip, trip->to))
        return FAIL(error, "cannot-climb",
                    "that cell is taken, and only a beetle stops on top of the hive");
    switch (kind) {
    case HIVE_SPIDER:
        return spider_arrives(trip, trip->from, trip->from, 3) ||
               FAIL(error, "spider-path",
                    "a spider slides exactly three cells round the hive, never turning back");
    case HIVE_ANT:
        return ant_arrives(trip, trip->from, (bool[HIVE_CELLS]){0}) ||
               FAIL(error, "ant-path",
                    "an ant slides round the hive, and no gap on the way there is wide enough");
    case HIVE_GRASSHOPPER:
        return grasshopper_arrives(trip) ||
               FAIL(error, "grasshopper-path",
                    "a grasshopper jumps in a straight line over pieces, to the first empty cell");
    case HIVE_LADYBUG:
        return ladybug_arrives(trip, trip->from, 3) ||
               FAIL(error, "ladybug-path",
                    "a ladybug takes two steps on top of the hive, then one down");
    default:
        return check_step(trip, error);
    }
}

static bool check_own_power(const Trip *trip, HiveKind kind, Error *error) {
    if (kind != HIVE_MOSQUITO)
        return check_as(trip, kind, error);
    if (height(trip, trip->from))
        return check_as(trip, HIVE_BEETLE, error);
    for (Set kinds = hive_kinds_beside(trip->position, trip->from); kinds;)
        if (check_as(trip, (HiveKind)set_take(&kinds), NULL))
            return true;
    return FAIL(error, "mosquito-path",
                "a mosquito moves like a bug that it touches, and none of them could go there");
}

static bool is_thrower(const HivePosition *position, int cell) {
    int piece = position->top[cell];
    if (position->height[cell] != 1 || hive_colour(piece) != hive_side_to_move(position))
        return false;
    return hive_kind(piece) == HIVE_PILLBUG ||
           (hive_kind(piece) == HIVE_MOSQUITO &&
            set_has(hive_kinds_beside(position, cell), HIVE_PILLBUG));
}

static bool is_beside_thrower(const HivePosition *position, int piece) {
    for (int direction = 0; direction < HEX_SIDES; direction++)
        if (is_thrower(position, hive_neighbour(position->cells[piece], direction)))
            return true;
    return false;
}

static bool is_in_reach(const HivePosition *position, int piece) {
    return hive_colour(piece) == hive_side_to_move(position) || is_beside_thrower(position, piece);
}

int hive_resting_piece(const HivePosition *position) {
    int piece = position->last_moved;
    if (piece == HIVE_NO_PIECE || hive_colour(piece) == hive_side_to_move(position))
        return piece;
    return position->height[position->cells[piece]] == 1 && is_beside_thrower(position, piece)
               ? piece
               : HIVE_NO_PIECE;
}

static bool check_throw_by(const Trip *trip, int thrower_cell, Error *error) {
    int thrower = trip->position->top[thrower_cell];
    if (thrower == trip->position->last_moved)
        return FAIL(error, "thrower-resting",
                    "%s was moved on the last ply, so it cannot throw now",
                    hive_piece_name(thrower));
    if (height(trip, trip->from))
        return FAIL(error, "throw-from-stack",
                    "only a piece that stands alone on the ground can be thrown");
    if (height(trip, trip->to))
        return FAIL(error, "throw-onto-piece", "a thrown piece must land on an empty cell");
    if (is_gate(trip, trip->from, direction_between(trip->from, thrower_cell)) ||
        is_gate(trip, thrower_cell, direction_between(thrower_cell, trip->to)))
        return FAIL(error, "throw-gate", "a throw cannot pass between two stacks");
    return true;
}

/* Leaves `error` alone unless one of the mover's throwers touches both ends of the trip. */
static int find_thrower(const Trip *trip, Error *error) {
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int cell = hive_neighbour(trip->from, direction);
        if (is_thrower(trip->position, cell) && direction_between(cell, trip->to) >= 0 &&
            check_throw_by(trip, cell, error))
            return trip->position->top[cell];
    }
    return HIVE_NO_PIECE;
}

static bool check_throw(const Trip *trip, Error *error) {
    return find_thrower(trip, error) != HIVE_NO_PIECE;
}

int hive_thrower(const HivePosition *position, HiveMove move) {
    int piece = hive_move_piece(move);
    if (move == HIVE_PASS || !hive_is_placed(position, piece))
        return HIVE_NO_PIECE;
    Trip trip = {position, position->cells[piece], hive_move_cell(move)};
    int thrower = find_thrower(&trip, NULL);
    if (thrower == HIVE_NO_PIECE || hive_colour(piece) != hive_side_to_move(position))
        return thrower;
    return check_own_power(&trip, hive_kind(piece), NULL) ? HIVE_NO_PIECE : thrower;
}

void hive_refuse_detached(Error *error) {
    message_set(error, "not-touching", "a piece must end up touching the hive");
}

static bool check_lift(const HivePosition *position, int piece, Error *error) {
    const char *name = hive_piece_name(piece);
    if (!hive_is_placed(position, hive_piece(hive_side_to_move(position), HIVE_QUEEN)))
        return FAIL(error, "queen-in-hand", "you cannot move a piece until your queen is placed");
    if (set_has(position->covered, piece))
        return FAIL(error, "covered", "%s is under another piece, and cannot move", name);
    if (piece == position->last_moved)
        return FAIL(error, "resting", "%s was moved on the last ply, so it must rest for this one",
                    name);
    if (splits_hive(position, piece))
        return FAIL(error, "one-hive", "that would split the hive, which %s holds together", name);
    return true;
}

static bool check_movement(const HivePosition *position, int piece, int to, Error *error) {
    Trip trip = {position, position->cells[piece], to};
    if (!is_in_reach(position, piece))
        return FAIL(error, "not-your-piece", "%s is not yours", hive_piece_name(piece));
    if (!check_lift(position, piece, error))
        return false;
    if (to == trip.from)
        return FAIL(error, "same-cell", "a piece that moves must end up somewhere else");
    if (hive_colour(piece) != hive_side_to_move(position) && !check_throw(&trip, NULL)) {
        message_set(error, "throw-too-far", "a thrown piece lands beside its thrower");
        return check_throw(&trip, error);
    }
    if (!touches_hive(&trip, to)) {
        hive_refuse_detached(error);
        return false;
    }
    return check_throw(&trip, NULL) || check_own_power(&trip, hive_kind(piece), error);
}

static bool check_entering_piece(const HivePosition *position, int piece, Error *error) {
    const char *name = hive_piece_name(piece);
    int side = hive_side_to_move(position);
    HiveKind kind = hive_kind(piece);
    if (!set_has(position->in_hand, piece))
        return FAIL(error, "not-in-game", "%s is not part of this game type", name);
    if (hive_colour(piece) != side)
        return FAIL(error, "wrong-colour", "it is %s's turn, and a side places only its own pieces",
                    hive_game.seat_names[side]);
    int next = set_first(position->in_hand & hive_pieces_of(side) & hive_pieces_like(kind));
    if (piece != next)
        return FAIL(error, "out-of-order", "copies of a bug enter in number order, so %s is next",
                    hive_piece_name(next));
    if (kind == HIVE_QUEEN && hive_queen_is_barred(position))
        return FAIL(error, "queen-too-early",
                    "the tournament opening bars the queen on a first turn");
    if (kind != HIVE_QUEEN && hive_queen_is_due(position))
        return FAIL(error, "queen-due", "your queen must be placed by your fourth turn");
    return true;
}

static bool check_entry_cell(const HivePosition *position, int cell, Error *error) {
    if (position->height[cell])
        return FAIL(error, "occupied", "a new piece goes on an empty cell");
    if (position->on_board ? !hive_neighbour_count(position, cell) : cell != HIVE_FIRST_CELL) {
        hive_refuse_detached(error);
        return false;
    }
    for (int direction = 0; direction < HEX_SIDES && hive_own_placed(position); direction++) {
        int piece = position->top[hive_neighbour(cell, direction)];
        if (piece != HIVE_NO_PIECE && hive_colour(piece) != hive_side_to_move(position))
            return FAIL(error, "touches-opponent",
                        "a new piece may touch only your own colour, and that cell touches %s",
                        hive_piece_name(piece));
    }
    return true;
}

bool hive_check(const HivePosition *position, HiveMove move, Error *error) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    if (move == HIVE_PASS)
        return hive_must_pass(position) ||
               FAIL(error, "cannot-pass", "you may pass only when you can neither place nor move");
    if (piece >= HIVE_PIECES || hive_kind(piece) == HIVE_KINDS)
        return FAIL(error, "bad-move", "that is not a move of this game");
    if (hive_is_placed(position, piece))
        return check_movement(position, piece, cell, error);
    return check_entering_piece(position, piece, error) && check_entry_cell(position, cell, error);
}
