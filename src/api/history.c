/* The plies of a game so far. */
#include "api/handle.h"

int waggle_plies(const WaggleGame *game) {
    return game ? game->table.plies : 0;
}

static bool check_place(const WaggleGame *game, int place, int last, Error *error) {
    return handle_has_history(game, error) &&
           ((place >= 0 && place <= last) ||
            FAIL(error, "no-such-ply", "%d is out of range, as this game has %d %s", place,
                 game->table.plies, plural(game->table.plies, "ply", "plies")));
}

bool waggle_ply(const WaggleGame *game, int index, int *actor, WaggleMove *move,
                WaggleError *error) {
    Error why;
    if (!check_place(game, index, waggle_plies(game) - 1, &why) || !GIVEN(actor, &why) ||
        !GIVEN(move, &why))
        return api_false(error, &why);
    *actor = game->table.log[index].actor;
    *move = game->table.log[index].move;
    return true;
}

bool waggle_rewind(WaggleGame *game, int plies, WaggleError *error) {
    Error why;
    if (!check_place(game, plies, waggle_plies(game), &why))
        return api_false(error, &why);
    table_rewind(&game->table, plies);
    return true;
}
