#include "bots/honeycombs/turns/position.h"

#include <limits.h>

static int seat_after(const TurnsPosition *position, int seat) {
    return seat + 1 < position->seats ? seat + 1 : 0;
}

static Tells lay_and_tell(Board *board, Lay lay) {
    Set before = board_core_tiles(board);
    bool scored = board_makes_core(&board->cells[lay.cell]);
    board_lay(board, lay);
    return (Tells){scored ? 0 : before, board_core_tiles(board) & ~before};
}

/* A view does not say who laid what, so this counts back from the seat on turn, and supposes that
 * steals and extras were used as such. A wrong guess only weakens the tells. */
static void guess_turns(const HoneyTurns *game, int seats[HONEY_TILES]) {
    int seat = game->on_turn;
    for (int index = game->comb.count - 1; index > 0; index--) {
        Power power = game->tiles.powers[game->comb.laid[index].tile];
        bool known = index == game->comb.count - 1 && game->may_extra != NO_SEAT;
        if (known)
            seat = game->may_extra;
        else if (power != POWER_EXTRA)
            seat = (seat + game->seats - 1) % game->seats;
        seats[index] = known || (power != POWER_EXTRA && power != POWER_STEAL) ? seat : NO_SEAT;
    }
    seats[0] = NO_SEAT;
}

static Lay read_laid(const Board *board, LaidTile laid) {
    Face changed = laid.face ^ board->faces[laid.tile][laid.turns];
    return (Lay){(uint16_t)board_cell((Hex){laid.q, laid.r}), laid.tile, laid.turns,
                 .wild_side = (uint8_t)(changed ? 1 + set_first(changed) / HONEY_SYMBOLS : 0)};
}

void turns_load(TurnsPosition *position, Board *board, const HoneyTurns *game) {
    *position = (TurnsPosition){.unlaid = set_below(HONEY_TILES),
                                .seats = game->seats,
                                .bag_count = game->pool.bag_count,
                                .on_turn = game->on_turn,
                                .may_extra = game->may_extra,
                                .passed = game->passed};
    for (int seat = 0; seat < game->seats; seat++) {
        position->hands[seat] = game->pool.hands[seat];
        position->hand_counts[seat] = game->pool.hand_counts[seat];
        position->scores[seat] = game->scores[seat];
    }
    int seats[HONEY_TILES] = {0};
    guess_turns(game, seats);
    board_reset(board, &game->tiles);
    for (int index = 0; index < game->comb.count; index++) {
        Lay lay = read_laid(board, game->comb.laid[index]);
        Tells tells = lay_and_tell(board, lay);
        position->unlaid &= ~set_of(lay.tile);
        if (seats[index] != NO_SEAT)
            position->tells[seats[index]] = tells;
    }
}

Set turns_holders(const TurnsPosition *position) {
    Set holders = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        holders |= (Set)(position->hand_counts[seat] > 0) << seat;
    return holders;
}

Set turns_playable(const TurnsPosition *position, const Board *board, int seat) {
    if (seat == position->on_turn)
        return position->hands[seat];
    Set extras = seat == position->may_extra ? board->powered[POWER_EXTRA] : 0;
    return position->hands[seat] & (board->powered[POWER_STEAL] | extras);
}

int turns_next_to_ask(const TurnsPosition *position, const Board *board) {
    int seat = position->may_extra;
    if (seat != NO_SEAT && seat != position->on_turn && !set_has(position->declined, seat) &&
        position->hands[seat] & board->powered[POWER_EXTRA])
        return seat;
    seat = seat_after(position, position->on_turn);
    while (seat != position->on_turn &&
           (set_has(position->declined, seat) || !turns_playable(position, board, seat)))
        seat = seat_after(position, seat);
    return seat;
}

static void give_turn(TurnsPosition *position, int seat) {
    for (int step = 1; step < position->seats && !position->hand_counts[seat]; step++)
        seat = seat_after(position, seat);
    position->on_turn = seat;
    position->declined = 0;
}

bool turns_advance(TurnsPosition *position, const Board *board, int seat, Lay lay) {
    bool own_turn = seat == position->on_turn;
    bool extra = !own_turn && set_has(board->powered[POWER_EXTRA], lay.tile);
    bool draws = position->bag_count > 0;
    position->scores[seat] += lay.points;
    position->unlaid &= ~set_of(lay.tile);
    position->hands[seat] &= ~set_of(lay.tile);
    position->hand_counts[seat] -= !draws;
    position->bag_count -= draws;
    position->passed = 0;
    position->may_extra = own_turn ? seat : NO_SEAT;
    give_turn(position, extra ? position->on_turn : seat_after(position, position->on_turn));
    return draws;
}

bool turns_play(TurnsPosition *position, Board *board, int seat, Lay lay) {
    Tells tells = lay_and_tell(board, lay);
    if (seat == position->on_turn)
        position->tells[seat] = tells;
    return turns_advance(position, board, seat, lay);
}

void turns_wait(TurnsPosition *position, int seat) {
    if (seat != position->on_turn) {
        position->declined |= set_of(seat);
        return;
    }
    position->passed |= set_of(seat);
    position->may_extra = NO_SEAT;
    give_turn(position, seat_after(position, seat));
}

int turns_lead(const TurnsPosition *position, int seat) {
    int best = INT_MIN;
    for (int other = 0; other < position->seats; other++)
        if (other != seat)
            best = max_int(best, position->scores[other]);
    return position->scores[seat] - best;
}
