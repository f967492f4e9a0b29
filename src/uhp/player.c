#include "uhp/player.h"

#include "games/hive/hive.h"

bool uhp_check_game(const Game *game, Error *error) {
    return game == &hive_game || FAIL(error, "hive-only", "a UHP engine plays only Hive");
}

bool uhp_fit_setup(Setup *setup, Error *error) {
    return *setup->values[HIVE_OPTION_OPENING] ||
           setup_parse(setup, hive_game.match_options, error);
}
