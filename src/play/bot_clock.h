/* A bot's clock. It runs, and gains its increment, as a person's does. But a bot is charged only
 * for what it chose to spend, and not for the machine's delays, so its flag never falls. */
#pragma once

#include "play/situation.h"

/* The milliseconds that a move may cost, on any clock. It always leaves time for the next. */
int move_allowance(int left, int increment);

/* The bot whose turn it is, if that costs it time; or NO_SEAT. A game by days does not, nor does a
 * seat that has been forfeited. */
int bot_on_clock(const Play *play);
bool bot_has_clock(const Play *play, int seat);

/* The longest that the bots may search in this position, or NEVER if no clock limits them. */
int64_t bot_search_time(const Play *play);

/* The soonest that a bot makes a move in a game of turns, so that people can follow it. */
int64_t bot_moves_at(const Play *play, const Situation *situation, int seat);

/* What a move made now costs the bot on the clock, after a search of so many milliseconds. */
int bot_charge(const Play *play, const Situation *situation, int searched);

/* When viewers see that bot's clock run. It starts at NEVER while the bot waits for someone to
 * come. */
typedef struct {
    int64_t from, to;
} Stretch;

Stretch bot_clock_runs(const Play *play, const Situation *situation);
