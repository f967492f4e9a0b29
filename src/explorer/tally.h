/* The moves played from one position, with their results.
 *
 * A stored move's text belongs to another game's board, so a game counts by the position that it
 * went on to. Each row is the viewer's own legal move that leads there. */
#pragma once

#include "core/game.h"

/* The winners of a game of two seats, as a Set. */
enum { UNFINISHED, FIRST_WINS, SECOND_WINS, DRAWN, WINNER_SETS };

typedef struct {
    int games;
    int by_winners[WINNER_SETS];
} Results;

typedef struct {
    Ply ply;
    uint64_t key; /* of the position after it */
    Results results;
} TallyRow;

enum { NO_ROW = -1 };

typedef struct {
    uint64_t key;
    Results results; /* of all the games that came here, those that stopped here too */
    TallyRow *rows;
    int count;
    int *slots; /* a hash table of the rows, by key */
    unsigned mask;
} Tally;

/* Makes a row for each position that a move leads to. Of moves that lead to the same, it takes the
 * first of `preferred`, which may be NULL and must be legal. A failure leaves all zeros. */
bool tally_init(Tally *tally, const Game *game, const State *state, const Move *preferred,
                int preferred_count, Error *error);
void tally_destroy(Tally *tally);

/* Counts a game that went on to the position `next`; or with NULL, stopped here. Gives its row,
 * which is NO_ROW also for a move that the viewer's rules forbid. */
int tally_add(Tally *tally, const uint64_t *next, Set winners);

/* The rows that have games, the commonest first, for the caller to free; or NULL for want of
 * memory. */
TallyRow *tally_ranking(const Tally *tally, int *count);
