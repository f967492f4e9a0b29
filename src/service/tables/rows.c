#include "service/tables/rows.h"

#include "core/scan.h"
#include "games/registry.h"
#include "play/due.h"
#include "protocol/state.h"

#include <stdio.h>
#include <string.h>

static const char *const kind_names[EVENT_KINDS] = {
    [EVENT_PLY] = "ply",        [EVENT_REWIND] = "rewind",   [EVENT_SIT] = "sit",
    [EVENT_CLOSE] = "close",    [EVENT_STAND_IN] = "bot",    [EVENT_FORFEIT] = "forfeit",
    [EVENT_OFFER] = "offer",    [EVENT_ACCEPT] = "accept",   [EVENT_DECLINE] = "decline",
    [EVENT_CLAIM] = "claim",    [EVENT_RELEASE] = "release", [EVENT_HINT] = "hint",
    [EVENT_READY] = "ready",    [EVENT_NEXT_ROUND] = "next", [EVENT_OUTAGE] = "outage",
    [EVENT_RESUME] = "resume",  [EVENT_END] = "end",         [EVENT_REMATCH] = "rematch",
    [EVENT_EXTRA_TIME] = "time"};

/* The columns whose meaning depends on the kind. */
typedef struct {
    int number, detail;
    const char *text, *key;
} Fields;

enum { PLY_HURRIED = 1, PLY_GIVEN = 2, OUTCOME_DIGITS = 4 };

/* A digit each for a seat's rank, its reason for forfeiting, help, and a stand-in. */
static void format_outcome(const Outcome *outcome, char digits[KEY_SIZE]) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        *digits++ = (char)('0' + outcome->ranks[seat]);
        *digits++ = (char)('0' + outcome->forfeits[seat]);
        *digits++ = (char)('0' + set_has(outcome->helped, seat));
        *digits++ = (char)('0' + set_has(outcome->stood_in, seat));
    }
    *digits = '\0';
}

static void parse_outcome(const char *digits, Outcome *outcome) {
    bool whole = strlen(digits) == SEATS_MAX * OUTCOME_DIGITS;
    for (int seat = 0; seat < SEATS_MAX && whole; seat++, digits += OUTCOME_DIGITS) {
        outcome->ranks[seat] = clamp_int(digits[0] - '0', 0, SEATS_MAX);
        outcome->forfeits[seat] = (Ending)clamp_int(digits[1] - '0', 0, ENDING_ABANDONMENT);
        outcome->helped |= digits[2] == '1' ? set_of(seat) : 0;
        outcome->stood_in |= digits[3] == '1' ? set_of(seat) : 0;
    }
}

static Ending ending_named(const char *name) {
    for (Ending ending = ENDING_RULES + 1; ending < ENDINGS; ending++)
        if (strcmp(name, ending_name(ending)) == 0)
            return ending;
    return ENDING_RULES;
}

static Fields fields_of(const Event *event, char scratch[KEY_SIZE]) {
    switch (event->kind) {
    case EVENT_PLY:
        return (Fields){event->ply.lag,
                        event->ply.hurried * PLY_HURRIED + event->ply.given * PLY_GIVEN,
                        event->ply.text, event->ply.key};
    case EVENT_REWIND:
        return (Fields){.number = event->rewind.plies};
    case EVENT_SIT:
    case EVENT_CLOSE:
        return (Fields){.number = event->sit.place};
    case EVENT_STAND_IN:
    case EVENT_FORFEIT:
        return (Fields){.number = event->bot.strength, .text = ending_name(event->bot.reason)};
    case EVENT_OFFER:
    case EVENT_ACCEPT:
    case EVENT_DECLINE:
        return (Fields){.number = (int)event->offer.seats, .text = offer_name(event->offer.kind)};
    case EVENT_OUTAGE:
        return (Fields){.number = (int)event->outage.actors,
                        .detail = (int)(event->outage.until - event->time)};
    case EVENT_READY:
    case EVENT_RESUME:
        return (Fields){.number = (int)event->actors};
    case EVENT_END:
        format_outcome(&event->end.outcome, scratch);
        return (Fields){.text = ending_name(event->end.outcome.ending), .key = scratch};
    case EVENT_REMATCH:
        return (Fields){.text = event->rematch};
    case EVENT_EXTRA_TIME:
        return (Fields){.number = (int)event->extra.seats, .detail = event->extra.milliseconds};
    default:
        return (Fields){0};
    }
}

static void take_fields(Event *event, Fields fields) {
    switch (event->kind) {
    case EVENT_PLY:
        snprintf(event->ply.text, sizeof event->ply.text, "%s", fields.text);
        snprintf(event->ply.key, sizeof event->ply.key, "%s", fields.key);
        event->ply.lag = fields.number;
        event->ply.hurried = fields.detail & PLY_HURRIED;
        event->ply.given = fields.detail & PLY_GIVEN;
        break;
    case EVENT_REWIND:
        event->rewind.plies = fields.number;
        break;
    case EVENT_SIT:
    case EVENT_CLOSE:
        event->sit.place = clamp_int(fields.number, 0, TEAM_MAX - 1);
        snprintf(event->sit.person.name, NAME_SIZE, "%s", fields.text);
        /* The key is the token's hash, and then any user. */
        scan_token(&fields.key, event->sit.person.token_hash, HASH_SIZE);
        scan_token(&fields.key, event->sit.person.user, SECRET_SIZE);
        event->sit.person.account = (Account)clamp_int(fields.detail, 0, ACCOUNTS - 1);
        break;
    case EVENT_STAND_IN:
    case EVENT_FORFEIT:
        event->bot.strength = fields.number;
        event->bot.reason = ending_named(fields.text);
        break;
    case EVENT_OFFER:
    case EVENT_ACCEPT:
    case EVENT_DECLINE:
        event->offer.seats = (Set)fields.number & set_below(SEATS_MAX);
        event->offer.kind =
            strcmp(fields.text, offer_name(OFFER_DRAW)) == 0 ? OFFER_DRAW : OFFER_TAKEBACK;
        break;
    case EVENT_OUTAGE:
        event->outage.actors = (Set)fields.number;
        event->outage.until = event->time + fields.detail;
        break;
    case EVENT_END:
        event->end.outcome = (Outcome){.ending = ending_named(fields.text)};
        event->end.winners = (Set)fields.number & set_below(SEATS_MAX);
        parse_outcome(fields.key, &event->end.outcome);
        break;
    case EVENT_REMATCH:
        copy_printable(event->rematch, sizeof event->rematch, fields.text);
        break;
    case EVENT_EXTRA_TIME:
        event->extra.seats = (Set)fields.number & set_below(SEATS_MAX);
        event->extra.milliseconds = fields.detail;
        break;
    default:
        event->actors = (Set)fields.number;
    }
}

static void add_event(Query *query, const char *id, int seq, const Event *event) {
    char scratch[KEY_SIZE];
    Fields fields = fields_of(event, scratch);
    const int *clocks = event->clocks;
    query_add(query, SQL_ADD_EVENT, "tiitiliiiiiiitt", id, seq, event->version,
              kind_names[event->kind], event->seat, event->time, event->round_time, clocks[0],
              clocks[1], clocks[2], clocks[3], fields.number, fields.detail,
              fields.text ? fields.text : "", fields.key ? fields.key : "");
    /* A name is kept in one row, and in no event, so that it can be erased. */
    const Person *person = &event->sit.person;
    if (event->kind == EVENT_SIT)
        query_add(query, SQL_ADD_PARTICIPANT, "tiitttil", id, event->seat, event->sit.place,
                  person->name, person->token_hash, *person->user ? person->user : NULL,
                  (int)person->account, event->time);
}

Event rows_read_event(Rows *rows) {
    Event event = {.version = rows_int(rows)};
    const char *kind = rows_text(rows);
    while (event.kind < EVENT_KINDS && strcmp(kind, kind_names[event.kind]) != 0)
        event.kind++;
    event.seat = clamp_int(rows_int(rows), 0, SEATS_MAX - 1);
    event.time = rows_number(rows);
    event.round_time = rows_int(rows);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        event.clocks[seat] = rows_int(rows);
    Fields fields;
    fields.number = rows_int(rows);
    fields.detail = rows_int(rows);
    fields.text = rows_text(rows);
    fields.key = rows_text(rows);
    if (event.version > EVENT_VERSION)
        event.kind = EVENT_KINDS;
    take_fields(&event, fields);
    return event;
}

static void add_update(Query *query, const Play *play, int speed) {
    Text summary = {0};
    int64_t deadline = play_deadline(play, speed);
    write_summary(play, &(Json){.text = &summary});
    query_add(query, SQL_UPDATE_TABLE, "ttiot", play->settings.id, status_name(play_status(play)),
              play->event_count, deadline == NEVER ? 0 : deadline, text_string(&summary));
    query->parameters.strings.failed |= summary.failed;
    text_destroy(&summary);
}

void rows_add_events(Query *query, const Decision *decision, int speed) {
    const Play *play = &decision->next;
    const Events *events = &decision->events;
    for (int i = 0; i < events->count; i++)
        add_event(query, play->settings.id, play->event_count - events->count + i,
                  &events->items[i]);
    add_update(query, play, speed);
}

void rows_add_table(Query *query, const Decision *decision, int speed) {
    const Settings *settings = &decision->next.settings;
    const Setup *setup = &decision->next.table.setup;
    const int *places = settings->places;
    Text options = {0};
    Text invites = {0};
    setup_format(setup, &options);
    for (int place = 0; place < PLACES_MAX; place++)
        if (*settings->place_invite_hashes[place])
            text_printf(&invites, "%d %s ", place, settings->place_invite_hashes[place]);
    query_add(query, SQL_ADD_TABLE, "tttiiiiiiiiilttttii", settings->id, setup->game->name,
              text_string(&options), setup->seats, places[0], places[1], places[2], places[3],
              settings->initial, settings->increment, settings->pause, settings->stand_ins,
              settings->created, settings->shuffle, settings->host_hash, settings->invite_hash,
              text_string(&invites), settings->rated, settings->listed);
    query->parameters.strings.failed |= options.failed || invites.failed;
    text_destroy(&options);
    text_destroy(&invites);
    rows_add_events(query, decision, speed);
}

bool rows_read_table(Rows rows, const char *id, Play *play, Error *error) {
    Settings settings = {0};
    Setup setup = {.game = game_named(rows_text(&rows), error)};
    const char *options = rows_text(&rows);
    snprintf(settings.id, sizeof settings.id, "%s", id);
    setup.seats = rows_int(&rows);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        settings.places[seat] = rows_int(&rows);
    settings.initial = rows_int(&rows);
    settings.increment = rows_int(&rows);
    settings.pause = rows_int(&rows);
    settings.stand_ins = rows_int(&rows);
    settings.created = rows_number(&rows);
    rows_copy_text(&rows, settings.shuffle, sizeof settings.shuffle);
    rows_copy_text(&rows, settings.host_hash, sizeof settings.host_hash);
    rows_copy_text(&rows, settings.invite_hash, sizeof settings.invite_hash);
    const char *invites = rows_text(&rows);
    for (int place; scan_int(&invites, &place);)
        scan_token(&invites, settings.place_invite_hashes[clamp_int(place, 0, PLACES_MAX - 1)],
                   HASH_SIZE);
    settings.rated = rows_int(&rows);
    settings.listed = rows_int(&rows);
    rows_copy_text(&rows, settings.tournament, sizeof settings.tournament);
    return setup.game && setup_parse(&setup, options, error) &&
           play_init(play, &settings, &setup, error);
}
