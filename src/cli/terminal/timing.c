/* Who may think for how long in the terminal, and what it costs their clock. */
#include "cli/cli.h"
#include "cli/terminal/session.h"
#include "play/bot_clock.h"

#include <math.h>
#include <stdio.h>

static double longest_search(const Session *session) {
    return session->plan->move_time > 0 ? session->plan->move_time : DEFAULT_MOVE_SECONDS;
}

Timer session_timer(const Session *session) {
    return timer_start(longest_search(session), &interrupted);
}

static int allowance(const Clocks *clocks, int seat) {
    return move_allowance(clocks->left[seat], clocks->control.increment);
}

double session_allowance(const Session *session, int seat, double most) {
    return clocks_run_for(&session->clocks, &session->table, seat)
               ? fmin(most, max_int(allowance(&session->clocks, seat), 1) / 1000.0)
               : most;
}

static int take_time_spent(Session *session) {
    double from = session->charged_until;
    session->charged_until = clock_seconds();
    return (int)fmin((session->charged_until - from) * 1000, INT32_MAX);
}

bool session_charge(Session *session, int seat) {
    Table *table = &session->table;
    if (!clocks_run_for(&session->clocks, table, seat) ||
        clocks_charge(&session->clocks, seat, take_time_spent(session)))
        return true;
    printf("%s has run out of time.\n", game_seat_name(table->game, seat));
    lose_on_time(table, seat);
    session->unsaved = true;
    session->failed |= !record_set_tag(&session->plan->record, "Termination", "time", NULL);
    return false;
}

static Deadline start_bot(void *context, int seat) {
    Session *session = context;
    session->charged_until = clock_seconds();
    session->bot_timer =
        timer_start(session_allowance(session, seat, longest_search(session)), &interrupted);
    return timer_deadline(&session->bot_timer);
}

/* As at a table, a bot does not pay for the machine's delays. */
static void stop_bot(void *context, int seat) {
    Session *session = context;
    Clocks *clocks = &session->clocks;
    if (clocks_run_for(clocks, &session->table, seat))
        clocks_charge(clocks, seat, min_int(take_time_spent(session), allowance(clocks, seat)));
}

void session_start_clocks(Session *session) {
    session->clocks = clocks_start(session->plan->clock);
    session->timekeeper = (Timekeeper){start_bot, stop_bot, session};
    if (session->plan->clock.initial)
        session->host.timekeeper = &session->timekeeper;
}
