#include "puzzles/hand.h"

#include "games/honeycombs/honeycombs.h"

/* Nearly any hand can fill the best shape of its size, so only the size varies the score. */
enum { FEWEST_TILES = 10, WEEK = 7, FIRST_WEEKDAY = 3 /* 1970 began on a Thursday */ };

static Set tiles_of(int day) {
    Random random = random_stream(0, (uint64_t)day);
    int size = FEWEST_TILES + (day + FIRST_WEEKDAY) % WEEK;
    Set hand = 0;
    while (set_size(hand) < size)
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
