#include "uhp/player.h"

#include "core/scan.h"
#include "games/hive/hive.h"

#include <string.h>

const char *uhp_player_command(const char *player) {
    static const char prefix[] = "uhp:";
    return starts_with(player, prefix) ? player + strlen(prefix) : NULL;
}

bool uhp_check_player(const Game *game, const char *command, Error *error) {
    if (is_blank(command))
        return FAIL(error, "bad-player", "uhp: needs the engine's command after it");
    return game == &hive_game || FAIL(error, "hive-only", "a UHP engine plays only Hive");
}

bool uhp_fit_setup(Setup *setup, Error *error) {
    return *setup->values[HIVE_OPTION_OPENING] ||
           setup_parse(setup, hive_game.match_options, error);
}
