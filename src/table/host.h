/* Runs a table: draws from the bag, asks the bots, offers moves out of turn, and keeps a race's
 * time. It says when a seat without a bot must be asked, and the caller does the asking. */
#pragma once

#include "bots/bot.h"
#include "table/table.h"

typedef enum {
    CUE_PLY,   /* play `ply` */
    CUE_TURN,  /* one of `seats` is to move */
    CUE_OFFER, /* one of `seats` may move out of turn; or call `host_stand_by` */
    CUE_OVER
} CueKind;

typedef struct {
    CueKind kind;
    Ply ply;
    Set seats;
} Cue;

/* Gives each bot a deadline of its own, as one cue may ask several bots. */
typedef struct {
    Deadline (*start)(void *context, int seat);
    void (*stop)(void *context, int seat);
    void *context;
} Timekeeper;

/* Seats that the host asks as it does its bots, but through the caller. `choose` is false if the
 * seat makes no move. If that was a failure, the caller must know it, and ignore the cue. */
typedef struct {
    Set seats;
    bool (*choose)(void *context, int seat, Ply *ply);
    void *context;
} Outsiders;

typedef struct {
    Table *table;
    Bot *bots[SEATS_MAX]; /* NULL for a seat that the caller plays */
    Outsiders outsiders;
    State *view;
    bool standing_by;
    const Timekeeper *timekeeper; /* may be NULL */

    /* When all seats act at once. The time is the caller's to move on, so it can be simulated. */
    double now;
    double last_moved[SEATS_MAX];
    Set resting; /* bots that wish for no move until the game changes */
} Host;

bool host_init(Host *host, Table *table, Error *error);
void host_destroy(Host *host);

/* The random numbers of a seat's bot, at a table with that seed. */
Random host_bot_random(uint64_t seed, int seat);

/* Gives a seat to a bot, whose choices follow from the table's seed. */
bool host_seat_bot(Host *host, int seat, BotSpec spec, Error *error);

/* The seats with neither a bot nor an outsider. */
Set host_guests(const Host *host);

/* What a seat may know of the game. It is good until the host is next called. */
const State *host_view(Host *host, int viewer);

/* What happens next. The deadline is for the bots' thinking, unless there is a timekeeper. */
Cue host_next(Host *host, Deadline deadline);

bool host_play(Host *host, Ply ply, Report *report, Error *error);
void host_rewind(Host *host, int plies);

/* The guests let an offer go; or in a race, let the bots and the clock finish the round. */
void host_stand_by(Host *host);

void host_pass_time(Host *host, double seconds);

/* The seconds until the clock stops the round, in a game that has one. */
double host_time_left(const Host *host);
