/* One table as a state machine: its game, seats, clocks, offers and outcome.
 *
 * Only `play_apply` changes it, so it is always what its events make. decide.h turns commands into
 * events, due.h says what happens next by itself, and view.h what a viewer is told. */
#pragma once

#include "play/event.h"
#include "table/table.h"

#define NEVER INT64_MAX

enum { PLACES_MAX = SEATS_MAX * TEAM_MAX, TABLE_EVENTS_MAX = 10000, OFFERS_A_SEAT_MAX = 500 };

typedef enum { STATUS_WAITING, STATUS_COUNTDOWN, STATUS_PLAYING, STATUS_BREAK, STATUS_OVER } Status;

/* What is fixed when a table is made, besides its game's Setup. */
typedef struct {
    char id[SECRET_SIZE];
    int places[SEATS_MAX];  /* how many people each seat takes; 0 for a bot's */
    int initial, increment; /* milliseconds; 0 for no clock. Whole days are for each turn. */
    int pause;
    bool stand_ins;               /* a bot may play for someone who is away */
    bool rated;                   /* so it allows no help, and has no record until it is over */
    bool listed;                  /* anybody may find it, and it shows in its players' profiles */
    char tournament[SECRET_SIZE]; /* or empty. In one, a game is as strict as a rated one. */
    int64_t created;
    char shuffle[SECRET_SIZE];
    char host_hash[HASH_SIZE]; /* of its maker's token, who need not sit */
    char invite_hash[HASH_SIZE];
    char place_invite_hashes[PLACES_MAX][HASH_SIZE];
} Settings;

typedef struct {
    Person people[TEAM_MAX];
    Set closed; /* places that were given up */
    int bot;    /* its strength, as in bots/strength.h; or 0 */
    bool bots_own;
    Ending forfeit;
    int forfeit_order; /* from 1, or 0 while it stays */
    int clock;         /* as of `timed_from`; below 0 while lag may yet be forgiven */
    int64_t extra;     /* the time that it has been given, which a first move has too */
    int lag, lag_quota;
    int moves_made, offers_made;
} Seat;

typedef struct {
    int number; /* among the table's events, from 1; or 0 if there is no such offer */
    int seat;
    Set waiting;
} Offer;

typedef struct {
    uint64_t hash;
    int ply;
} MoveKey;

enum { MARK_ROUND_OVER = 1, MARK_HURRIED = 2 };

typedef struct {
    Settings settings;
    Table table;
    Seat seats[SEATS_MAX];
    int event_count;
    int game_events; /* those that count towards TABLE_EVENTS_MAX */
    int version;     /* it grows whenever a bot's choice would have to be made again */
    int rewinds;
    bool from_position; /* it did not begin at the start of a game */
    Set moved, helped, stood_in;
    Set came;       /* those that moved before any forfeit of theirs */
    uint8_t *marks; /* one a ply */
    int mark_capacity;
    MoveKey *keys;
    int key_count, key_capacity;

    int64_t timed_from; /* the last event's time */
    int64_t since;      /* when the position or the status last changed */
    int round_time;     /* as of `timed_from` */
    bool round_held;
    int64_t excused_until[ACTORS];
    int64_t outages_until[ACTORS]; /* as above, had nobody come back early */

    int claimant;
    int64_t claim_ends;
    Set claims_spent;
    Offer offers[OFFER_KINDS];
    Set ready;
    bool break_over;

    bool ended;
    Outcome outcome;
    char rematch[SECRET_SIZE];
} Play;

/* On failure there is nothing to destroy, as with `play_copy`. */
bool play_init(Play *play, const Settings *settings, const Setup *setup, Error *error);
void play_destroy(Play *play);

/* The copy knows no earlier move's key. */
bool play_copy(Play *copy, const Play *play, Error *error);

/* A ply's notes go to `report`, which may be NULL. After a failure the play can only be destroyed.
 */
bool play_apply(Play *play, const Event *event, Report *report, Error *error);

Status play_status(const Play *play);
const char *status_name(Status status);

/* The ply that a move's key made, or 0. */
int play_find_key(const Play *play, const char *key);

/* Whether any ply after the first `plies` has that mark. */
bool play_has_mark(const Play *play, int plies, int mark);

static inline int64_t later_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t sooner_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}
