/* A table's clocks, its pause and claims, and the time of a race's round. Each is worked out from
 * the last event, so no timer holds anything that a restart could lose. */
#pragma once

#include "play/situation.h"

enum { CLAIM_MILLISECONDS = 15000, DAY = 86400000 };

/* The days that each turn may take, or 0 for a game that is played at one sitting. */
static inline int play_days(const Play *play) {
    return play->settings.initial / DAY;
}

/* People who are not at the table are waiting for it to go on: by days, or in a tournament. */
static inline bool play_is_awaited(const Play *play) {
    return play_days(play) || (*play->settings.tournament && play->settings.initial);
}

/* Play is under way, with a clock or a time limit. */
bool play_is_timed(const Play *play);

/* Every seat has moved. */
bool play_has_begun(const Play *play);

/* The person whom a timed game waits for, or NO_SEAT; and the same, only once it has begun. */
int awaited_seat(const Play *play);
int seat_on_clock(const Play *play);

/* When the awaited seat's time begins to run: after any pause, claim or outage. */
int64_t clock_starts_at(const Play *play, int seat);
int clock_at(const Play *play, int seat, int64_t time);
int round_time_at(const Play *play, int64_t time);

/* The seat that holds a claim then, or NO_SEAT. */
int claimant_at(const Play *play, int64_t time);

/* Until when the seat on turn must let others steal; or 0. */
int64_t pause_ends_at(const Play *play);

/* Each is NEVER where it does not apply. */
int64_t flag_falls_at(const Play *play);
int64_t first_move_ends_at(const Play *play, int speed);
int64_t turn_ends_at(const Play *play, int speed); /* whichever of those two does */
int64_t round_ends_at(const Play *play);
int64_t wait_ends_at(const Play *play, const Situation *situation); /* a countdown or a break */

/* When a seat counts as having left, if it is not connected now. By days, nobody does. */
int64_t absent_at(const Play *play, const Situation *situation, int seat);

/* How long people have to come back after an outage. */
int grace_milliseconds(int speed);

/* Lag is forgiven from a quota, which grows with each move. */
int first_lag_quota(const Play *play);
void spend_lag(Play *play, int seat, int lag);

/* The clock of the seat on move, with lag given back: at most what its turn has cost so far. */
int clock_less_lag(const Play *play, int seat, int64_t time, int lag);
