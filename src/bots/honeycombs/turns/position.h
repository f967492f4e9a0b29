/* All of a game of One Big Honeycomb but the comb: small enough to copy at each move. */
#pragma once

#include "bots/honeycombs/turns/board.h"

/* What a seat's last turn suggests about the tiles that it kept. */
typedef struct {
    Set lacks; /* these would have completed a core, and it completed none */
    Set hopes; /* these complete a core that it opened */
} Tells;

typedef struct {
    Set unlaid;
    Set hands[SEATS_MAX]; /* empty for the hidden ones, until they are dealt */
    Tells tells[SEATS_MAX];
    int hand_counts[SEATS_MAX];
    int scores[SEATS_MAX];
    int seats, bag_count;
    int on_turn, may_extra;
    Set passed;
    Set declined; /* the seats that have let this chance to move out of turn go */
} TurnsPosition;

/* Sets up both from a state or a view in which no draw is owed. */
void turns_load(TurnsPosition *position, Board *board, const HoneyTurns *game);

/* The seats that hold a tile. */
Set turns_holders(const TurnsPosition *position);

static inline bool turns_is_over(const TurnsPosition *position) {
    return !(turns_holders(position) & ~position->passed);
}

/* The tiles of a seat's hand that it may lay now, if they fit. */
Set turns_playable(const TurnsPosition *position, const Board *board, int seat);

/* The next seat that holds a tile for moving out of turn, and has not declined; failing that, the
 * seat on turn. */
int turns_next_to_ask(const TurnsPosition *position, const Board *board);

/* Scores a lay and moves the turn on, but leaves the board alone. Returns whether the seat draws;
 * the counts then include that tile, and the caller puts it in the hand. */
bool turns_advance(TurnsPosition *position, const Board *board, int seat, Lay lay);

/* The same, but also lays the tile, and notes what the move gives away. */
bool turns_play(TurnsPosition *position, Board *board, int seat, Lay lay);

/* A seat lays nothing: it passes on its turn, and declines on another's. */
void turns_wait(TurnsPosition *position, int seat);

/* A seat's score less the best of the others. */
int turns_lead(const TurnsPosition *position, int seat);
