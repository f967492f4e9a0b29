#include "play/bot_clock.h"

#include "play/clocks.h"
#include "play/due.h"
#include "play/seats.h"

enum { BOT_DELAY = 700, MOVES_TO_GO = 25 };

bool bot_has_clock(const Play *play, int seat) {
    return play->settings.initial && !play_days(play) && !play->seats[seat].forfeit_order;
}

int bot_on_clock(const Play *play) {
    if (!play_has_begun(play) || play_status(play) != STATUS_PLAYING)
        return NO_SEAT;
    Set due = table_turn(&play->table).must & bot_seats(play);
    return due && bot_has_clock(play, set_first(due)) ? set_first(due) : NO_SEAT;
}

int move_allowance(int left, int increment) {
    return min_int(left / MOVES_TO_GO + increment * 3 / 4, left / 4);
}

static int allowance(const Play *play, int seat) {
    return move_allowance(max_int(play->seats[seat].clock, 0), play->settings.increment);
}

/* No clock runs in a pause or a claim. */
static int64_t charged_from(const Play *play) {
    return later_of(play->since, later_of(pause_ends_at(play), play->claim_ends));
}

int64_t bot_search_time(const Play *play) {
    int seat = bot_on_clock(play);
    return seat == NO_SEAT ? NEVER
                           : later_of(pause_ends_at(play) - play->since, 0) + allowance(play, seat);
}

/* A bot steals part of the way through the pause, so that a person can be quicker. One that is
 * short of time does not wait about. */
int64_t bot_moves_at(const Play *play, const Situation *situation, int seat) {
    Turn turn = table_turn(&play->table);
    int pause = turn.may ? play->settings.pause : 0;
    int wait = situation_wait(situation, BOT_DELAY);
    if (seat == bot_on_clock(play))
        wait = min_int(wait, allowance(play, seat) / 2);
    int delay = set_has(turn.must, seat) ? max_int(pause, wait) : pause * 3 / 5;
    return later_of(play->since + delay, play->claim_ends);
}

int bot_charge(const Play *play, const Situation *situation, int searched) {
    int seat = bot_on_clock(play);
    int64_t ready_at = later_of(bot_moves_at(play, situation, seat), play->since + searched);
    int64_t spent = sooner_of(ready_at, situation->now) - charged_from(play);
    return (int)later_of(sooner_of(spent, allowance(play, seat)), 0);
}

Stretch bot_clock_runs(const Play *play, const Situation *situation) {
    int seat = bot_on_clock(play);
    if (seat == NO_SEAT || !set_has(play_bots_due(play, situation), seat))
        return (Stretch){NEVER, NEVER};
    int64_t from = later_of(charged_from(play), situation->watched_since);
    return (Stretch){from, from + allowance(play, seat)};
}
