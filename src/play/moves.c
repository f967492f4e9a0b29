/* Moves, and what goes with them. */
#include "play/bot_clock.h"
#include "play/clocks.h"
#include "play/commands.h"
#include "play/due.h"
#include "play/rights.h"
#include "play/seats.h"

#include <stdio.h>

/* An ending is still let through, so that a table at the limit can be left. Racers move when they
 * like, so each has a share that the others cannot use up. */
static bool check_room(const Decision *decision, int seat) {
    const Play *play = &decision->next;
    const Table *table = &play->table;
    bool races = table->game->simultaneous && !table->game->cooperative;
    int used = races ? play->seats[seat].moves_made * table->setup.seats : play->game_events;
    return used < TABLE_EVENTS_MAX || FAIL(decision->error, "too-many-plies",
                                           "a game may have at most %d plies", TABLE_EVENTS_MAX);
}

/* The seat goes in front, so that the text cannot name another actor and learn from the refusal. */
static bool read_move(const Table *table, int seat, const char *text, Ply *ply, Error *error) {
    char whole[128];
    if (snprintf(whole, sizeof whole, "%s %s", actor_name(seat), text) >= (int)sizeof whole)
        return FAIL(error, "bad-message", "a request has a bad or missing %s", "move");
    return game_read_ply(table->game, table->state, NO_SEAT, whole, ply, error);
}

static bool add_move(Decision *decision, const Command *command, int index) {
    const Play *play = &decision->next;
    int seat = command->seat;
    Ply ply = {0};
    if (!check_act(play, seat, decision->situation->now, decision->error) ||
        !read_move(&play->table, seat, command->move.texts[index], &ply, decision->error) ||
        !check_room(decision, seat))
        return false;
    Event event = decision_ply_event(decision, ply);
    event.ply.lag = command->move.lag;
    if (seat == seat_on_clock(play)) {
        event.clocks[seat] = clock_less_lag(play, seat, event.time, event.ply.lag);
        if (event.clocks[seat] < 0)
            return FAIL(decision->error, "out-of-time", "your time has run out");
    }
    if (index == command->move.count - 1)
        snprintf(event.ply.key, KEY_SIZE, "%s", command->move.key);
    decision->ply = play->table.plies + 1;
    decision_play(decision, &event, seat);
    return !decision->failed;
}

bool decide_move(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    if (command->move.plies >= 0 && command->move.plies != play->table.plies)
        return FAIL(decision->error, "stale", "the game has moved on since then");
    /* After a draw, the refusal of a further move would tell of a tile that was never drawn. */
    if (command->move.count > 1 && !play->table.game->simultaneous)
        return FAIL(decision->error, "bad-message", "a request has a bad or missing %s", "then");
    for (int index = 0; index < command->move.count; index++)
        if (!add_move(decision, command, index))
            return false;
    return true;
}

bool decide_bot_move(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    Ply ply = {command->seat, command->bot_move.move};
    if (!set_has(play_bots_due(play, decision->situation), ply.actor) ||
        claimant_at(play, decision->situation->now) != NO_SEAT)
        return FAIL(decision->error, "stale", "the game has moved on since then");
    if (!game_check(play->table.game, play->table.state, ply, decision->error) ||
        !check_room(decision, ply.actor))
        return false;
    Event event = decision_ply_event(decision, ply);
    event.ply.hurried = command->bot_move.hurried;
    if (ply.actor == bot_on_clock(play))
        event.clocks[ply.actor] -=
            bot_charge(play, decision->situation, command->bot_move.searched);
    decision_play(decision, &event, ply.actor);
    return true;
}

static bool add_plain(Decision *decision, EventKind kind, int seat) {
    Event event = decision_event(decision, kind, seat);
    decision_add(decision, &event);
    return true;
}

bool decide_claim(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    return check_claim(&decision->next, command->seat, decision->situation->now,
                       command->claim.moves, decision->error) &&
           add_plain(decision, EVENT_CLAIM, command->seat);
}

bool decide_release(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    return claimant_at(&decision->next, decision->situation->now) != command->seat ||
           add_plain(decision, EVENT_RELEASE, command->seat);
}

bool decide_ready(Decision *decision, const Command *command, Set seats) {
    (void)command;
    if (play_status(&decision->next) == STATUS_BREAK && seats & ~decision->next.ready)
        decision_add_actors(decision, EVENT_READY, seats);
    return true;
}

bool decide_hint(Decision *decision, const Command *command, Set seats) {
    return check_hint(&decision->next, seats, decision->error) &&
           (set_has(decision->next.helped, command->seat) ||
            add_plain(decision, EVENT_HINT, command->seat));
}
