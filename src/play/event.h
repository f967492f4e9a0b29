/* What can happen at a table. A table is its settings and these, in order. */
#pragma once

#include "core/game.h"
#include "play/secrets.h"

enum { EVENT_VERSION = 2, TEAM_MAX = 2, NAME_SIZE = 97, KEY_SIZE = HASH_SIZE };

/* The numbers are stored. */
typedef enum { ACCOUNT_GUEST, ACCOUNT_MEMBER, ACCOUNT_BOT, ACCOUNT_ERASED, ACCOUNTS } Account;

typedef struct {
    char name[NAME_SIZE];
    char token_hash[HASH_SIZE]; /* empty while the place is open */
    char user[SECRET_SIZE];     /* empty for someone known by the token alone */
    Account account;            /* a guest's name is whatever was typed */
} Person;

typedef enum { OFFER_TAKEBACK, OFFER_DRAW, OFFER_KINDS } OfferKind;

/* Why a game ended, or why a seat was lost. The numbers are stored. */
typedef enum {
    ENDING_RULES,
    ENDING_RESIGNATION,
    ENDING_TIME,
    ENDING_ABANDONMENT,
    ENDING_AGREEMENT,
    ENDING_ABORTED,
    ENDING_RULING, /* by a tournament's organiser */
    ENDINGS
} Ending;

typedef struct {
    Ending ending;
    int ranks[SEATS_MAX];       /* all 0 in a game that was called off */
    Ending forfeits[SEATS_MAX]; /* ENDING_RULES for a seat that stayed */
    Set helped;                 /* by a hint or a take-back */
    Set stood_in;               /* a bot moved for its people */
} Outcome;

typedef enum {
    EVENT_PLY,
    EVENT_REWIND,
    EVENT_SIT,
    EVENT_CLOSE,    /* an open place is given up */
    EVENT_STAND_IN, /* a bot plays while the seat's people are away; strength 0 on their return */
    EVENT_FORFEIT,  /* the seat is lost or was never taken; any bot has it for good */
    EVENT_OFFER,
    EVENT_ACCEPT,
    EVENT_DECLINE,
    EVENT_CLAIM,
    EVENT_RELEASE,
    EVENT_HINT,
    EVENT_READY,
    EVENT_NEXT_ROUND,
    EVENT_OUTAGE,
    EVENT_RESUME,
    EVENT_END,
    EVENT_REMATCH,
    EVENT_EXTRA_TIME,
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    int version;
    int seat;

    /* Milliseconds since 1970, and the times as they stood just after it. */
    int64_t time;
    int clocks[SEATS_MAX];
    int round_time;

    union {
        struct {
            char text[PLY_TEXT_MAX]; /* as in a record */
            char key[KEY_SIZE];
            int lag;
            bool hurried; /* a bot had less than its budget */
            bool given;   /* part of the position that the table began from */
        } ply;
        struct {
            int plies;
        } rewind;
        struct {
            int place;
            Person person;
        } sit; /* and CLOSE */
        struct {
            int strength;
            Ending reason;
        } bot; /* STAND_IN and FORFEIT */
        struct {
            OfferKind kind;
            Set seats; /* that are asked, or that accept */
        } offer;       /* and ACCEPT and DECLINE */
        struct {
            Set actors;
            int64_t until; /* their time stands still */
        } outage;
        struct {
            Set seats;
            int milliseconds; /* which its clocks have already */
        } extra;
        Set actors; /* READY and RESUME */
        struct {
            Outcome outcome;
            Set winners; /* version 1 has these, and the loser's seat, in place of ranks */
        } end;
        char rematch[SECRET_SIZE];
    };
} Event;

typedef struct {
    Event *items;
    int count, capacity;
} Events;

/* NULL for ENDING_RULES. */
const char *ending_name(Ending ending);
const char *offer_name(OfferKind kind);
const char *account_name(Account account);
