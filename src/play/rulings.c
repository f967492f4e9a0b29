/* What a tournament's organiser may do to a game. */
#include "play/clocks.h"
#include "play/commands.h"
#include "play/outcome.h"
#include "play/rights.h"
#include "play/seats.h"

enum { CLOCK_MAX = 18 * DAY };

bool decide_rule(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    int count = play->table.setup.seats;
    int ranked = 0;
    if (!check_under_way(play, decision->error))
        return false;
    for (int seat = 0; seat < count; seat++)
        ranked += command->ranks[seat] > 0;
    Event event = decision_event(decision, EVENT_END, 0);
    event.end.outcome = find_outcome(play, ranked ? ENDING_RULING : ENDING_ABORTED, 0);
    event.end.winners = 0;
    for (int seat = 0; seat < count && ranked; seat++)
        event.end.outcome.ranks[seat] = command->ranks[seat] ? command->ranks[seat] : ranked + 1;
    decision_add(decision, &event);
    return true;
}

bool decide_forfeit(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    if (!check_under_way(play, decision->error))
        return false;
    if (set_has(forfeited_seats(play), command->seat))
        return FAIL(decision->error, "game-over", "the game is over");
    decision_forfeit(decision, command->seat, ENDING_ABANDONMENT);
    return true;
}

bool decide_add_time(Decision *decision, const Command *command, Set seats) {
    const Play *play = &decision->next;
    if (!play->settings.initial)
        return FAIL(decision->error, "no-clock", "this game has no clock");
    if (!check_under_way(play, decision->error))
        return false;
    Event event = decision_event(decision, EVENT_EXTRA_TIME, 0);
    event.extra.seats = seats = is_seat(command->seat) ? set_of(command->seat) : all_seats(play);
    event.extra.milliseconds = command->milliseconds;
    while (seats) {
        int *clock = &event.clocks[set_take(&seats)];
        *clock = (int)sooner_of((int64_t)*clock + command->milliseconds, CLOCK_MAX);
    }
    decision_add(decision, &event);
    return true;
}
