/* Challenges, open or by name. Whoever takes the last place makes the table. */
#include "community/accounts/names.h"
#include "community/chat/blocks.h"
#include "community/lobby/lobby.h"
#include "play/clocks.h"

#include <string.h>

enum { CHALLENGES_A_USER = 30, CHALLENGES_LISTED = 100 };

#define FAIL_NO_CHALLENGE(error) \
    FAIL(error, "no-such-challenge", "that challenge has been taken or withdrawn")

/* A game for now needs its players to be there. */
static bool socket_holds(const Call *call, const Terms *terms) {
    return !call_is_http(call) && terms->initial < DAY;
}

static bool refuse_another(Call *call) {
    return FAIL(&call->error, "too-many-challenges",
                "you can have %d challenges at once, and one to each player", CHALLENGES_A_USER);
}

static Query *challenge_query(Call *call) {
    const Proposal *proposal = call->state;
    Query *query = lobby_query(call->service);
    sql_add(query,
            SQL_REQUIRE("(SELECT count(*) < $2 AND count(CASE WHEN invited = $3 THEN 1 END) = 0"
                        " FROM waiting WHERE user_id = $1 AND kind <> 0 AND " STILL_WAITING ")"),
            "tit", call->client->user.id, CHALLENGES_A_USER, proposal->waiter.invited);
    json_put_text(call_json(call), "challenge", proposal->id);
    return query;
}

static void tell_invited(Service *service, Query *query, const Waiter *maker) {
    Text text = {0};
    Json json = push_begin(&text, "challenged");
    write_challenge(&(Challenge){{*maker}, 1}, service_now(service), &json);
    push(service, query, maker->invited, &json);
    for (const Feature *const *feature = features; *feature; feature++)
        if ((*feature)->challenging)
            (*feature)->challenging(service, query, &maker->user, maker->invited,
                                    maker->terms.game);
}

static bool challenge_found(Call *call, const Query *found) {
    Waiter *maker = &((Proposal *)call->state)->waiter;
    Rows invited = query_rows(found, 0);
    Rows rating = query_rows(found, 1);
    if (!rows_remain(&invited))
        return FAIL(&call->error, "no-such-user", "nobody has that name");
    maker->invited = rows_text(&invited);
    maker->invited_name = rows_text(&invited);
    maker->rating = rows_read_rating(&rating);
    if (strcmp(maker->invited, maker->user.id) == 0)
        return FAIL(&call->error, "own-challenge", "you cannot play against yourself");
    if (rows_int(&invited))
        return FAIL(&call->error, "no-challenge", "you cannot play with that player");
    Query *query = challenge_query(call);
    if (query)
        tell_invited(call->service, query, maker);
    return waiter_store(call, query, maker, refuse_another);
}

bool handle_challenge(Call *call) {
    const ChallengeRequest *request = &call->request.challenge;
    SeekRequest wanted = {request->game, request->options, request->clock, request->rated,
                          request->name};
    if (request->to && request->seats != 2)
        return bad_field("seats", &call->error);
    Proposal *proposal =
        proposal_create(call, &wanted, request->seats, request->to ? WAITER_NAMED : WAITER_OPENED);
    if (!proposal)
        return false;
    Waiter *maker = &proposal->waiter;
    if (!request->to) {
        maker->held = socket_holds(call, &maker->terms);
        return waiter_store(call, challenge_query(call), maker, refuse_another);
    }
    char key[NAME_KEY_SIZE];
    name_key(request->to, key);
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT id, name, CASE WHEN " SQL_BLOCKED("users.id",
                                                      "$2") " THEN 1 ELSE banned END"
                                                            " FROM users WHERE name_key = $1",
            "tt", key, maker->user.id);
    sql_add(query, "SELECT " RATING_COLUMNS " FROM ratings WHERE user_id = $1 AND game = $2", "tt",
            maker->user.id, maker->terms.game);
    return call_query(call, query, challenge_found);
}

static const char *role_in(const Challenge *challenge, const char *user) {
    if (strcmp(challenge->players->user.id, user) == 0)
        return "made";
    return challenge->players->kind == WAITER_NAMED ? "received" : "accepted";
}

static bool answer_challenges(Call *call, const Query *query) {
    Json *json = call_json(call);
    json_open_list(json, "challenges");
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);) {
        Challenge challenge = rows_read_challenge(&rows);
        if (!challenge.count)
            continue;
        json_open(json, NULL);
        write_challenge(&challenge, service_now(call->service), json);
        json_put_text(json, "role", role_in(&challenge, call->client->user.id));
        json_close(json);
    }
    json_close_list(json);
    return call_answer(call);
}

bool handle_challenges(Call *call) {
    Query *query = query_create(NULL);
    sql_add(query,
            SELECT_WAITERS " AND proposal IN (SELECT proposal FROM waiting WHERE (user_id = $1"
                           " OR (invited = $1 AND NOT " SQL_BLOCKED(
                               "user_id", "$1") ")) AND kind <> 0 AND " STILL_WAITING
                                                " ORDER BY since DESC LIMIT $2)" BY_CHALLENGE,
            "ti", call->client->user.id, CHALLENGES_LISTED);
    return call_query(call, query, answer_challenges);
}

static bool check_may_accept(Call *call, const Challenge *challenge) {
    const Waiter *maker = challenge->players;
    const char *user = call->client->user.id;
    if (challenge->count && strcmp(maker->user.id, user) == 0)
        return FAIL(&call->error, "own-challenge", "you cannot play against yourself");
    if (!challenge->count || (maker->kind == WAITER_NAMED && strcmp(maker->invited, user) != 0))
        return FAIL_NO_CHALLENGE(&call->error);
    return (challenge->count < maker->terms.seats || FAIL_NO_CHALLENGE(&call->error)) &&
           check_may_play(call, &maker->terms);
}

static bool take_place(Call *call, const Query *found) {
    Rows rows = query_rows(found, 0);
    Challenge challenge = rows_read_challenge(&rows);
    const Waiter *maker = challenge.players;
    if (!check_may_accept(call, &challenge))
        return false;
    Waiter *own = &challenge.players[challenge.count];
    *own = (Waiter){.kind = WAITER_ACCEPTED,
                    .user = caller_named(call, call->request.accept_challenge.name),
                    .terms = maker->terms};
    Query *query = lobby_query(call->service);
    /* Accepting again moves the place to this socket. */
    sql_add(query, "DELETE FROM waiting WHERE proposal = $1 AND user_id = $2 AND table_id IS NULL",
            "tt", maker->proposal, own->user.id);
    sql_add(query,
            SQL_REQUIRE("(SELECT count(*) FROM waiting JOIN users ON id = user_id"
                        " WHERE proposal = $1 AND banned = 0 AND " STILL_WAITING ") = $2"),
            "ti", maker->proposal, challenge.count);
    if (challenge.count + 1 < maker->terms.seats) {
        own->proposal = maker->proposal;
        own->held = socket_holds(call, &own->terms);
        json_put_text(call_json(call), "table", NULL);
        return waiter_store(call, query, own, handle_accept_challenge);
    }
    char table[SECRET_SIZE];
    if (!game_add(call->service, query, challenge.players, table, &call->error)) {
        query_destroy(query);
        return false;
    }
    json_put_text(call_json(call), "table", table);
    return call_query_or(call, query, NULL, handle_accept_challenge);
}

bool handle_accept_challenge(Call *call) {
    Query *query = query_create(NULL);
    sql_add(
        query,
        SELECT_WAITERS
        " AND proposal = $1 AND kind <> 0"
        " AND NOT EXISTS (SELECT 1 FROM waiting w WHERE w.proposal = $1 AND " SQL_BLOCKED(
            "w.user_id", "$2") ")"
                               " AND NOT (kind = 3 AND waiting.user_id = $2) ORDER BY kind, since",
        "tt", call->request.accept_challenge.challenge, call->client->user.id);
    return call_query(call, query, take_place);
}

/* Sockets learn of the rows that they held in the next round. */
static bool tell_declined(Call *call, const Query *query) {
    const char *proposal = call->request.decline_challenge.challenge;
    Rows rows = query_rows(query, query->step_count - 1);
    if (!rows_remain(&rows))
        return FAIL_NO_CHALLENGE(&call->error);
    while (rows_remain(&rows)) {
        const char *user = rows_text(&rows);
        const char *invited = rows_text(&rows);
        if (!*rows_text(&rows))
            push_withdrawn(call->service, user, proposal);
        if (*invited)
            push_withdrawn(call->service, invited, proposal);
    }
    return call_answer(call);
}

bool handle_decline_challenge(Call *call) {
    Query *query = lobby_query(call->service);
    sql_add(query,
            "DELETE FROM waiting WHERE proposal = $1 AND table_id IS NULL AND (user_id = $2 OR"
            " invited = $2 OR $2 IN (SELECT user_id FROM waiting WHERE proposal = $1 AND kind = 1))"
            " RETURNING user_id, invited, node",
            "tt", call->request.decline_challenge.challenge, call->client->user.id);
    return call_query(call, query, tell_declined);
}
