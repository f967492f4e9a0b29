/* Judges positions and moves, as chances of winning. Like a bot, it is pure, and is brought time.
 */
#pragma once

#include "bots/bot.h"

enum { OPINION_MOVES = 5, EVALUATION_LINE_MAX = 24 };

/* An end that a person can be expected to see: a win in three moves, or the reply to it. */
enum { PLAIN_END_PLIES = 6 };

/* A chance counts a shared win as a share of one, so those of all seats add up to 1. */
typedef struct {
    Move move;
    double chances[SEATS_MAX]; /* after the move, as far as its player can know */

    /* With a proof, the game ends within this many plies, this one included: the mover wins if it
     * is positive, and loses if it is negative, and the chances say 1 or 0. Otherwise 0. */
    int decided;

    int length;
    Ply line[EVALUATION_LINE_MAX]; /* the play expected after it, as far as nothing is hidden */
} MoveEvaluation;

typedef struct {
    int moves;          /* how many of the best are wanted, from 1 to OPINION_MOVES */
    const Move *played; /* a legal move to rate beside them and as thoroughly; or NULL */
    bool again;         /* it was the last question too, so the search goes on where it stopped */
    uint64_t nodes;     /* a budget of work; 0 leaves it to the deadline */
    Deadline deadline;
} Question;

typedef struct {
    int depth;    /* in the search's own measure; it never falls when asked again */
    bool settled; /* more time would change nothing */
    int count;    /* at least 1 */
    MoveEvaluation best[OPINION_MOVES]; /* the best first */
    MoveEvaluation played; /* never above `best[0]`, and equal to it if it is that move */
    bool better_to_wait;   /* the seat need not move, and does best not to */
    double waiting;        /* its chance then */
    double doubt;          /* the least chance that the analyst gives without a proof */
} Opinion;

typedef struct Analyst Analyst;

bool analyst_knows(const Game *game);

/* What changes whenever the analyst of a game that it knows would answer otherwise. */
int analyst_version(const Game *game);
uint64_t analyst_weights_hash(const Game *game);

/* The nodes that stand for some seconds, by a fixed rate for each game. At least 1. */
uint64_t analyst_nodes(const Game *game, double seconds);

/* For a game that it knows. NULL when memory runs out. */
Analyst *analyst_create(const Game *game, uint64_t seed);
void analyst_destroy(Analyst *analyst);

/* Makes it as it was when created, so that its next answer depends on the question alone. */
void analyst_reset(Analyst *analyst);

/* Rates the moves of a seat that has one, from that seat's view. It always gives an opinion, even
 * if the deadline is already due. */
void analyst_rate(Analyst *analyst, const State *view, int seat, const Question *question,
                  Opinion *opinion);

/* Every seat's chance at a glance, within a millisecond or so, with all hands seen but not the
 * order of the bag. The bag must not be due to act. */
void analyst_estimate(Analyst *analyst, const State *state, double chances[SEATS_MAX]);
