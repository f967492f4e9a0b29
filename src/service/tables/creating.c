#include "service/tables/creating.h"

#include "bots/ladder.h"
#include "core/scan.h"
#include "games/registry.h"
#include "play/clocks.h"
#include "play/seats.h"
#include "service/handlers.h"
#include "service/service.h"
#include "service/tables/rows.h"

#include <stdio.h>
#include <string.h>

enum { TABLE_BYTES = 1024, EVENT_BYTES = 100 };

void copy_typed_name(char *out, size_t size, const char *typed) {
    char cut[TYPED_NAME_SIZE_MAX];
    size_t length = 0;
    typed = skip_spaces(typed ? typed : "");
    for (size_t characters = 0; typed[length] && characters < size / 4; characters++)
        length += utf8_length(typed + length, 4);
    memcpy(cut, typed, length);
    cut[length] = '\0';
    copy_printable(out, size, trim(cut));
}

Person make_person(const Service *service, const char *name, const char *token) {
    Person person = {0};
    copy_typed_name(person.name, NAME_SIZE, name);
    service_hash(service, token, person.token_hash);
    return person;
}

void person_set_user(Person *person, const User *user, bool named) {
    memcpy(person->user, user->id, SECRET_SIZE);
    if (named && user->account) {
        memcpy(person->name, user->name, NAME_SIZE);
        person->account = user->account;
    }
}

bool table_add(Service *service, Call *call, Plan *plan, Query *query, Error *error) {
    Situation situation = {.now = service_now(service),
                           .speed = service->config.speed,
                           .random = service->ports.secrets.random};
    Decision decision;
    plan->settings.created = situation.now;
    if (!*plan->settings.shuffle)
        service_make_shuffle(service, plan->settings.shuffle);
    if (!play_start(plan, &situation, &decision, error))
        return false;
    bool allowed = !call || quota_charge(call, QUOTA_TABLES,
                                         TABLE_BYTES + EVENT_BYTES * (size_t)decision.events.count);
    if (allowed)
        rows_add_table(query, &decision, situation.speed);
    if (allowed && service->hooks)
        service->hooks->table_changing(&(TableChange){service, query, call, NULL, &decision});
    if (!allowed && error != &call->error)
        *error = call->error;
    decision_destroy(&decision);
    return allowed;
}

bool add_planned_table(Call *call, Plan *plan, Query *query) {
    if (!table_add(call->service, call, plan, query, &call->error))
        return false;
    json_put_text(call_json(call), "table", plan->settings.id);
    return true;
}

typedef struct {
    char token[SECRET_SIZE], invite[SECRET_SIZE];
    char place_invites[PLACES_MAX][SECRET_SIZE + 2];
    int here; /* how many places this device has so far */
} Links;

bool check_bot_rating(const Game *game, int rating, Error *error) {
    const Ladder *ladder = ladder_of(game);
    if (!ladder)
        return FAIL(error, "no-ratings",
                    "this game's bots have no ratings, only levels from 1 to %d", BOT_LEVELS);
    return (rating >= LOWEST_RATING && rating <= ladder_top(ladder)) ||
           FAIL(error, "bad-rating", "this game's bots are rated from %d to %d", LOWEST_RATING,
                ladder_top(ladder));
}

bool read_strength(const Game *game, int level, int rating, int *strength, Error *error) {
    *strength = level == ABSENT ? rating : level;
    if ((level == ABSENT) == (rating == ABSENT))
        return bad_field("level", error);
    return level != ABSENT || check_bot_rating(game, rating, error);
}

static bool plan_player(Call *call, Plan *plan, Links *links, int seat, int index) {
    const Service *service = call->service;
    const PlayerSetupList *team = &call->request.create.seats.items[seat];
    const PlayerSetupField *player = &team->items[index];
    if (strcmp(player->kind, "bot") == 0)
        return team->count > 1 ? bad_field("kind", &call->error)
                               : read_strength(plan->setup.game, player->level, player->rating,
                                               &plan->bots[seat], &call->error);
    plan->settings.places[seat]++;
    if (strcmp(player->kind, "here") == 0) {
        plan->people[seat][index] = make_person(service, player->name, links->token);
        person_set_user(&plan->people[seat][index], &call->client->user, !links->here++);
        return true;
    }
    /* An analysis shows every hand, so a friend would be playing with theirs open. */
    if (call->request.create.from)
        return bad_field("seats", &call->error);
    int place = place_number(seat, index);
    char *invite = links->place_invites[place];
    invite[0] = (char)('0' + seat);
    invite[1] = '.';
    service->ports.secrets.make(invite + 2);
    service_hash(service, invite, plan->settings.place_invite_hashes[place]);
    return true;
}

bool read_rival_setup(const char *game, const TextMap *options, Setup *setup, Error *error) {
    if (!(setup->game = game_named(game, error)))
        return false;
    if (setup->game->cooperative)
        return bad_field("game", error);
    for (int i = 0; i < options->count; i++)
        if (!setup_set(setup, options->items[i].key, options->items[i].value, error))
            return false;
    return check_playable_setup(setup, error);
}

bool read_clock(const ClockField *clock, const Game *game, Settings *settings, Error *error) {
    settings->initial = settings->increment = 0;
    if (!clock)
        return true;
    bool by_days = clock->days != ABSENT;
    if (game->simultaneous || (clock->initial == ABSENT) != by_days ||
        (clock->increment == ABSENT) != by_days)
        return bad_field("clock", error);
    settings->initial = by_days ? clock->days * DAY : clock->initial;
    settings->increment = by_days ? 0 : clock->increment;
    return true;
}

static bool plan_table(Call *call, Plan *plan, Links *links) {
    const Service *service = call->service;
    const CreateRequest *request = &call->request.create;
    const Game *game = plan->setup.game;
    Settings *settings = &plan->settings;
    service->ports.secrets.make(settings->id);
    service->ports.secrets.make(links->token);
    service->ports.secrets.make(links->invite);
    service_hash(service, links->token, settings->host_hash);
    service_hash(service, links->invite, settings->invite_hash);
    for (int seat = 0; seat < request->seats.count; seat++) {
        if (request->seats.items[seat].count > (game->allows_teams ? TEAM_MAX : 1))
            return bad_field("seats", &call->error);
        for (int index = 0; index < request->seats.items[seat].count; index++)
            if (!plan_player(call, plan, links, seat, index))
                return false;
    }
    settings->pause = game->precedence ? request->pause : 0;
    settings->stand_ins = request->stand_ins;
    return read_clock(request->clock, game, settings, &call->error);
}

static void write_links(const Links *links, Json *json) {
    json_put_text(json, "token", links->token);
    json_put_text(json, "invite", links->invite);
    json_open_list(json, "invites");
    for (int place = 0; place < PLACES_MAX; place++) {
        if (!*links->place_invites[place])
            continue;
        json_open(json, NULL);
        json_put_int(json, "seat", place / TEAM_MAX);
        json_put_text(json, "invite", links->place_invites[place]);
        json_close(json);
    }
    json_close_list(json);
}

static void on_created(Query *query) {
    Call *call = query->owner;
    if (query_succeeded(query, &call->error))
        call_answer(call);
    else
        call_refuse(call);
}

static bool create_table(Call *call, Plan *plan) {
    Links links = {0};
    if (!plan_table(call, plan, &links))
        return false;
    Query *query = query_create(plan->settings.id);
    if (!(query ? add_planned_table(call, plan, query) : FAIL_NO_MEMORY(&call->error))) {
        query_destroy(query);
        return false;
    }
    write_links(&links, call_json(call));
    query_submit(call->service, query, on_created, call);
    return true;
}

/* The table has a shuffle of its own, so the tiles still in the bag come in a new order. */
bool create_table_from(Call *call, const Table *start) {
    Plan plan = {.setup = start->setup, .plies = start->log, .ply_count = start->plies};
    if (table_is_over(start))
        return FAIL(&call->error, "game-over", "the game is over");
    return call->request.create.seats.count == start->setup.seats
               ? create_table(call, &plan)
               : bad_field("seats", &call->error);
}

bool handle_create(Call *call) {
    const CreateRequest *request = &call->request.create;
    if (request->from)
        return handle_create_from(call);
    if (!request->game)
        return bad_field("game", &call->error);
    Plan plan = {.setup = {game_named(request->game, &call->error), .seats = request->seats.count}};
    bool valid = plan.setup.game;
    for (int i = 0; valid && i < request->options.count; i++)
        valid = setup_set(&plan.setup, request->options.items[i].key,
                          request->options.items[i].value, &call->error);
    return valid && create_table(call, &plan);
}
