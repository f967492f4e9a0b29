/* The clocks of a game in the terminal. All times are in milliseconds, and the caller brings them.
 */
#pragma once

#include "table/table.h"

/* An `initial` of 0 is no clock. */
typedef struct {
    int initial, increment;
} TimeControl;

/* Reads minutes and seconds, such as `5+3` or `0.5`. */
bool time_control_parse(const char *text, TimeControl *control);

typedef struct {
    TimeControl control;
    int left[SEATS_MAX];
    int mover; /* the seat whose turn has begun and has yet to earn its increment, or NO_SEAT */
} Clocks;

Clocks clocks_start(TimeControl control);

/* Whether a seat's clock runs: there is one, and it is that seat's turn. */
bool clocks_run_for(const Clocks *clocks, const Table *table, int seat);

/* Takes time from a seat whose clock runs. False if that was all it had. */
bool clocks_charge(Clocks *clocks, int seat, int spent);

/* After each ply, which `on_turn` says was by the seat on turn. Draws and the tile that follows
 * them are one turn, with one increment. */
void clocks_follow(Clocks *clocks, const Table *table, bool on_turn);

/* Ends the game. The seat ranks last, and the best score among the others wins. */
void lose_on_time(Table *table, int seat);
