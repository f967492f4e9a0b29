#include "play/clocks.h"

#include "play/seats.h"

enum { COUNTDOWN = 3000, BREAK = 30000, ABSENCE = 30000, GRACE = 20000 };

/* However fast a test's server runs, its clients need this long. */
enum { FIRST_MOVE_LEAST = 5000, GRACE_LEAST = 2000 };

static int time_between(int64_t from, int64_t to) {
    return (int)later_of(sooner_of(to - from, INT32_MAX / 4), 0);
}

bool play_is_timed(const Play *play) {
    Status status = play_status(play);
    return (play->settings.initial || play->table.game->time_limit) && status != STATUS_WAITING &&
           status != STATUS_OVER;
}

bool play_has_begun(const Play *play) {
    return !(all_seats(play) & ~play->moved);
}

int awaited_seat(const Play *play) {
    if (!play->settings.initial || play_status(play) != STATUS_PLAYING)
        return NO_SEAT;
    Set due = table_turn(&play->table).must & all_seats(play) & ~bot_seats(play);
    return due ? set_first(due) : NO_SEAT;
}

int seat_on_clock(const Play *play) {
    return play_has_begun(play) ? awaited_seat(play) : NO_SEAT;
}

int claimant_at(const Play *play, int64_t time) {
    return time < play->claim_ends ? play->claimant : NO_SEAT;
}

int64_t pause_ends_at(const Play *play) {
    bool pauses = play->table.game->precedence && play_status(play) == STATUS_PLAYING &&
                  table_turn(&play->table).may;
    return pauses ? play->since + play->settings.pause : 0;
}

static int64_t free_to_move_at(const Play *play, int seat) {
    return later_of(later_of(pause_ends_at(play), play->claim_ends), play->excused_until[seat]);
}

int64_t clock_starts_at(const Play *play, int seat) {
    return later_of(play->timed_from, free_to_move_at(play, seat));
}

int clock_at(const Play *play, int seat, int64_t time) {
    int64_t spent = seat == seat_on_clock(play) ? time - clock_starts_at(play, seat) : 0;
    return (int)later_of(play->seats[seat].clock - later_of(spent, 0), -INT32_MAX / 4);
}

static int forgiven_lag(const Play *play, int seat, int lag) {
    return clamp_int(lag, 0, play->seats[seat].lag_quota);
}

int clock_less_lag(const Play *play, int seat, int64_t time, int lag) {
    int spent = time_between(later_of(play->since, free_to_move_at(play, seat)), time);
    return clock_at(play, seat, time) + min_int(forgiven_lag(play, seat, lag), spent);
}

static bool round_is_running(const Play *play) {
    return play->table.game->time_limit && !play->round_held && play_status(play) == STATUS_PLAYING;
}

int round_time_at(const Play *play, int64_t time) {
    return play->round_time + (round_is_running(play) ? time_between(play->timed_from, time) : 0);
}

/* A move may be on its way: the flag waits for as much lag as the seat is likely to have. */
int64_t flag_falls_at(const Play *play) {
    int seat = seat_on_clock(play);
    if (seat == NO_SEAT)
        return NEVER;
    const Seat *timed = &play->seats[seat];
    return clock_starts_at(play, seat) + timed->clock + forgiven_lag(play, seat, 2 * timed->lag);
}

/* The seconds that a game of forty moves gives each seat. */
static int expected_seconds(const Play *play) {
    return (play->settings.initial + 40 * play->settings.increment) / 1000;
}

int64_t first_move_ends_at(const Play *play, int speed) {
    int seat = play_has_begun(play) ? NO_SEAT : awaited_seat(play);
    if (seat == NO_SEAT)
        return NEVER;
    int length = expected_seconds(play);
    int seconds = 15 + 5 * ((length >= 30) + (length >= 180) + (length >= 480) + (length >= 1500));
    int allowed = play_days(play) ? play->settings.initial : seconds * 1000;
    return later_of(play->since, free_to_move_at(play, seat)) +
           max_int(allowed / speed, FIRST_MOVE_LEAST) + play->seats[seat].extra;
}

int64_t turn_ends_at(const Play *play, int speed) {
    return sooner_of(flag_falls_at(play), first_move_ends_at(play, speed));
}

int64_t round_ends_at(const Play *play) {
    const Table *table = &play->table;
    return round_is_running(play)
               ? play->timed_from + table->game->time_limit(table->state) * 1000 - play->round_time
               : NEVER;
}

/* One device may look at a finished round for as long as it likes. A game that is awaited cannot
 * wait for anyone to look, as no clock runs meanwhile. */
int64_t wait_ends_at(const Play *play, const Situation *situation) {
    Status status = play_status(play);
    if (status == STATUS_BREAK && play_is_awaited(play))
        return play->since + situation_wait(situation, BREAK);
    bool waits = status == STATUS_COUNTDOWN || (status == STATUS_BREAK && !has_one_device(play));
    if (!waits || !situation->watched_since)
        return NEVER;
    return later_of(play->since, situation->watched_since) +
           situation_wait(situation, status == STATUS_BREAK ? BREAK : COUNTDOWN);
}

int64_t absent_at(const Play *play, const Situation *situation, int seat) {
    if (situation->places & places_of(seat) || play_days(play))
        return NEVER;
    return later_of(situation->seen_at[seat] + situation_wait(situation, ABSENCE),
                    play->excused_until[seat]);
}

int grace_milliseconds(int speed) {
    return max_int(GRACE / speed, GRACE_LEAST);
}

/* Less in the fastest games, where a second would be worth cheating for. */
static int lag_gain(const Play *play) {
    return clamp_int(150 + 4 * expected_seconds(play), 500, 1000);
}

int first_lag_quota(const Play *play) {
    return 3 * lag_gain(play);
}

void spend_lag(Play *play, int seat, int lag) {
    int left = play->seats[seat].lag_quota - forgiven_lag(play, seat, lag);
    play->seats[seat].lag_quota = min_int(left + lag_gain(play), 7 * lag_gain(play));
    play->seats[seat].lag = clamp_int(lag, 0, 7 * lag_gain(play));
}
