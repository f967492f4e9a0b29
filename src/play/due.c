#include "play/due.h"

#include "play/clocks.h"
#include "play/outcome.h"
#include "play/seats.h"

enum { PARTNER_ABSENCE = 10000, LONG_OUTAGE = 10 * 60 * 1000 };

static Set to_excuse(const Play *play, const Excuse *excuse, int speed) {
    /* A game by days lives through many restarts, which matter only at the end of a turn. */
    if (play_days(play) && excuse->to - excuse->from < LONG_OUTAGE &&
        excuse->until < turn_ends_at(play, speed))
        return 0;
    Set timed = play->settings.initial ? people_seats(play) : set_of(ACTOR_CLOCK);
    Set actors = 0;
    for (Set each = excuse->actors & timed; each && excuse->until > play->timed_from;) {
        int actor = set_take(&each);
        if (excuse->until > play->outages_until[actor])
            actors |= set_of(actor);
    }
    return actors;
}

/* These come before all else, as they change when the rest is due. */
static Due find_interruption(const Play *play, const Situation *situation) {
    int64_t now = situation->now;
    for (int i = 0; i < situation->excuse_count; i++) {
        const Excuse *excuse = &situation->excuses[i];
        Set actors = to_excuse(play, excuse, situation->speed);
        if (actors)
            return (Due){DUE_EXCUSE, now, actors, excuse};
    }
    Set back = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (set_has(situation->returned, seat) &&
            play->excused_until[seat] > later_of(now, play->timed_from))
            back |= set_of(seat);
    if (back)
        return (Due){DUE_RESUME, now, back, NULL};
    /* Coming and going must not make a table grow for ever. */
    if (!situation->watched_since && now < round_ends_at(play) && round_ends_at(play) != NEVER &&
        play->event_count < 2 * TABLE_EVENTS_MAX)
        return (Due){DUE_HOLD, now, set_of(ACTOR_CLOCK), NULL};
    return (Due){DUE_NOTHING, NEVER, 0, NULL};
}

static void consider(Due *due, DueKind kind, int64_t at, Set actors) {
    if (at < due->at)
        *due = (Due){kind, at, actors, NULL};
}

static bool must_deal(const Play *play) {
    return play_status(play) == STATUS_PLAYING && set_has(table_turn(&play->table).must, ACTOR_BAG);
}

static Due find_deadline(const Play *play, int speed) {
    Due due = {DUE_NOTHING, NEVER, 0, NULL};
    consider(&due, DUE_DEAL, must_deal(play) ? play->since : NEVER, 0);
    consider(&due, DUE_ROUND_END, round_ends_at(play), 0);
    consider(&due, DUE_FLAG, flag_falls_at(play), 0);
    consider(&due, DUE_CALL_OFF, first_move_ends_at(play, speed), 0);
    return due;
}

static bool goes_on_unwatched(const Play *play) {
    return play_is_awaited(play) && people_seats(play) & ~bot_seats(play);
}

int64_t play_deadline(const Play *play, int speed) {
    Situation nobody = {.speed = speed};
    if (play_bots_due(play, &nobody) & table_turn(&play->table).must)
        return play->since;
    return sooner_of(find_deadline(play, speed).at, wait_ends_at(play, &nobody));
}

/* Once everyone who is there has finished, partners who have left are taken to agree. So are all
 * when there is no room for another move, as nobody can resign. */
static void consider_absent_partner(Due *due, const Play *play, const Situation *situation,
                                    Set present) {
    Set awaited = table_turn(&play->table).must & all_seats(play);
    if (!play->table.game->cooperative || play_status(play) != STATUS_PLAYING || !awaited)
        return;
    if (play->game_events >= TABLE_EVENTS_MAX)
        consider(due, DUE_ABSENT_MOVE, situation->now, awaited);
    else if (present && !(awaited & (present | bot_seats(play))))
        consider(due, DUE_ABSENT_MOVE,
                 situation->seen_at[set_first(awaited)] +
                     situation_wait(situation, PARTNER_ABSENCE),
                 awaited);
}

static Set erased_seats(const Play *play) {
    Set erased = 0;
    for (int place = 0; place < PLACES_MAX; place++)
        erased |= person_at(play, place)->account == ACCOUNT_ERASED ? set_of(place) : 0;
    return seats_of(play, erased) & ~seats_of(play, taken_places(play) & ~erased) &
           ~forfeited_seats(play);
}

Due play_due(const Play *play, const Situation *situation) {
    Due due = {DUE_NOTHING, NEVER, 0, NULL};
    if (play_is_timed(play))
        due = find_interruption(play, situation);
    if (due.kind != DUE_NOTHING || play_is_over(play))
        return due;
    Set present = seats_of(play, situation->places);
    Status status = play_status(play);
    if (erased_seats(play))
        return (Due){DUE_LEAVE, situation->now, erased_seats(play), NULL};
    if (present & bot_seats(play))
        return (Due){DUE_RETURN, situation->now, present & bot_seats(play), NULL};
    due = find_deadline(play, situation->speed);
    if (play->round_held && situation->watched_since) {
        bool all_back = !(people_seats(play) & ~bot_seats(play) & ~present);
        consider(&due, DUE_RESUME, all_back ? situation->now : play->excused_until[ACTOR_CLOCK],
                 set_of(ACTOR_CLOCK));
    }
    if (status == STATUS_BREAK && present && !(present & ~play->ready))
        consider(&due, DUE_NEXT_ROUND, situation->now, 0);
    consider(&due, status == STATUS_BREAK ? DUE_NEXT_ROUND : DUE_DEAL,
             wait_ends_at(play, situation), 0);
    consider_absent_partner(&due, play, situation, present);
    return due;
}

Set play_bots_due(const Play *play, const Situation *situation) {
    if (!(situation->watched_since || goes_on_unwatched(play)) || play->round_held ||
        play_status(play) != STATUS_PLAYING)
        return 0;
    return game_actors(play->table.game, play->table.state) & bot_seats(play);
}

/* It is dated at the outage's end, so that the time between two outages is still charged. */
static void add_outage(Decision *decision, Set actors, const Excuse *excuse) {
    const Play *play = &decision->next;
    Event event = decision_event(decision, EVENT_OUTAGE, 0);
    event.time = later_of(sooner_of(excuse->to, event.time), play->timed_from);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        event.clocks[seat] =
            clock_at(play, seat, set_has(actors, seat) ? excuse->from : event.time);
    event.round_time = round_time_at(play, excuse->from);
    event.outage.actors = actors;
    event.outage.until = later_of(excuse->until, event.time);
    decision_add(decision, &event);
}

static void add_forced_ply(Decision *decision, Ply ply) {
    Event event = decision_ply_event(decision, ply);
    decision_play(decision, &event, ply.actor);
}

static void add_one(Decision *decision, Due due) {
    const Play *play = &decision->next;
    int64_t now = decision->situation->now;
    switch (due.kind) {
    case DUE_EXCUSE:
        add_outage(decision, due.actors, due.excuse);
        break;
    case DUE_HOLD:
        add_outage(decision, due.actors, &(Excuse){due.actors, now, now, now});
        break;
    case DUE_RESUME:
        decision_add_actors(decision, EVENT_RESUME, due.actors);
        break;
    case DUE_RETURN:
        decision_add_bot(decision, EVENT_STAND_IN, set_first(due.actors), 0, ENDING_RULES);
        break;
    case DUE_LEAVE:
        if (play_status(play) == STATUS_WAITING)
            decision_end(decision, ENDING_ABORTED, 0);
        else
            decision_forfeit(decision, set_first(due.actors), ENDING_RESIGNATION);
        break;
    case DUE_NEXT_ROUND:
        decision_add_actors(decision, EVENT_NEXT_ROUND, 0);
        break;
    case DUE_DEAL:
        decision_deal(decision);
        break;
    case DUE_ROUND_END:
        add_forced_ply(decision, (Ply){ACTOR_CLOCK, play->table.game->timeout_move});
        break;
    case DUE_FLAG:
        decision_forfeit(decision, seat_on_clock(play), ENDING_TIME);
        break;
    case DUE_CALL_OFF:
        if (*play->settings.tournament)
            decision_forfeit(decision, awaited_seat(play), ENDING_ABANDONMENT);
        else
            decision_end(decision, ENDING_ABORTED, 0);
        break;
    case DUE_ABSENT_MOVE:
        add_forced_ply(decision, (Ply){set_first(due.actors), play->table.game->absent_move});
        break;
    case DUE_NOTHING:
        break;
    }
}

void decision_add_due(Decision *decision) {
    while (!decision->failed) {
        Due due = play_due(&decision->next, decision->situation);
        if (due.at > decision->situation->now)
            return;
        add_one(decision, due);
    }
}
