#include "games/hive/arrange.h"

#include "core/scan.h"
#include "games/hive/layout.h"
#include "games/hive/notation.h"
#include "games/hive/repetition.h"

static bool add_piece(HiveLayout *layout, const ArrangedPiece *given, Error *error) {
    const char *name = given->name;
    int colour = *name ? letter_index("wb", name[0]) : -1;
    int kind = colour >= 0 && name[1] ? letter_index(hive_kind_letters, name[1]) : -1;
    if (kind < 0 || name[2])
        return FAIL(error, "not-in-game", "%s is not part of this game type", name);
    HiveLaid piece = {colour, (HiveKind)kind, {given->x, given->y}, given->moved_last};
    return hive_layout_add(layout, piece, error);
}

/* A side without its queen has placed a piece on every turn, which tells how many turns the other
 * has had. */
static bool turns_add_up(const HivePosition *position) {
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++) {
        int lead = hive_side_to_move(position) == HIVE_BLACK ? 1 - 2 * colour : 0;
        int other_turns = set_size(position->on_board & hive_pieces_of(colour)) - lead;
        int other_pieces = set_size(position->on_board & hive_pieces_of(!colour));
        if (!hive_is_placed(position, hive_piece(colour, HIVE_QUEEN)) && other_pieces > other_turns)
            return false;
    }
    return true;
}

/* The mover's own piece can have moved last only if the other side threw it. */
static bool rest_is_explained(const HivePosition *position) {
    int piece = position->last_moved;
    int side = hive_side_to_move(position);
    if (piece == HIVE_NO_PIECE || hive_colour(piece) != side)
        return true;
    int cell = position->cells[piece];
    bool thrown = false;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int other = position->top[hive_neighbour(cell, direction)];
        thrown |= hive_colour(other) != side &&
                  (hive_kind(other) == HIVE_PILLBUG || hive_kind(other) == HIVE_MOSQUITO);
    }
    return thrown && position->height[cell] == 1;
}

static void add_remarks(const HivePosition *position, Report *report) {
    if (hive_is_decided(position))
        return;
    if (!turns_add_up(position))
        report_add(report, NO_SEAT, 0, "turns-uneven",
                   "no game reaches this, as a side without its queen has had too few turns; it "
                   "can still be played");
    if (!rest_is_explained(position))
        report_add(report, NO_SEAT, 0, "rest-unthrown",
                   "the side to move can have a resting piece only if it was just thrown, and "
                   "nothing here could have thrown it");
    else if (position->last_moved != HIVE_NO_PIECE && !hive_rest_takes_a_move(position))
        report_add(report, NO_SEAT, 0, "rest-idle",
                   "the rest takes no move away here, so HOP leaves it out");
}

bool hive_arrange(State *state, const Arrangement *arrangement, Findings *findings, Error *error) {
    HiveState *hive = state;
    HiveLayout layout = {.type = hive->type, .side = arrangement->seat};
    for (int i = 0; i < arrangement->count; i++) {
        findings->faulty = set_of(i);
        if (!add_piece(&layout, &arrangement->pieces[i], error))
            return false;
    }
    if (!hive_layout_check(&layout, &findings->faulty, error))
        return false;
    hive_state_lay_out(hive, &layout, hive->position.tournament, hive->repetition_draws);
    add_remarks(&hive->position, &findings->remarks);
    return true;
}
