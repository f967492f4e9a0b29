/* Points, tie-breaks and ranks. All are whole numbers, so that equals compare as equal. */
#pragma once

#include "community/tournaments/contest.h"

/* A point is so many, which any share of a board divides; and a tie-break's unit is so many. */
enum { POINT = 12, TIE_UNIT = POINT * POINT, TIE_BREAKS_MAX = 4, BOT_RATING = 1500 };

typedef enum {
    TIE_NONE,
    TIE_BUCHHOLZ,
    TIE_SONNEBORN_BERGER,
    TIE_DIRECT_ENCOUNTER,
    TIE_WINS,
    TIE_PERFORMANCE
} TieBreak;

typedef struct {
    int player, rank;
    int points, games;
    int64_t ties[TIE_BREAKS_MAX];
    bool streak; /* in an arena, the next game counts double */
} Standing;

typedef struct {
    Standing *lines; /* the best first */
    int count;
    int (*points)[SEATS_MAX]; /* what each board gave its seats */
} Ranking;

/* In the order that they count, up to TIE_NONE. */
const TieBreak *tie_breaks_of(Format format);
const char *tie_break_name(TieBreak tie_break);

enum { FRACTION_SIZE = 32 };

/* Writes `units` / `unit` to nine decimals, with no zeros at the end, whatever the locale. */
void format_fraction(int64_t units, int unit, char text[FRACTION_SIZE]);

/* Ranks all but those who ask, the removed, and any who withdrew with no board. False when memory
 * runs out, with nothing to destroy. */
bool ranking_make(const Contest *contest, Ranking *ranking);
void ranking_destroy(Ranking *ranking);
