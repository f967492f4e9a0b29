/* A game's scale of ratings. A strategy plays at any skill, and its ladder, which was fitted by
 * matches, says what rating each skill is worth. */
#pragma once

#include "core/game.h"

/* A level is 100 of skill, so `bot:1` is 100 and `bot:5` the top. 0 is the weakest. */
enum { BOT_LEVELS = 5, LEVEL_SKILL = 100, TOP_SKILL = BOT_LEVELS * LEVEL_SKILL };

/* Every ladder starts at the first, and has level 1 at the second. */
enum { LOWEST_RATING = 400, FIRST_LEVEL_RATING = 600 };

typedef struct {
    int skill, rating;
} Rung;

/* The rungs rise in both skill and rating, from LOWEST_RATING to TOP_SKILL. */
typedef struct {
    const Rung *rungs;
    int count;
    bool luck; /* the draw decides so many games that the scale is short */
} Ladder;

/* NULL for a game without rivals, or without bots of its own. */
const Ladder *ladder_of(const Game *game);

int ladder_top(const Ladder *ladder);

/* Each goes by the line between the two nearest rungs, rounds down, and stops at the ends. */
int ladder_skill(const Ladder *ladder, int rating);
int ladder_rating(const Ladder *ladder, int skill);
