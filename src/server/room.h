/* A table on the server, with its people, clocks and watchers.
 *
 * A change is a few events, which are stored first and applied only then. So what a room holds is
 * always on disk, and loading it is the same steps again. One change is under way at a time. */
#pragma once

#include "bots/bot.h"
#include "records/record.h"
#include "server/client.h"

typedef enum { STATUS_WAITING, STATUS_COUNTDOWN, STATUS_PLAYING, STATUS_BREAK, STATUS_OVER } Status;

typedef enum { OFFER_NONE, OFFER_TAKEBACK, OFFER_DRAW } OfferKind;

typedef struct {
    char name[NAME_SIZE];
    char token_hash[HASH_SIZE]; /* empty while it is open */
} Place;

typedef struct {
    Place places[TEAM_MAX];
    int bot; /* a level, or 0 */
    bool forfeited;
    int clock;       /* as of the room's `timed_from` */
    int64_t seen_at; /* when one of its people was last connected */

    /* When all seats act at once. */
    Bot *builder;
    int64_t due_at;
    int idle_version; /* of the position in which the bot last had no move */
} RoomSeat;

typedef struct {
    int ply;
    size_t end; /* of its JSON in the room's `log_text` */
    bool round_over;
} LogEntry;

typedef struct {
    uint64_t hash;
    int ply;
} MoveKey;

struct Room {
    Server *server;
    Room *next; /* in its bucket */
    Client *clients;
    int client_count;
    uv_timer_t timer;
    bool abandoned;
    bool busy; /* a change is on its way to the disk */
    int holds; /* thoughts that will come back to it */

    /* What the events have made. */
    TableRow row;
    Table table;
    RoomSeat seats[SEATS_MAX];
    int event_count;
    int version; /* of the position; it grows with every ply and take-back */
    int rewinds;
    Set moved;
    int round_time; /* as of `timed_from` */
    char ending[16];
    char rematch[SECRET_SIZE];
    Text log_text;
    LogEntry *log;
    int log_count, log_capacity;
    MoveKey *keys;
    int key_count, key_capacity;
    int64_t updated; /* milliseconds since 1970 */
    bool summary_stale;

    /* What a restart may forget. */
    Status status;
    int64_t since;   /* when the position or the status last changed */
    int64_t left_at; /* when a client last left */
    int64_t timed_from;
    int running; /* the seat whose clock runs, or NO_SEAT */
    bool round_running;
    bool paused;
    bool break_over;
    Set ready;
    Set replaceable;
    int claimant;
    int64_t claim_ends;
    Set claims_spent;
    OfferKind offer;
    int offer_seat;
    Set offer_waiting;
    int64_t retry_at; /* after the disk has failed */
    bool thinking;
    int planned_version;
    bool has_plan;
    Ply plan;
};

/* Nobody is there, and nothing is under way. */
static inline bool room_is_idle(const Room *room) {
    return !room->clients && !room->busy && !room->holds && room->running == NO_SEAT;
}

/* room_events.c */
bool room_start(Room *room, Error *error);
bool room_apply(Room *room, const Event *event, Error *error);

/* The ply that a move's key made, or 0. */
int room_find_key(const Room *room, const char *key);

/* room_changes.c */
typedef struct Change Change;
struct Change {
    Job job;
    Room *room;
    Events events;
    Event spare; /* stands in for one that there was no memory for */
    bool creates;
    Reply reply;
    void (*answer)(const Change *change, Json *json); /* adds to the `ok`; may be NULL */
    void (*then)(Change *change, const Error *error); /* answers instead; may be NULL */
    int ply;
    char token[TOKEN_SIZE], invite[SECRET_SIZE];
    Room *earlier; /* the table that this is a rematch of */
};

/* NULL when memory runs out, which has then been answered. */
Change *change_begin(Room *room, Reply reply);

/* Adds an event with the room's present times, and gives it to be filled in. Never NULL. */
Event *change_add(Change *change, EventKind kind, int seat, int number, const char *text);

/* Adds a legal ply, and the draws that it calls for within its round. */
void change_add_ply(Change *change, Ply ply, const char *key);
void change_add_deal(Change *change);

/* Ends the game against a seat; or where others play on, gives the seat to a bot. */
void change_add_defeat(Change *change, int seat, const char *ending);

/* Stores the change, applies it, tells everyone, and answers. */
void change_commit(Change *change);

/* room_people.c */
void room_admit(Room *room, Client *client, const char token_hash[HASH_SIZE]);
void room_dismiss(Client *client);
void room_refresh(Room *room);

/* The seats that a client may play. */
Set client_seats(const Client *client);
Set room_token_seats(const Room *room, const char token_hash[HASH_SIZE]);
bool room_is_connected(const Room *room, const Place *place);
Set room_connected_seats(const Room *room);

/* The seats that belong to people, even if a bot stands in; and those of them with an open place.
 */
Set room_people(const Room *room);
Set room_open_seats(const Room *room);
Set room_bots(const Room *room);

/* Moves the viewer of a device with several seats on, as the turn goes round. */
void room_follow_turn(Room *room);

/* room_rights.c: what a seat may do now, and if not, why. */
bool room_check_act(const Room *room, int seat, Error *error);
bool room_check_claim(const Room *room, int seat, Error *error);
bool room_check_hint(const Client *client, Error *error);

/* The plies that would be left by taking back a seat's last move. */
bool room_check_takeback(const Room *room, int seat, int *kept, Error *error);

/* Whether a device with these seats may analyse the game as it stands. */
bool room_check_analysis(const Room *room, Set seats, Error *error);

/* room_record.c: an unfinished game with a bag is refused. */
bool room_make_record(const Room *room, Record *record, Error *error);

/* room_time.c */
int room_clock(const Room *room, int seat);
int room_round_time(const Room *room);
int room_pause_left(const Room *room);

/* Of the countdown, the break or the round; or -1. */
int room_time_left(const Room *room);

/* Banks the time that has run, and decides which clocks run from now on. */
void room_retime(Room *room);

/* room_flow.c: does whatever is due, and sets the timer for what will be. */
void room_advance(Room *room);

/* thinking.c: the bots' work, on the worker pool. */
void think_on_turn(Room *room);
void think_for_builder(Room *room, int seat);
void think_of_hint(Room *room, int seat, Reply reply);
