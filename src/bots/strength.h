/* A table's bot as one number, which is stored: its level, from 1 to BOT_LEVELS, or else its
 * rating. 0 is no bot. */
#pragma once

#include "bots/ladder.h"

enum { STRENGTH_MAX = 100000, STRENGTH_NAME_SIZE = 24 };

static inline bool strength_is_level(int strength) {
    return strength <= BOT_LEVELS;
}

/* A stored rating may have come to lie beyond its ladder, and then plays as the nearer end. */
int strength_skill(const Game *game, int strength);

/* The nearest level. */
int strength_level(const Game *game, int strength);

/* 0 in a game with no ladder. */
int strength_rating(const Game *game, int strength);

/* As `bot_parse` reads it. */
void strength_name(int strength, char name[STRENGTH_NAME_SIZE]);
