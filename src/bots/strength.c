#include "bots/strength.h"

#include <stdio.h>

int strength_skill(const Game *game, int strength) {
    const Ladder *ladder = ladder_of(game);
    return strength_is_level(strength) || !ladder ? min_int(strength, BOT_LEVELS) * LEVEL_SKILL
                                                  : ladder_skill(ladder, strength);
}

int strength_level(const Game *game, int strength) {
    return strength ? max_int((strength_skill(game, strength) + LEVEL_SKILL / 2) / LEVEL_SKILL, 1)
                    : 0;
}

int strength_rating(const Game *game, int strength) {
    const Ladder *ladder = ladder_of(game);
    if (!ladder || !strength)
        return 0;
    return strength_is_level(strength) ? ladder_rating(ladder, strength * LEVEL_SKILL) : strength;
}

void strength_name(int strength, char name[STRENGTH_NAME_SIZE]) {
    snprintf(name, STRENGTH_NAME_SIZE, "%s:%d", strength_is_level(strength) ? "bot" : "rated",
             strength);
}
