/* What this version offers. */
#include "api/boundary.h"
#include "bots/ladder.h"
#include "games/registry.h"

const char *waggle_version(void) {
    return WAGGLE_VERSION;
}

bool waggle_game_info(int index, WaggleGameInfo *info) {
    const Game *game = game_at(index);
    if (!game || !info)
        return false;
    *info = (WaggleGameInfo){game->name,      game->title,     game->summary,
                             game->move_help, game->min_seats, game->max_seats};
    return true;
}

bool waggle_option_info(const char *name, int index, WaggleOptionInfo *info) {
    const Game *game = name ? game_named(name, NULL) : NULL;
    if (!game || !info || index < 0 || index >= game->option_count)
        return false;
    const OptionSpec *option = &game->options[index];
    *info = (WaggleOptionInfo){option->key, option->fallback, option->values, option->help};
    return true;
}

bool waggle_ladder_info(const char *name, WaggleLadderInfo *info) {
    const Game *game = name ? game_named(name, NULL) : NULL;
    const Ladder *ladder = game ? ladder_of(game) : NULL;
    if (!ladder || !info)
        return false;
    *info = (WaggleLadderInfo){LOWEST_RATING, ladder_top(ladder), .luck = ladder->luck};
    for (int i = 0; i < COUNT_OF(info->levels); i++)
        info->levels[i] = ladder_rating(ladder, (i + 1) * LEVEL_SKILL);
    return true;
}
