#include "play/play.h"

#include "bots/strength.h"
#include "play/clocks.h"
#include "play/outcome.h"
#include "play/seats.h"

#include <stdlib.h>
#include <string.h>

bool play_init(Play *play, const Settings *settings, const Setup *setup, Error *error) {
    *play = (Play){.settings = *settings,
                   .timed_from = settings->created,
                   .since = settings->created,
                   .from_position = *setup->position,
                   .claimant = NO_SEAT};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        play->settings.places[seat] = clamp_int(settings->places[seat], 0, TEAM_MAX);
        play->seats[seat] = (Seat){.clock = settings->initial, .lag_quota = first_lag_quota(play)};
    }
    return table_init(&play->table, setup, 0, error);
}

void play_destroy(Play *play) {
    table_destroy(&play->table);
    free(play->marks);
    free(play->keys);
    play->marks = NULL;
    play->keys = NULL;
}

static void *copy_items(const void *items, int count, size_t size) {
    void *copy = malloc((size_t)(count + 1) * size);
    return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static State *copy_state(const Game *game, const State *state) {
    State *copy = game->copy ? malloc(game->state_size) : game_clone(game, state);
    if (copy && game->copy)
        game->copy(copy, state);
    return copy;
}

bool play_copy(Play *copy, const Play *play, Error *error) {
    const Table *table = &play->table;
    *copy = *play;
    copy->table.state = copy_state(table->game, table->state);
    copy->table.first_state = copy_state(table->game, table->first_state);
    copy->table.log = copy_items(table->log, table->plies, sizeof *table->log);
    copy->marks = copy_items(play->marks, table->plies, sizeof *play->marks);
    copy->table.capacity = copy->mark_capacity = table->plies + 1;
    copy->keys = NULL;
    copy->key_count = copy->key_capacity = 0;
    if (copy->table.state && copy->table.first_state && copy->table.log && copy->marks)
        return true;
    play_destroy(copy);
    return FAIL_NO_MEMORY(error);
}

Status play_status(const Play *play) {
    const Table *table = &play->table;
    if (play_is_over(play))
        return STATUS_OVER;
    if (open_seats(play))
        return STATUS_WAITING;
    if (!set_has(table_turn(table).must, ACTOR_BAG))
        return STATUS_PLAYING;
    if (table->plies && play->marks[table->plies - 1] & MARK_ROUND_OVER && !play->break_over)
        return STATUS_BREAK;
    return table->game->simultaneous ? STATUS_COUNTDOWN : STATUS_PLAYING;
}

const char *status_name(Status status) {
    static const char *const names[] = {"waiting", "countdown", "playing", "break", "over"};
    return names[status];
}

bool play_has_mark(const Play *play, int plies, int mark) {
    while (plies < play->table.plies)
        if (play->marks[plies++] & mark)
            return true;
    return false;
}

int play_find_key(const Play *play, const char *key) {
    uint64_t hash = mix_text(0, key);
    for (int i = play->key_count; *key && i--;)
        if (play->keys[i].hash == hash)
            return play->keys[i].ply;
    return 0;
}

static bool remember_key(Play *play, const char *key) {
    MoveKey *keys = array_grow(play->keys, play->key_count, &play->key_capacity, sizeof *keys);
    if (!keys)
        return false;
    play->keys = keys;
    keys[play->key_count++] = (MoveKey){mix_text(0, key), play->table.plies};
    return true;
}

static void change_position(Play *play) {
    play->version++;
    play->since = play->timed_from;
    play->claimant = NO_SEAT;
    play->claim_ends = 0;
    play->claims_spent = play->ready = 0;
    play->break_over = false;
    play->offers[OFFER_TAKEBACK].number = 0;
}

static void drop_offers(Play *play) {
    memset(play->offers, 0, sizeof play->offers);
}

static void note_move(Play *play, int seat, int lag) {
    play->moved |= set_of(seat);
    play->came |= play->seats[seat].forfeit_order ? 0 : set_of(seat);
    play->seats[seat].moves_made++;
    play->excused_until[seat] = 0;
    spend_lag(play, seat, lag);
    if (play->seats[seat].bot && !play->seats[seat].bots_own)
        play->stood_in |= set_of(seat);
    /* To move on is to decline a draw; its maker's own move leaves it standing. */
    if (set_has(play->offers[OFFER_DRAW].waiting, seat))
        play->offers[OFFER_DRAW].number = 0;
}

static bool apply_ply(Play *play, const Event *event, Report *report, Error *error) {
    Table *table = &play->table;
    Report own;
    Ply ply;
    report = report ? report : &own;
    report->count = 0;
    report->round_over = false;
    uint8_t *marks = array_grow(play->marks, table->plies, &play->mark_capacity, sizeof *marks);
    if (!marks)
        return FAIL_NO_MEMORY(error);
    play->marks = marks;
    if (!game_read_ply(table->game, table->state, NO_SEAT, event->ply.text, &ply, error) ||
        !table_append(table, ply, report, error))
        return false;
    marks[table->plies - 1] = (uint8_t)((report->round_over ? MARK_ROUND_OVER : 0) |
                                        (event->ply.hurried ? MARK_HURRIED : 0));
    play->from_position |= event->ply.given;
    if (is_seat(ply.actor) && !event->ply.given)
        note_move(play, ply.actor, event->ply.lag);
    change_position(play);
    return !*event->ply.key || remember_key(play, event->ply.key) || FAIL_NO_MEMORY(error);
}

static void apply_rewind(Play *play, const Event *event) {
    play->rewinds++;
    play->helped |= set_of(event->seat);
    table_rewind(&play->table, clamp_int(event->rewind.plies, 0, play->table.plies));
    change_position(play);
    drop_offers(play);
}

static void forfeit(Play *play, int seat, Ending reason) {
    play->seats[seat].forfeit_order = set_size(forfeited_seats(play)) + 1;
    play->seats[seat].forfeit = reason;
}

static void apply_bot(Play *play, const Event *event) {
    Seat *seat = &play->seats[event->seat];
    if (event->bot.reason != ENDING_RULES)
        forfeit(play, event->seat, event->bot.reason);
    seat->bot = clamp_int(event->bot.strength, 0, STRENGTH_MAX);
    seat->bots_own = event->kind == EVENT_FORFEIT && seat->bot;
    play->version++;
    drop_offers(play);
}

static void apply_end(Play *play, const Event *event) {
    Outcome outcome = event->end.outcome;
    if (event->version == 1) {
        if (outcome.ending != ENDING_AGREEMENT)
            forfeit(play, event->seat, outcome.ending);
        outcome = find_outcome(play, outcome.ending, event->end.winners);
    }
    play->ended = true;
    play->outcome = outcome;
    change_position(play);
    drop_offers(play);
}

static void apply_outage(Play *play, const Event *event) {
    for (Set actors = event->outage.actors & set_below(ACTORS); actors;) {
        int actor = set_take(&actors);
        play->excused_until[actor] = play->outages_until[actor] = event->outage.until;
        play->round_held |= actor == ACTOR_CLOCK;
    }
}

static void apply_resume(Play *play, const Event *event) {
    for (Set actors = event->actors & set_below(ACTORS); actors;) {
        int actor = set_take(&actors);
        play->excused_until[actor] = event->time;
        play->round_held &= actor != ACTOR_CLOCK;
    }
}

static bool apply_kind(Play *play, const Event *event, Report *report, Error *error) {
    Seat *seat = &play->seats[event->seat];
    switch (event->kind) {
    case EVENT_PLY:
        play->game_events++;
        return apply_ply(play, event, report, error);
    case EVENT_REWIND:
        play->game_events++;
        apply_rewind(play, event);
        break;
    case EVENT_SIT:
        play->game_events++;
        seat->people[event->sit.place] = event->sit.person;
        break;
    case EVENT_CLOSE:
        seat->closed |= set_of(event->sit.place);
        break;
    case EVENT_STAND_IN:
    case EVENT_FORFEIT:
        play->game_events++;
        apply_bot(play, event);
        break;
    case EVENT_OFFER:
        seat->offers_made++;
        play->offers[event->offer.kind] =
            (Offer){play->event_count, event->seat, event->offer.seats};
        break;
    case EVENT_ACCEPT:
        play->offers[event->offer.kind].waiting &= ~event->offer.seats;
        break;
    case EVENT_DECLINE:
        play->offers[event->offer.kind].number = 0;
        break;
    case EVENT_CLAIM:
        play->claimant = event->seat;
        play->claims_spent |= set_of(event->seat);
        play->claim_ends = event->time + CLAIM_MILLISECONDS;
        break;
    case EVENT_RELEASE:
        play->claimant = NO_SEAT;
        play->claim_ends = event->time;
        break;
    case EVENT_HINT:
        play->helped |= set_of(event->seat);
        break;
    case EVENT_READY:
        play->ready |= event->actors;
        break;
    case EVENT_NEXT_ROUND:
        play->break_over = true;
        break;
    case EVENT_OUTAGE:
        apply_outage(play, event);
        break;
    case EVENT_RESUME:
        apply_resume(play, event);
        break;
    case EVENT_END:
        apply_end(play, event);
        break;
    case EVENT_REMATCH:
        memcpy(play->rematch, event->rematch, SECRET_SIZE);
        break;
    case EVENT_EXTRA_TIME:
        for (Set seats = event->extra.seats; seats;)
            play->seats[set_take(&seats)].extra += event->extra.milliseconds;
        break;
    default:
        return FAIL(error, "damaged-table", "this table cannot be read: %s", "an unknown event");
    }
    return true;
}

bool play_apply(Play *play, const Event *event, Report *report, Error *error) {
    Status before = play_status(play);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        play->seats[seat].clock = event->clocks[seat];
    play->round_time = event->round_time;
    play->timed_from = event->time;
    play->event_count++;
    if (!apply_kind(play, event, report, error))
        return false;
    if (play_status(play) != before)
        play->since = event->time;
    return true;
}
