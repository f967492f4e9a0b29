/* The two searches of One Big Honeycomb: over sampled deals, and to the end once nothing is hidden.
 */
#pragma once

#include "bots/evaluation/shortlist.h"
#include "bots/honeycombs/turns/judge.h"
#include "bots/strategy.h"

/* How many options are played out, how many of them may lay one tile on one cell, and for how many
 * of the seat's moves at most. */
enum { SHORTLIST_MAX = 12, SHORTLIST_TWINS = 2, TURNS_MOVES = 3 };

enum { ENDING_PLIES = 2 * BOARD_HAND, ENDING_WIDENING = 8 };

/* One decision; and its buffers, which make it too large for a stack. */
typedef struct {
    int seat;
    TurnsPosition root;
    BotLimits limits; /* the depth is in the seat's own moves */
    Deadline deadline;
    uint64_t next_poll;
    bool stopped;
    Random *random;
    TurnsJudge judge;
    Board board;
    Lay root_lays[BOARD_LAYS_MAX];
    Lay ending_lays[ENDING_PLIES + 1][BOARD_LAYS_MAX];
} TurnsSearch;

/* A shortlist's index is a place in `root_lays`, or this. */
enum { TURNS_WAITING = -1 };

static inline Option turns_root_option(const TurnsSearch *search, int index) {
    return index == TURNS_WAITING ? (Option){.waits = true}
                                  : (Option){.lay = search->root_lays[index]};
}

/* Prepares a search that is all zeros, or has been used, for a choice. */
void turns_search_start(TurnsSearch *search, const Choice *choice, BotLimits limits);

/* Gives a search that has stopped a new budget. */
void turns_search_resume(TurnsSearch *search, uint64_t nodes, Deadline deadline);

/* Whether the nodes or the time have run out. */
bool turns_search_is_spent(TurnsSearch *search);

typedef struct {
    TurnsPosition position;
    uint8_t bag[HONEY_TILES]; /* drawn from the end */
    Random salts;
    int moves; /* of the seat's own, that a playout takes */
} TurnsDeal;

typedef struct {
    int deals;
    Set powered, prized; /* the tiles that a seat likes to keep: most, and at all */
    int unseen_count;
    uint8_t unseen[HONEY_TILES];
} TurnsDealer;

TurnsDealer turns_dealer(const TurnsSearch *search);
TurnsDeal turns_next_deal(TurnsDealer *dealer, const TurnsSearch *search);

/* Plays an option and the next few turns in a deal. Gives the worth of the seat's best option where
 * it stops, or 0 if the game is over. */
int turns_play_out(TurnsSearch *search, TurnsDeal *deal, Option option);

/* Plays each option out for a few turns over the same deals, and gives the one that does best. */
Option turns_sample(TurnsSearch *search, Shortlist list);

/* Whether the bag is empty and at most one other seat holds tiles, so that they are known. */
bool turns_is_ending(const TurnsPosition *position, int seat);

/* Searches an ending to its last tile, and replaces `best` with anything better. The worth is the
 * final lead that the seat can force, in TURNS_POINT. False if the search was cut short, when that
 * is not proven. */
bool turns_solve(TurnsSearch *search, Option *best);

/* The same for one option, trying about `width` of the lays on edges at each turn. The lead is in
 * points, and is only a bound if it is no more than `floor`. */
int turns_solve_option(TurnsSearch *search, Option option, int width, int floor, bool *exact);

extern const AnalystKind turns_analyst_kind;
