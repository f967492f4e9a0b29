/* The two searches of One Big Honeycomb: over sampled deals, and to the end once nothing is hidden.
 */
#pragma once

#include "bots/honeycombs/turns/judge.h"
#include "bots/strategy.h"

enum { SHORTLIST_MAX = 12, ENDING_PLIES = 2 * BOARD_HAND };

/* The options that the network likes most, the best first. */
typedef struct {
    int count;
    Option options[SHORTLIST_MAX];
} TurnsShortlist;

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
    Lay ending_lays[ENDING_PLIES + 1][BOARD_LAYS_MAX];
} TurnsSearch;

/* Prepares a search that is all zeros, or has been used, for a choice. */
void turns_search_start(TurnsSearch *search, const Choice *choice, BotLimits limits);

/* Whether the nodes or the time have run out. */
bool turns_search_is_spent(TurnsSearch *search);

/* Plays each option out for a few turns over the same deals, and gives the one that does best. */
Option turns_sample(TurnsSearch *search, const TurnsShortlist *shortlist);

/* Whether the bag is empty and at most one other seat holds tiles, so that they are known. */
bool turns_is_ending(const TurnsPosition *position, int seat);

/* Searches an ending to its last tile, and replaces `best` with anything better. The worth is the
 * final lead that the seat can force, in TURNS_POINT. False if the search was cut short, when that
 * is not proven. */
bool turns_solve(TurnsSearch *search, Option *best);
