/* Who plays in each set of a match. With more players than seats, the sets go through every choice
 * of players in turn, and then begin again. */
#pragma once

#include "core/game.h"

enum { PLAYERS_MAX = 32 };

/* A set's players, in rising order. An index in it is a place. */
typedef struct {
    int players[SEATS_MAX];
} Lineup;

/* The sets in one cycle. */
int lineup_count(int players, int seats);
Lineup lineup_of_game(int players, int seats, int game);

/* The places move up a seat from each game of a set to the next. */
static inline int seat_of_place(int seats, int game, int place) {
    return (place + game) % seats;
}

static inline int place_in_seat(int seats, int game, int seat) {
    return (seat + seats - game % seats) % seats;
}
