/* The rows of `waiting`: making, reading and showing them, and making a game of them. */
#include "community/limiter.h"
#include "community/lobby/lobby.h"
#include "games/registry.h"
#include "play/clocks.h"
#include "protocol/position.h"
#include "protocol/state.h"
#include "service/tables/creating.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROPOSAL_BYTES = 1024, PAUSE = 2000, WAIT_FOR_NOW = 20 * 60000, DAYS_KEPT = 14 };

/* A node that has stalled may yet renew what it holds. */
enum { LAPSED_KEPT = 60000 };

Terms rows_read_terms(Rows *rows) {
    Terms terms;
    terms.game = rows_text(rows);
    terms.options = rows_text(rows);
    terms.seats = clamp_int(rows_int(rows), 2, SEATS_MAX);
    terms.initial = rows_int(rows);
    terms.increment = rows_int(rows);
    terms.rated = rows_int(rows);
    return terms;
}

Waiter rows_read_waiter(Rows *rows) {
    Waiter waiter = {.proposal = rows_text(rows)};
    waiter.kind = (WaiterKind)rows_int(rows);
    rows_copy_text(rows, waiter.user.id, sizeof waiter.user.id);
    rows_copy_text(rows, waiter.user.name, sizeof waiter.user.name);
    waiter.user.account = (Account)rows_int(rows);
    waiter.terms = rows_read_terms(rows);
    waiter.since = rows_number(rows);
    waiter.held = *rows_text(rows);
    waiter.invited = rows_text(rows);
    waiter.invited_name = rows_text(rows);
    waiter.rating = rows_read_rating(rows);
    return waiter;
}

Challenge rows_read_challenge(Rows *rows) {
    Challenge challenge = {0};
    for (Rows ahead = *rows; rows_remain(&ahead) && challenge.count < SEATS_MAX; *rows = ahead) {
        Waiter waiter = rows_read_waiter(&ahead);
        if (challenge.count && strcmp(waiter.proposal, challenge.players[0].proposal) != 0)
            break;
        challenge.players[challenge.count++] = waiter;
    }
    if (challenge.players[0].kind == WAITER_ACCEPTED)
        challenge.count = 0;
    return challenge;
}

static bool setup_of(const Terms *terms, Setup *setup, Error *error) {
    *setup = (Setup){game_named(terms->game, error), .seats = terms->seats};
    return setup->game && setup_parse(setup, terms->options, error);
}

void write_terms(const Terms *terms, Json *json) {
    Setup setup;
    json_put_text(json, "game", terms->game);
    if (setup_of(terms, &setup, NULL))
        write_options(&setup, json);
    write_clock(terms->initial, terms->increment, json);
    json_put_bool(json, "rated", terms->rated);
}

void write_challenge(const Challenge *challenge, int64_t now, Json *json) {
    const Waiter *maker = challenge->players;
    json_put_text(json, "challenge", maker->proposal);
    write_terms(&maker->terms, json);
    json_put_int(json, "seats", maker->terms.seats);
    json_put_text(json, "to", maker->kind == WAITER_NAMED ? maker->invited_name : NULL);
    json_open_list(json, "players");
    for (const Waiter *each = maker; each < maker + challenge->count; each++) {
        Rating rating = rating_at(&each->rating, now);
        json_open(json, NULL);
        write_player(each->user.name, each->user.account, &rating, json);
        json_close(json);
    }
    json_close_list(json);
}

User caller_named(const Call *call, const char *guest_name) {
    User user = call->client->user;
    if (!user.account)
        memcpy(user.name, make_person(call->service, guest_name, NULL).name, NAME_SIZE);
    return user;
}

/* Each is charged for the table that it may become. */
bool check_may_play(Call *call, const Terms *terms) {
    static const Limit proposals = {60, 300};
    if (terms->rated && !call->client->user.account)
        return FAIL(&call->error, "members-only", "that needs an account; register or sign in");
    return limit_charge(call, &proposals, call->client->user.id) &&
           quota_charge(call, QUOTA_TABLES, PROPOSAL_BYTES + strlen(terms->options));
}

static bool read_setup(const SeekRequest *wanted, Setup *setup, Error *error) {
    return read_rival_setup(wanted->game, &wanted->options, setup, error) &&
           (!wanted->rated || check_rateable_setup(setup, error));
}

Proposal *proposal_create(Call *call, const SeekRequest *wanted, int seats, WaiterKind kind) {
    Setup setup = {.seats = seats};
    Settings settings;
    if (!read_setup(wanted, &setup, &call->error) ||
        !read_clock(wanted->clock, setup.game, &settings, &call->error))
        return NULL;
    Text options = {0};
    setup_format(&setup, &options);
    Proposal *proposal = call->state = options.failed ? NULL : calloc(1, sizeof *proposal);
    if (proposal) {
        call->service->ports.secrets.make(proposal->id);
        snprintf(proposal->options, sizeof proposal->options, "%s", text_string(&options));
        Terms terms = {setup.game->name, proposal->options,  seats,
                       settings.initial, settings.increment, wanted->rated};
        proposal->waiter = (Waiter){.proposal = proposal->id,
                                    .kind = kind,
                                    .user = caller_named(call, wanted->name),
                                    .terms = terms};
    }
    text_destroy(&options);
    bool allowed =
        proposal ? check_may_play(call, &proposal->waiter.terms) : FAIL_NO_MEMORY(&call->error);
    return allowed ? proposal : NULL;
}

typedef struct {
    Call *call;
    Handler *conflicted;
    char proposal[SECRET_SIZE];
} Storing;

static void on_stored(Query *query) {
    Storing *storing = query->owner;
    Call *call = storing->call;
    if (query->result)
        hold_drop(call->client, storing->proposal);
    else
        hold_confirm(call->client, storing->proposal);
    if (query->result == STORE_CONFLICT) {
        text_clear(&call->text);
        call_run(call, storing->conflicted);
    } else if (query_succeeded(query, &call->error)) {
        call_answer(call);
    } else {
        call_refuse(call);
    }
    free(storing);
}

bool waiter_store(Call *call, Query *query, const Waiter *waiter, Handler *conflicted) {
    const Terms *terms = &waiter->terms;
    bool held = waiter->held;
    int lasts = held ? LEASE : terms->initial >= DAY ? DAYS_KEPT * DAY : WAIT_FOR_NOW;
    sql_add(query, "DELETE FROM waiting WHERE expires < (SELECT now_ms()) - $1", "i", LAPSED_KEPT);
    sql_add(query,
            "INSERT INTO waiting VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,"
            " now_ms(), now_ms() + $13, NULL)",
            "ttitttiiiitti", waiter->proposal, waiter->user.id, (int)waiter->kind,
            waiter->user.account ? "" : waiter->user.name, terms->game, terms->options,
            terms->seats, terms->initial, terms->increment, terms->rated,
            waiter->kind == WAITER_NAMED ? waiter->invited : NULL,
            held ? call->service->heartbeat.node : NULL, lasts);
    Storing *storing = query ? malloc(sizeof *storing) : NULL;
    if (!storing || (held && !hold_add(call->client, waiter->proposal))) {
        free(storing);
        query_destroy(query);
        return FAIL_NO_MEMORY(&call->error);
    }
    *storing = (Storing){.call = call, .conflicted = conflicted};
    snprintf(storing->proposal, sizeof storing->proposal, "%s", waiter->proposal);
    query_submit(call->service, query, on_stored, storing);
    return true;
}

static void seat_players(const Service *service, const Waiter *players, Plan *plan) {
    Random random = service->ports.secrets.random(plan->settings.id, 0);
    for (int i = 0; i < plan->setup.seats; i++) {
        int seat = random_below(&random, i + 1);
        plan->people[i][0] = plan->people[seat][0];
        plan->people[seat][0] = person_of_user(service, &players[i].user, players[i].user.name);
        plan->settings.places[i] = 1;
    }
}

static void push_to(Service *service, Query *query, const char *user, const char *type,
                    const char *key, const char *value) {
    Text text = {0};
    Json json = push_begin(&text, type);
    json_put_text(&json, key, value);
    push(service, query, user, &json);
}

void push_withdrawn(Service *service, const char *user, const char *proposal) {
    push_to(service, NULL, user, "withdrawn", "proposal", proposal);
}

/* A row that is held stays until its socket has been told. Whoever sits down to a game for now
 * stops waiting for any other such. */
static void take_waiter(Service *service, Query *query, const Waiter *waiter, const char *table) {
    const char *user = waiter->user.id;
    if (waiter->proposal) {
        sql_add(query,
                SQL_REQUIRE("EXISTS (SELECT 1 FROM waiting WHERE proposal = $1 AND user_id = $2"
                            " AND " STILL_WAITING ")"),
                "tt", waiter->proposal, user);
        sql_add(query, "UPDATE waiting SET table_id = $3 WHERE proposal = $1 AND user_id = $2",
                "ttt", waiter->proposal, user, table);
    }
    if (!waiter->held) {
        sql_add(query, "DELETE FROM waiting WHERE proposal = $1 AND user_id = $2", "tt",
                waiter->proposal, user);
        push_to(service, query, user, "paired", "table", table);
    }
    if (waiter->terms.initial < DAY)
        sql_add(query,
                "DELETE FROM waiting WHERE user_id = $1 AND node IS NOT NULL AND table_id IS NULL",
                "t", user);
}

bool game_add(Service *service, Query *query, const Waiter *players, char table[SECRET_SIZE],
              Error *error) {
    const Terms *terms = &players->terms;
    Plan plan = {.settings = {.initial = terms->initial,
                              .increment = terms->increment,
                              .rated = terms->rated,
                              .listed = true}};
    if (!query)
        return FAIL_NO_MEMORY(error);
    if (!setup_of(terms, &plan.setup, error))
        return false;
    plan.settings.pause = plan.setup.game->precedence ? PAUSE : 0;
    service->ports.secrets.make(plan.settings.id);
    memcpy(table, plan.settings.id, SECRET_SIZE);
    seat_players(service, players, &plan);
    for (int i = 0; i < terms->seats; i++)
        take_waiter(service, query, &players[i], table);
    return table_add(service, NULL, &plan, query, error);
}
