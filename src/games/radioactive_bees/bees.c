#include "games/radioactive_bees/bees.h"

#include "core/scan.h"

#include <string.h>

enum { OPTION_SIDE, OPTION_VALUES, SIDE_MIN = 3, VALUE_MAX = 10000 };

static bool parse_values(const char *text, Bees *game) {
    int count = 0;
    do {
        int value;
        if (count == BEES_VALUES_MAX || !scan_int(&text, &value) || value < 0 || value > VALUE_MAX)
            return false;
        game->values[count++] = value;
    } while (scan_char(&text, ','));
    game->queen_rings = count - 1;
    return count >= 2 && is_blank(text);
}

static bool start(State *state, const Setup *setup, Error *error) {
    static const uint8_t tiles_by_seats[SEATS_MAX + 1][BEES_SHAPES] = {
        [2] = {3, 6, 9}, [3] = {2, 4, 6}, [4] = {2, 3, 4}};
    Bees *game = state;
    if (!setup_int(setup, OPTION_SIDE, SIDE_MIN, BEES_SIDE_MAX, &game->side, error))
        return false;
    if (!parse_values(setup_value(setup, OPTION_VALUES), game)) {
        setup_refuse(setup, OPTION_VALUES, error);
        return false;
    }
    game->seats = setup->seats;
    game->round = 1;
    bees_build_board(game);
    for (int seat = 0; seat < game->seats; seat++)
        for (int shape = 0; shape < BEES_SHAPES; shape++)
            game->hands[seat][shape][0] = tiles_by_seats[game->seats][shape];
    return true;
}

static Turn turn(const State *state) {
    const Bees *game = state;
    return (Turn){.must = game->over ? 0 : set_of(game->on_turn)};
}

static void standings(const State *state, Standings *standings) {
    const Bees *game = state;
    standings->seats = game->seats;
    memcpy(standings->scores, game->scores, sizeof game->scores);
    if (game->over)
        standings_rank(standings, 0);
}

static const OptionSpec options[] = {
    [OPTION_SIDE] = {"side", "4", "3 to 5", "cells along each side of the board (a house rule)"},
    [OPTION_VALUES] = {"values", "0,1,3,6,10", "2 to 8 numbers from 0 to 10000, joined by commas",
                       "a bee's points by its rings; the last is the queen (a house rule)"},
};

const Game radioactive_bees_game = {
    .name = "radioactive-bees",
    .title = "Radioactive Bees",
    .summary = "stack tiles in layers, and keep your bees uncovered",
    .move_help = "d4-c4-d5     lays a tile on those three cells, with its bee on the first\n"
                 "d4-c4-d5+2   lays the one whose bee has two rings\n"
                 "`d4:2` is cell d4, two tiles high, and `p1*2` is p1's bee with two rings.\n"
                 "The board's size and the bees' values are house rules, which you can set.\n",
    .min_seats = 2,
    .max_seats = SEATS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(Bees),
    .keeps_score = true,
    .start = start,
    .turn = turn,
    .list_moves = bees_list_moves,
    .check = bees_check,
    .apply = bees_apply,
    .standings = standings,
    .parse_move = bees_parse_move,
    .format_move = bees_format_move,
    .describe = bees_describe,
    .write_view = bees_write_view,
    .write_move = bees_write_move,
};
