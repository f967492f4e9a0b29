/* What this version offers. */
#include "api/boundary.h"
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
