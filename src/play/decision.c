#include "play/decision.h"

#include "play/bot_clock.h"
#include "play/clocks.h"
#include "play/outcome.h"
#include "play/seats.h"

#include <stdlib.h>

enum { SUCCESSOR_LEVEL = 3 };

bool decision_init(Decision *decision, const Play *play, const Situation *situation, Error *error) {
    *decision = (Decision){.situation = situation, .error = error};
    return play_copy(&decision->next, play, error);
}

void decision_destroy(Decision *decision) {
    free(decision->events.items);
    decision->events = (Events){0};
    play_destroy(&decision->next);
}

Event decision_event(const Decision *decision, EventKind kind, int seat) {
    const Play *play = &decision->next;
    /* Nodes' clocks may differ a little, and a table's time never goes back. */
    int64_t time = later_of(decision->situation->now, play->timed_from);
    Event event = {kind, EVENT_VERSION, seat, time, .round_time = round_time_at(play, time)};
    for (int each = 0; each < SEATS_MAX; each++)
        event.clocks[each] = clock_at(play, each, time);
    return event;
}

void decision_add(Decision *decision, const Event *event) {
    Events *events = &decision->events;
    if (decision->failed)
        return;
    Event *items = array_grow(events->items, events->count, &events->capacity, sizeof *items);
    if (items) {
        events->items = items;
        items[events->count++] = *event;
    }
    decision->failed = !(items ? play_apply(&decision->next, event, NULL, decision->error)
                               : FAIL_NO_MEMORY(decision->error));
}

void decision_add_bot(Decision *decision, EventKind kind, int seat, int strength, Ending reason) {
    Event event = decision_event(decision, kind, seat);
    event.bot.strength = strength;
    event.bot.reason = reason;
    decision_add(decision, &event);
}

void decision_add_actors(Decision *decision, EventKind kind, Set actors) {
    Event event = decision_event(decision, kind, 0);
    event.actors = actors;
    decision_add(decision, &event);
}

Event decision_ply_event(const Decision *decision, Ply ply) {
    const Table *table = &decision->next.table;
    Event event = decision_event(decision, EVENT_PLY, 0);
    event.ply.key[0] = '\0';
    event.ply.lag = 0;
    event.ply.hurried = event.ply.given = false;
    game_format_ply(table->game, table->state, ply, event.ply.text);
    return event;
}

/* After a take-back, someone alone with bots gets the same tiles, so that undoing brings no luck.
 * Between people the bag is shuffled again, or one could learn what another is about to draw. */
static void add_draws(Decision *decision) {
    const Play *play = &decision->next;
    const Table *table = &play->table;
    int shuffles = set_size(people_seats(play)) > 1 ? play->rewinds : 0;
    while (!decision->failed && set_has(table_turn(table).must, ACTOR_BAG)) {
        Random random = decision->situation->random(play->settings.shuffle,
                                                    shuffles * 2 * TABLE_EVENTS_MAX + table->draws);
        Event event = decision_ply_event(
            decision, (Ply){ACTOR_BAG, table->game->draw(table->state, &random)});
        event.round_time = 0;
        decision_add(decision, &event);
    }
}

static void end_by_the_rules(Decision *decision) {
    if (!decision->failed && table_is_over(&decision->next.table))
        decision_end(decision, ENDING_RULES, 0);
}

void decision_deal(Decision *decision) {
    add_draws(decision);
    end_by_the_rules(decision);
}

void decision_refill_clocks(Decision *decision) {
    Play *play = &decision->next;
    for (int seat = 0; seat < SEATS_MAX && play_days(play) && !decision->failed; seat++)
        decision->events.items[decision->events.count - 1].clocks[seat] = play->seats[seat].clock =
            situation_wait(decision->situation, play->settings.initial);
}

void decision_play(Decision *decision, const Event *event, int actor) {
    Play *play = &decision->next;
    bool on_clock = actor == seat_on_clock(play) || actor == bot_on_clock(play);
    decision_add(decision, event);
    int plies = play->table.plies;
    if (!decision->failed && !play_has_mark(play, plies - 1, MARK_ROUND_OVER))
        add_draws(decision);
    bool turn_goes_on = play->table.plies > plies && set_has(table_turn(&play->table).must, actor);
    if (!decision->failed && on_clock && !turn_goes_on) {
        play->seats[actor].clock += play->settings.increment;
        decision->events.items[decision->events.count - 1].clocks[actor] = play->seats[actor].clock;
    }
    if (!on_clock || !turn_goes_on)
        decision_refill_clocks(decision);
    end_by_the_rules(decision);
}

void decision_end(Decision *decision, Ending ending, Set first) {
    Event event = decision_event(decision, EVENT_END, 0);
    event.end.outcome = find_outcome(&decision->next, ending, first);
    event.end.winners = 0;
    decision_add(decision, &event);
}

void decision_forfeit(Decision *decision, int seat, Ending reason) {
    const Play *play = &decision->next;
    Set others = all_seats(play) & ~forfeited_seats(play) & ~set_of(seat);
    bool goes_on = set_size(others) > 1 && others & people_seats(play);
    decision_add_bot(decision, EVENT_FORFEIT, seat, goes_on ? SUCCESSOR_LEVEL : 0, reason);
    if (!goes_on)
        decision_end(decision, reason, 0);
}
