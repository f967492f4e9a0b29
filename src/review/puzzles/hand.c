#include "review/puzzles/hand.h"

#include "games/honeycombs/honeycombs.h"

static Set tiles_of(int day) {
    Random random = random_stream(0, (uint64_t)day);
    Set hand = 0;
    while (set_size(hand) < HONEY_TILES / SEATS_MAX)
        hand |= set_of(random_below(&random, HONEY_TILES));
    return hand;
}

bool hand_deal(int day, Table *table, Error *error) {
    if (!table_init(table, &(Setup){.game = &honeycombs_puzzle_game, .seats = 1}, 0, error))
        return false;
    HoneyPuzzle *first = table->first_state;
    HoneyPuzzle *state = table->state;
    first->loose = state->loose = tiles_of(day);
    return true;
}
