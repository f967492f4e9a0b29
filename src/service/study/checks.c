#include "service/study/checks.h"

#include "bots/analyst.h"
#include "games/registry.h"

bool play_plies(TextList plies, Table *table, Error *error) {
    for (int i = 0; i < plies.count; i++) {
        Ply ply;
        if (!game_read_ply(table->game, table->state, NO_SEAT, plies.items[i], &ply, error) ||
            !table_append(table, ply, NULL, error))
            return false;
    }
    return true;
}

bool read_line_of_play(const char *game, int seats, TextMap options, TextList plies, Table *table,
                       Error *error) {
    *table = (Table){0};
    if (!game || seats == ABSENT)
        return bad_field(game ? "seats" : "game", error);
    Setup setup = {.game = game_named(game, error), .seats = seats};
    if (!setup.game)
        return false;
    for (int i = 0; i < options.count; i++)
        if (!setup_set(&setup, options.items[i].key, options.items[i].value, error))
            return false;
    return table_init(table, &setup, 0, error) && play_plies(plies, table, error);
}

bool check_seat(const Table *table, int seat, const char *key, Error *error) {
    return seat < table->setup.seats || bad_field(key, error);
}

bool check_analyst(const Game *game, Error *error) {
    return analyst_knows(game) ||
           FAIL(error, "no-review", "%s has no turns, so its moves cannot be judged", game->name);
}
