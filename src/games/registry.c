#include "games/registry.h"

#include "core/scan.h"
#include "games/hive/hive.h"
#include "games/honeycombs/honeycombs.h"
#include "games/radioactive_bees/bees.h"
#include "games/triominos/triominos.h"

static const Game *const games[] = {
    &hive_game,
    &triominos_game,
    &honeycombs_turns_game,
    &honeycombs_race_game,
    &honeycombs_puzzle_game,
    &radioactive_bees_game,
};

const Game *game_at(int index) {
    return index >= 0 && index < COUNT_OF(games) ? games[index] : NULL;
}

const Game *game_named(const char *name, Error *error) {
    for (int i = 0; i < COUNT_OF(games); i++)
        if (is_word(name, games[i]->name))
            return games[i];
    Text names = {0};
    for (int i = 0; i < COUNT_OF(games); i++)
        text_printf(&names, "%s%s", i ? ", " : "", games[i]->name);
    message_set(error, "unknown-game", "there is no game '%s'; the games are %s", name,
                text_string(&names));
    text_destroy(&names);
    return NULL;
}
