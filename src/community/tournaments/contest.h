/* A tournament's players and boards: all that pairing and the standings go by. */
#pragma once

#include "play/event.h"

/* The numbers of these two are stored, and stand in the SQL too. */
typedef enum { FORMAT_SWISS, FORMAT_ROUND_ROBIN, FORMAT_ARENA, FORMATS } Format;

typedef enum {
    ENTRANT_ACTIVE,
    ENTRANT_ASKING,
    ENTRANT_PAUSED,
    ENTRANT_WITHDRAWN,
    ENTRANT_REMOVED,
    ENTRANT_STATUSES
} EntrantStatus;

typedef struct {
    EntrantStatus status;
    int rating;   /* on joining */
    bool has_bye; /* from the organiser, for the next round */
    int64_t joined;

    char name[NAME_SIZE];
    Account account;
    char owner[SECRET_SIZE]; /* whose name that is; empty for a typed one */
    char user[SECRET_SIZE];  /* who plays: the owner, unless a link has moved the place */
    char link_hash[HASH_SIZE];
    int64_t link_expires;
} Entrant;

/* With one seat it is a bye, and with none it has been dropped. */
typedef struct {
    int round, label;
    int seats;
    int players[SEATS_MAX]; /* their numbers; a bot has minus its strength */
    bool started, real, ruled;
    int64_t ended;        /* when it got its first result, or 0 */
    int ranks[SEATS_MAX]; /* from 1; 0 scores nothing */
    Set absent;

    char table[SECRET_SIZE];
    int reported[SEATS_MAX];
    Set confirmed;
    int seq; /* the tournament's, when it last changed */
} Board;

typedef struct {
    Board *items;
    int count, capacity;
} Boards;

typedef struct {
    Format format;
    int seats;
    bool twice;
    int bot; /* the strength of the bot that meets the odd player of a Swiss, or 0 */
    uint64_t seed;
    Entrant *entrants; /* by number, from 1 */
    int entrant_count;
    Boards boards; /* in the order that they were made */
} Contest;

static inline bool is_player(int number) {
    return number > 0;
}

static inline bool is_staying(EntrantStatus status) {
    return status == ENTRANT_ACTIVE || status == ENTRANT_PAUSED;
}

/* NO_SEAT if they are not there. */
int board_seat(const Board *board, int player);

/* False when memory runs out. */
bool boards_add(Boards *boards, const Board *board);
int contest_count(const Contest *contest, EntrantStatus status);
