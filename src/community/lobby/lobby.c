/* The feature, and the two reads that each node repeats: a round, which pairs seeks and tells
 * sockets what became of theirs, and the listing. */
#include "community/lobby/lobby.h"

#include <string.h>

/* Each is made after a change, but no sooner than its gap; and at its interval in any case. */
enum { ROUND_GAP = 50, ROUND_INTERVAL = 1000, LISTING_GAP = 500, LISTING_INTERVAL = 5000 };

/* `node` is null for a row that no socket holds. `table_id` is set once its game has begun. */
static const char schema[] =
    "CREATE TABLE waiting (proposal TEXT NOT NULL, user_id TEXT NOT NULL, kind INTEGER NOT NULL,"
    " name TEXT NOT NULL, game TEXT NOT NULL, options TEXT NOT NULL, seats INTEGER NOT NULL,"
    " initial INTEGER NOT NULL, increment INTEGER NOT NULL, rated INTEGER NOT NULL, invited TEXT,"
    " node TEXT, since INTEGER NOT NULL, expires INTEGER NOT NULL, table_id TEXT,"
    " PRIMARY KEY (proposal, user_id));"
    "CREATE INDEX waiting_kind ON waiting (kind, since);"
    "CREATE INDEX waiting_expires ON waiting (expires);"
    "CREATE INDEX waiting_user ON waiting (user_id);"
    "CREATE INDEX waiting_invited ON waiting (invited) WHERE invited IS NOT NULL;"
    "CREATE INDEX waiting_node ON waiting (node) WHERE node IS NOT NULL;"
    "CREATE INDEX tables_live ON tables (created) WHERE listed = 1 AND status <> 'over'";

static Lobby *lobby_of(const Service *service) {
    return feature_state(service, &lobby_feature);
}

Query *lobby_query(Service *service) {
    Query *query = query_create(LOBBY_TOPIC);
    sql_lock(query);
    if (query)
        notify(service, query, LOBBY_TOPIC, "");
    return query;
}

static void poll_by(Service *service, Poll *poll, int64_t time) {
    poll->next_at = sooner_of(poll->next_at, time);
    feature_wake(service, &lobby_feature, poll->next_at);
}

static void end_poll(Service *service, Poll *poll, int64_t next_at) {
    poll->running = false;
    poll_by(service, poll, next_at);
}

static void on_round(Query *query) {
    Service *service = query->owner;
    Lobby *lobby = lobby_of(service);
    if (!query->result && !service->stopping) {
        holds_check(service, query_rows(query, 0));
        seeks_pair(service, query, 1);
    }
    bool goes_on = lobby->holds || query->result;
    end_poll(service, &lobby->rounds, goes_on ? service_now(service) + ROUND_INTERVAL : NEVER);
}

static void on_listing(Query *query) {
    Service *service = query->owner;
    if (!query->result)
        listing_push(service, query);
    end_poll(service, &lobby_of(service)->listing, service_now(service) + LISTING_INTERVAL);
}

/* Gives a query to fill and submit, if it is time for one. */
static Query *begin_poll(Poll *poll, int64_t now) {
    if (poll->running || now < poll->next_at)
        return NULL;
    Query *query = query_create(NULL);
    *poll = (Poll){query != NULL, now, query ? NEVER : now + ROUND_INTERVAL};
    return query;
}

static int64_t due_at(const Poll *poll) {
    return poll->running ? NEVER : poll->next_at;
}

static int64_t tick(Service *service, int64_t now) {
    Lobby *lobby = lobby_of(service);
    Query *query = begin_poll(&lobby->rounds, now);
    if (query) {
        holds_read(service, query);
        if (lobby->holds)
            seeks_read(query);
        query_submit(service, query, on_round, service);
    }
    if (!topic_visit(service, LOBBY_TOPIC, NULL, NULL))
        lobby->listing.next_at = NEVER;
    if ((query = begin_poll(&lobby->listing, now))) {
        listing_read(service, query);
        query_submit(service, query, on_listing, service);
    }
    return sooner_of(due_at(&lobby->rounds), due_at(&lobby->listing));
}

void lobby_look(Service *service) {
    Lobby *lobby = lobby_of(service);
    poll_by(service, &lobby->rounds, lobby->rounds.began_at + ROUND_GAP);
    poll_by(service, &lobby->listing, lobby->listing.began_at + LISTING_GAP);
}

static void notified(Service *service, const char *topic, const char *text) {
    (void)text;
    if (!topic || strcmp(topic, LOBBY_TOPIC) == 0)
        lobby_look(service);
}

static void closed(Client *client) {
    hold_drop(client, NULL);
}

static const Route routes[] = {
    {REQUEST_LOBBY, handle_lobby, ACCESS_ANYONE},
    {REQUEST_LEAVE_LOBBY, handle_leave_lobby, ACCESS_ANYONE},
    {REQUEST_SEEK, handle_seek, ACCESS_USER},
    {REQUEST_UNSEEK, handle_unseek, ACCESS_SELF},
    {REQUEST_CHALLENGE, handle_challenge, ACCESS_USER},
    {REQUEST_CHALLENGES, handle_challenges, ACCESS_SELF},
    {REQUEST_ACCEPT_CHALLENGE, handle_accept_challenge, ACCESS_USER},
    {REQUEST_DECLINE_CHALLENGE, handle_decline_challenge, ACCESS_SELF},
    {0},
};

static const Export exports[] = {
    {"waitingFor", "game options seats initial increment rated since to",
     "SELECT game, options, seats, initial, increment, rated, since,"
     " (SELECT name FROM users WHERE id = invited) FROM waiting WHERE user_id = $1"
     " AND " STILL_WAITING},
    {0},
};

static const char *const erasures[] = {"DELETE FROM waiting WHERE user_id = $1 OR invited = $1",
                                       NULL};

/* What a socket held ends with it. Nobody may come to be twice in one challenge. */
static const char *const mergers[] = {
    "UPDATE waiting SET user_id = $2 WHERE user_id = $1 AND node IS NULL AND proposal NOT IN"
    " (SELECT proposal FROM waiting WHERE user_id = $2 OR invited = $2)",
    "DELETE FROM waiting WHERE user_id = $1", NULL};

const Feature lobby_feature = {.name = "lobby",
                               .schema = schema,
                               .routes = routes,
                               .exports = exports,
                               .erasures = erasures,
                               .mergers = mergers,
                               .state_size = sizeof(Lobby),
                               .closed = closed,
                               .notified = notified,
                               .tick = tick};
