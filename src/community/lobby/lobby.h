/* What the files of this feature share.
 *
 * A proposal is a seek or a challenge, and `waiting` has a row for each person in one. A row may be
 * held by a socket, whose node then renews it: see holds.c. Every write here takes the lobby's lock
 * first, so what it requires of the rows is exact, on any number of nodes. */
#pragma once

#include "community/ratings/ratings.h"

/* The numbers are stored, and stand in the SQL too. */
typedef enum { WAITER_SEEKS, WAITER_OPENED, WAITER_NAMED, WAITER_ACCEPTED } WaiterKind;

/* What `rows_read_waiter` takes, and the rows that count. The condition may go on with AND. */
#define SELECT_WAITERS                                                                           \
    "SELECT proposal, kind, waiting.user_id, coalesce(users.name, waiting.name), users.account," \
    " waiting.game, options, seats, initial, increment, rated, since, node, invited,"            \
    " (SELECT name FROM users WHERE id = invited), " RATING_COLUMNS " FROM waiting"              \
    " CROSS JOIN users LEFT JOIN ratings ON ratings.user_id = waiting.user_id"                   \
    " AND ratings.game = waiting.game WHERE users.id = waiting.user_id AND banned = 0"           \
    " AND " STILL_WAITING
#define STILL_WAITING "table_id IS NULL AND expires > (SELECT now_ms())"

/* The order that `rows_read_challenge` needs, with the latest challenge first. */
#define BY_CHALLENGE " ORDER BY min(since) OVER (PARTITION BY proposal) DESC, proposal, kind, since"

/* Its texts are borrowed. */
typedef struct {
    const char *game, *options;
    int seats, initial, increment;
    bool rated;
} Terms;

typedef struct {
    const char *proposal;
    WaiterKind kind;
    User user; /* a guest's name is whatever was typed */
    Terms terms;
    int64_t since;
    bool held;
    const char *invited, *invited_name; /* empty unless it names somebody */
    UserRating rating;
} Waiter;

/* A challenge's maker, and then those who have accepted. */
typedef struct {
    Waiter players[SEATS_MAX];
    int count;
} Challenge;

typedef struct Hold Hold;

/* A read that a node repeats, one at a time. */
typedef struct {
    bool running;
    int64_t began_at, next_at;
} Poll;

typedef struct {
    Hold *holds;
    Poll rounds, listing;
    int64_t round, renewed_at;
    uint64_t listed; /* a hash of what the lobby's followers have */
} Lobby;

/* It is the key of the lobby's writes too. */
#define LOBBY_TOPIC "lobby"

extern const Feature lobby_feature;

/* lobby.c: a write that has the lock, and has every node look again once it is stored. */
Query *lobby_query(Service *service);

/* Has this node look again soon. */
void lobby_look(Service *service);

/* waiters.c */
Waiter rows_read_waiter(Rows *rows);
Terms rows_read_terms(Rows *rows);

/* Reads the next rows of one proposal. Its count is 0 if its maker has gone. */
Challenge rows_read_challenge(Rows *rows);
void write_terms(const Terms *terms, Json *json);
void write_challenge(const Challenge *challenge, int64_t now, Json *json);

/* What a request for a seek or a challenge has made, as its call's state. */
typedef struct {
    char id[SECRET_SIZE];
    char options[OPTIONS_MAX * (OPTION_VALUE_MAX + 16)];
    Waiter waiter;
} Proposal;

/* Checks and charges for what the caller wants. NULL refuses the call. */
Proposal *proposal_create(Call *call, const SeekRequest *wanted, int seats, WaiterKind kind);

/* The caller, under the name that a table would show. */
User caller_named(const Call *call, const char *guest_name);
bool check_may_play(Call *call, const Terms *terms);

/* Adds the caller's row to a query, and does as `call_query_or` with no `then`. */
bool waiter_store(Call *call, Query *query, const Waiter *waiter, Handler *conflicted);

/* Adds a table on the first player's terms, with seats by lot, and has each told. Those with a
 * `proposal` must still be waiting, or the query conflicts. */
bool game_add(Service *service, Query *query, const Waiter *players, char table[SECRET_SIZE],
              Error *error);

/* Tells all of a user's sockets. */
void push_withdrawn(Service *service, const char *user, const char *proposal);

/* holds.c. A hold is made before its row is stored, and is confirmed or dropped afterwards. */
enum { LEASE = 6000 };

bool hold_add(Client *client, const char *proposal);
void hold_confirm(Client *client, const char *proposal);

/* With NULL, all that the client holds. Their rows go in the next round. */
void hold_drop(Client *client, const char *proposal);

/* A round's parts: the read of this node's rows, and what follows from them. */
void holds_read(Service *service, Query *query);
void holds_check(Service *service, Rows rows);

/* seeks.c */
Handler handle_seek, handle_unseek;
void seeks_read(Query *query);
void seeks_pair(Service *service, const Query *query, int step);

/* challenges.c */
Handler handle_challenge, handle_challenges, handle_accept_challenge, handle_decline_challenge;

/* listing.c */
Handler handle_lobby, handle_leave_lobby;
void listing_read(Service *service, Query *query);
void listing_push(Service *service, const Query *query);
