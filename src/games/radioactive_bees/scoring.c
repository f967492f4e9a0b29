/* What a Radioactive Bees move does: covered bees, rings, and the end of the game. */
#include "games/radioactive_bees/bees.h"

#include <string.h>

static void score_covered_bee(Bees *game, int seat, int cell, Report *report) {
    const BeesTile *bee = bees_bee_on(game, cell);
    if (!bee || bee->seat == seat || !game->values[bee->rings])
        return;
    game->scores[bee->seat] += game->values[bee->rings];
    if (!report)
        return;
    char name[BEES_CELL_TEXT_MAX];
    bees_format_cell(game, cell, name);
    report_add(report, bee->seat, game->values[bee->rings], "bee-covered",
               "its bee on %s being covered", name);
}

static void add_rings(Bees *game, Report *report) {
    int gained[SEATS_MAX] = {0};
    for (BeesTile *tile = game->laid; tile < game->laid + game->laid_count; tile++) {
        if (bees_bee_on(game, tile->bee_cell) == tile) {
            gained[tile->seat]++;
            game->over |= ++tile->rings == game->queen_rings;
        }
        game->hands[tile->seat][tile->shape][tile->rings]++;
    }
    report_add(report, NO_SEAT, 0, "round-over", "round %d is over", game->round);
    for (int seat = 0; seat < game->seats; seat++)
        report_add(report, NO_SEAT, 0, "rings", "%s gains %d %s", actor_name(seat), gained[seat],
                   plural(gained[seat], "ring", "rings"));
}

static void score_all_bees(Bees *game, Report *report) {
    report_add(report, NO_SEAT, 0, "queen", "a bee has become a mutant queen");
    for (int seat = 0; seat < game->seats; seat++) {
        int points = 0;
        for (int shape = 0; shape < BEES_SHAPES; shape++)
            for (int rings = 0; rings <= game->queen_rings; rings++)
                points += game->hands[seat][shape][rings] * game->values[rings];
        game->scores[seat] += points;
        report_add(report, seat, points, "all-bees", "all its bees");
    }
}

/* The last round stays on the board, to be looked at. */
static void end_round(Bees *game, Report *report) {
    add_rings(game, report);
    report_round_over(report);
    if (game->over) {
        score_all_bees(game, report);
        return;
    }
    game->on_turn = game->round++ % game->seats;
    game->laid_count = 0;
    memset(game->heights, 0, sizeof game->heights);
}

void bees_apply(State *state, Ply ply, Report *report) {
    Bees *game = state;
    BeesMove move = bees_unpack(ply.move);
    BeesShape shape = bees_shape(game, move);
    for (int i = 0; i < BEES_TILE_CELLS; i++) {
        score_covered_bee(game, ply.actor, move.cells[i], report);
        game->heights[move.cells[i]]++;
        game->tops[move.cells[i]] = (uint8_t)game->laid_count;
    }
    game->laid[game->laid_count++] = (BeesTile){(uint8_t)ply.actor,
                                                (uint8_t)shape,
                                                (uint8_t)move.rings,
                                                (uint8_t)move.cells[0],
                                                {(uint8_t)move.cells[1], (uint8_t)move.cells[2]}};
    game->hands[ply.actor][shape][move.rings]--;
    for (int step = 1; step <= game->seats; step++) {
        game->on_turn = (ply.actor + step) % game->seats;
        if (bees_lowest_layer(game, game->on_turn) != BEES_NO_LAYER)
            return;
    }
    end_round(game, report);
}
