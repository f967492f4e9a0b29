/* A seek, or a place in an open challenge for now, lasts as long as its socket.
 *
 * The socket's node renews the row, so it lapses if that node dies. The node also reads its rows in
 * each round, and tells each socket what became of its own, so no lost notice can lose a game. */
#include "community/lobby/lobby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uthash.h>

enum { RENEWAL = LEASE / 3 };

typedef struct {
    char proposal[SECRET_SIZE], user[SECRET_SIZE];
} HoldKey;

struct Hold {
    HoldKey key;
    Client *client;
    int64_t seen_in; /* the last round to have its row, or to be too early for it; or NEVER */
    UT_hash_handle hh;
};

static HoldKey key_of(const char *proposal, const char *user) {
    HoldKey key = {0};
    snprintf(key.proposal, sizeof key.proposal, "%s", proposal);
    snprintf(key.user, sizeof key.user, "%s", user);
    return key;
}

static Hold *find_hold(const Lobby *lobby, HoldKey key) {
    Hold *hold;
    HASH_FIND(hh, lobby->holds, &key, sizeof key, hold);
    return hold;
}

static void remove_hold(Lobby *lobby, Hold *hold) {
    // NOLINTNEXTLINE(clang-analyzer-*): it cannot tell that each hold is in the table.
    HASH_DEL(lobby->holds, hold);
    free(hold);
}

bool hold_add(Client *client, const char *proposal) {
    Lobby *lobby = feature_state(client->service, &lobby_feature);
    HoldKey key = key_of(proposal, client->user.id);
    Hold *hold = find_hold(lobby, key);
    if (!client->link)
        return true;
    if (!hold && (hold = calloc(1, sizeof *hold))) {
        hold->key = key;
        HASH_ADD(hh, lobby->holds, key, sizeof key, hold);
    }
    if (hold) {
        hold->client = client;
        hold->seen_in = NEVER;
    }
    return hold;
}

void hold_confirm(Client *client, const char *proposal) {
    Lobby *lobby = feature_state(client->service, &lobby_feature);
    Hold *hold = find_hold(lobby, key_of(proposal, client->user.id));
    if (hold)
        hold->seen_in = lobby->round;
}

void hold_drop(Client *client, const char *proposal) {
    Lobby *lobby = feature_state(client->service, &lobby_feature);
    for (Hold *hold = lobby->holds, *next; hold; hold = next) {
        next = hold->hh.next;
        if (hold->client != client || (proposal && strcmp(proposal, hold->key.proposal) != 0))
            continue;
        remove_hold(lobby, hold);
        lobby_look(client->service);
    }
}

/* The only node of a store knows that any other has died. */
void holds_read(Service *service, Query *query) {
    Lobby *lobby = feature_state(service, &lobby_feature);
    lobby->round++;
    if (service->ports.store.shared)
        sql_add(query, "SELECT proposal, user_id, table_id, node FROM waiting WHERE node = $1", "t",
                service->heartbeat.node);
    else
        sql_add(query,
                "SELECT proposal, user_id, table_id, node FROM waiting WHERE node IS NOT NULL", "");
}

static void tell(Lobby *lobby, Hold *hold, const char *type, const char *key, const char *value) {
    Text text = {0};
    Json json = push_begin(&text, type);
    json_put_text(&json, key, value);
    json_close(&json);
    client_post(hold->client, &text);
    remove_hold(lobby, hold);
}

/* Those who accepted a challenge whose maker has gone. */
static void remove_orphans(Query *query) {
    sql_add(query,
            "DELETE FROM waiting WHERE kind = 3 AND table_id IS NULL AND NOT EXISTS (SELECT 1"
            " FROM waiting AS maker WHERE maker.proposal = waiting.proposal AND maker.kind = 1"
            " AND maker.expires > now_ms() - $1)",
            "i", LEASE);
}

static void renew(Service *service) {
    Query *query = query_create(LOBBY_TOPIC);
    sql_lock(query);
    sql_add(query, "UPDATE waiting SET expires = now_ms() + $2 WHERE node = $1", "ti",
            service->heartbeat.node, LEASE);
    remove_orphans(query);
    query_send(service, query);
}

void holds_check(Service *service, Rows rows) {
    Lobby *lobby = feature_state(service, &lobby_feature);
    Query *removal = NULL;
    while (rows_remain(&rows)) {
        const char *proposal = rows_text(&rows);
        const char *user = rows_text(&rows);
        const char *table = rows_text(&rows);
        const char *node = rows_text(&rows);
        Hold *hold = find_hold(lobby, key_of(proposal, user));
        /* Nothing may come ahead of the answer to the request that made it. */
        if (hold && hold->seen_in != NEVER)
            hold->seen_in = lobby->round;
        if (hold && (!*table || hold->seen_in == NEVER))
            continue;
        if (hold)
            tell(lobby, hold, "paired", "table", table);
        removal = removal ? removal : lobby_query(service);
        sql_add(removal, "DELETE FROM waiting WHERE proposal = $1 AND user_id = $2 AND node = $3",
                "ttt", proposal, user, node);
    }
    for (Hold *hold = lobby->holds, *next; hold; hold = next) {
        next = hold->hh.next;
        if (hold->seen_in < lobby->round)
            tell(lobby, hold, "withdrawn", "proposal", hold->key.proposal);
    }
    if (removal)
        remove_orphans(removal);
    query_send(service, removal);
    if (lobby->holds && service_now(service) >= lobby->renewed_at + RENEWAL) {
        lobby->renewed_at = service_now(service);
        renew(service);
    }
}
