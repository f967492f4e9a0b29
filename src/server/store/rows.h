/* What is stored of a table: how it was made, and everything that has happened at it since. And
 * what is stored of an analysis, beside its record. */
#pragma once

#include "core/game.h"
#include "server/secrets.h"

enum { TEAM_MAX = 2, NAME_SIZE = 97, KEY_SIZE = HASH_SIZE };

typedef struct {
    char id[SECRET_SIZE];
    char game[40];
    char options[OPTION_VALUE_MAX + 128];
    int seats;
    int places[SEATS_MAX];  /* how many people each seat takes; 0 for a bot's */
    int initial, increment; /* milliseconds; 0 for no clock */
    int pause;
    int64_t created; /* milliseconds since 1970 */
    char shuffle[SECRET_SIZE];
    char invite_hash[HASH_SIZE];
} TableRow;

typedef enum {
    EVENT_PLY,    /* `text` as in a record, with the sender's `key` */
    EVENT_REWIND, /* back to `number` plies */
    EVENT_SIT, /* in place `number` of `seat`, by the name in `text` and the token hashed in `key`
                */
    EVENT_BOT, /* of level `number` plays `seat` while its people are away; 0 when they are back */
    EVENT_FORFEIT, /* a bot of level `number` has `seat` for good */
    EVENT_END,     /* the set `number` wins, by the ending in `text` */
    EVENT_REMATCH, /* at the table in `text` */
    EVENT_KINDS
} EventKind;

/* The times are as they stood just after it, so a restart charges nobody for what followed. */
typedef struct {
    EventKind kind;
    int seat, number;
    char text[NAME_SIZE];
    char key[KEY_SIZE];
    int clocks[SEATS_MAX];
    int round_time;
    int64_t time; /* milliseconds since 1970 */
} Event;

typedef struct {
    Event *items;
    int count, capacity;
    bool failed;
} Events;

void events_add(Events *events, const Event *event);
void events_destroy(Events *events);

typedef struct {
    char id[SECRET_SIZE];
    char token_hash[HASH_SIZE];
    char shuffle[SECRET_SIZE];
    int declared;    /* the set of winners of any main line that the rules do not end */
    int64_t updated; /* milliseconds since 1970 */
} AnalysisRow;
