#include "cli/terminal/clocks.h"

#include "core/scan.h"
#include "table/timer.h"

#include <math.h>

enum { MINUTES_MAX = 180, INCREMENT_SECONDS_MAX = 180 };

bool time_control_parse(const char *text, TimeControl *control) {
    double minutes, seconds = 0;
    if (!scan_seconds(&text, &minutes) ||
        (scan_char(&text, '+') && !scan_seconds(&text, &seconds)) || *text ||
        minutes > MINUTES_MAX || seconds > INCREMENT_SECONDS_MAX)
        return false;
    *control = (TimeControl){(int)lround(minutes * 60000), (int)lround(seconds * 1000)};
    return control->initial > 0;
}

Clocks clocks_start(TimeControl control) {
    Clocks clocks = {control, .mover = NO_SEAT};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        clocks.left[seat] = control.initial;
    return clocks;
}

bool clocks_run_for(const Clocks *clocks, const Table *table, int seat) {
    return clocks->control.initial && set_has(table_turn(table).must, seat);
}

bool clocks_charge(Clocks *clocks, int seat, int spent) {
    clocks->left[seat] = max_int(clocks->left[seat] - spent, 0);
    return clocks->left[seat] > 0;
}

void clocks_follow(Clocks *clocks, const Table *table, bool on_turn) {
    Set must = table_turn(table).must;
    int actor = table->log[table->plies - 1].actor;
    if (on_turn && is_seat(actor))
        clocks->mover = actor;
    if (clocks->mover == NO_SEAT || set_has(must, ACTOR_BAG) ||
        (actor == ACTOR_BAG && set_has(must, clocks->mover)))
        return;
    clocks->left[clocks->mover] += clocks->control.increment;
    clocks->mover = NO_SEAT;
}

void lose_on_time(Table *table, int seat) {
    Standings standings = table_standings(table);
    int best = INT32_MIN;
    for (int other = 0; other < standings.seats; other++)
        if (other != seat)
            best = max_int(best, standings.scores[other]);
    for (int other = 0; other < standings.seats; other++)
        if (other != seat && standings.scores[other] == best)
            table->declared |= set_of(other);
    table->forfeits[seat] = standings.seats > 2;
}
