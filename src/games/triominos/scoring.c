/* What a Tri-Ominos move does: its points, and the ends of rounds and of the game. */
#include "games/triominos/triominos.h"

#include <string.h>

/* Adds to a seat's total, and returns the points for the report. */
static int score(Triominos *game, int seat, int points) {
    game->scores[seat] += points;
    if (game->scores[seat] >= game->target)
        game->reached |= set_of(seat);
    return points;
}

static Set all_hands(const Triominos *game) {
    Set tiles = 0;
    for (int seat = 0; seat < game->seats; seat++)
        tiles |= game->pool.hands[seat];
    return tiles;
}

static void begin_turn(Triominos *game, int seat) {
    game->phase = TRI_PLAYING;
    game->on_turn = seat % game->seats;
    game->draws = 0;
    game->drawn = 0;
}

static void begin_round(Triominos *game) {
    int tile = tri_best_opening(all_hands(game));
    for (int seat = 0; seat < game->seats; seat++)
        if (set_has(game->pool.hands[seat], tile))
            game->opener = seat;
    memset(&game->history, 0, sizeof game->history);
    begin_turn(game, game->opener);
}

static void report_hand(int seat, Set hand, Report *report) {
    Text tiles = {0};
    for (Set rest = hand; rest;) {
        char name[TRI_CORNERS + 1];
        tri_format_face(tri_face(set_take(&rest), 0), name);
        text_printf(&tiles, "%s%s", tiles.length ? " " : "", name);
    }
    report_add(report, NO_SEAT, 0, "hand-shown", "%s was left with %s, worth %d", actor_name(seat),
               text_string(&tiles), tri_hand_sum(hand));
    text_destroy(&tiles);
}

static void end_round(Triominos *game, int winner, Report *report) {
    for (int seat = 0; seat < game->seats; seat++) {
        game->last_hands[seat] = game->pool.hands[seat];
        if (report && game->last_hands[seat])
            report_hand(seat, game->last_hands[seat], report);
    }
    report_add(report, NO_SEAT, 0, "round-won", "%s wins round %d", actor_name(winner),
               game->round);
    report_round_over(report);
    game->last_winner = winner;
    game->drawn = 0;
    game->phase = game->reached ? TRI_OVER : TRI_DEALING;
    if (game->reached)
        return;
    game->round++;
    game->passes = 0;
    game->shown = 0;
    pool_fill(&game->pool, TRI_TILES);
}

/* The lowest wins a blocked round. */
static int blocked_rank(const Triominos *game, int seat) {
    int tiles = game->pool.hand_counts[seat];
    int sum = tri_hand_sum(game->pool.hands[seat]);
    return game->european ? sum * 1000 + tiles : tiles * 1000 + sum;
}

static void end_blocked(Triominos *game, Report *report) {
    int winner = game->opener;
    for (int step = 1; step < game->seats; step++) {
        int seat = (game->opener + step) % game->seats;
        if (blocked_rank(game, seat) < blocked_rank(game, winner))
            winner = seat;
    }
    int own = tri_hand_sum(game->pool.hands[winner]);
    int others = tri_hand_sum(all_hands(game)) - own;
    report_add(report, winner, score(game, winner, others - own), "blocked",
               "a blocked round: the other hands' %d, less its own %d", others, own);
    end_round(game, winner, report);
}

static void end_out(Triominos *game, int seat, Report *report) {
    report_add(report, seat, score(game, seat, TRI_OUT_BONUS), "last-tile", "laying the last tile");
    report_add(report, seat, score(game, seat, tri_hand_sum(all_hands(game))), "other-hands",
               "the other hands");
    end_round(game, seat, report);
}

static void score_opening(Triominos *game, int seat, int tile, Report *report) {
    if (tri_is_triple(tile))
        report_add(report, seat,
                   score(game, seat, tri_tile_sum(tile) ? TRI_TRIPLE_BONUS : TRI_TRIPLE_ZERO_BONUS),
                   "opening-triple", "opening with a triple");
    int best = tri_best_opening(game->pool.hands[seat]);
    if (best == tile)
        return;
    char name[TRI_CORNERS + 1];
    tri_format_face(tri_face(best, 0), name);
    game->shown = set_of(best);
    report_add(report, NO_SEAT, 0, "triple-shown", "%s shows %s", actor_name(seat), name);
}

static void score_bonus(Triominos *game, int seat, TriContact contact, Report *report) {
    if (contact.hexagons > 1 && game->european)
        report_add(report, seat,
                   score(game, seat,
                         TRI_HEXAGON_BONUS + (contact.hexagons - 1) * TRI_FURTHER_HEXAGON_BONUS),
                   "hexagons", "%d hexagons at once", contact.hexagons);
    else if (contact.hexagons)
        report_add(report, seat, score(game, seat, TRI_HEXAGON_BONUS), "hexagon", "a hexagon");
    else if (contact.bridge)
        report_add(report, seat, score(game, seat, TRI_BRIDGE_BONUS), "bridge", "a bridge");
    else if (contact.sides > 1 && !game->european)
        report_add(report, seat, score(game, seat, TRI_BRIDGE_BONUS), "beside-bridge",
                   "two sides, beside a bridge");
}

static void score_place(Triominos *game, int seat, TriMove move, Report *report) {
    if (game->board.count)
        score_bonus(game, seat, tri_contact(&game->board, move.cell), report);
    else
        score_opening(game, seat, move.tile, report);
}

int tri_lay_bonus(const Triominos *game, int seat, TriMove move) {
    Triominos trial = *game;
    score_place(&trial, seat, move, NULL);
    return trial.scores[seat] - game->scores[seat];
}

int tri_pass_cost(const Triominos *game) {
    return !game->european || game->draws == TRI_EUROPEAN_DRAWS ? TRI_PASS_COST : 0;
}

static void lay(Triominos *game, int seat, TriMove move, Report *report) {
    report_add(report, seat, score(game, seat, tri_tile_sum(move.tile)), "tile-sum",
               "the tile's numbers");
    score_place(game, seat, move, report);
    pool_take_from_hand(&game->pool, seat, move.tile);
    tri_lay(&game->board, move.cell, move.tile, move.turn);
    game->passes = 0;
    if (game->pool.hand_counts[seat])
        begin_turn(game, seat + 1);
    else
        end_out(game, seat, report);
}

static void pass(Triominos *game, int seat, Report *report) {
    if (tri_pass_cost(game))
        report_add(report, seat, score(game, seat, -TRI_PASS_COST), "passed", "passing");
    game->passes = game->pool.bag_count ? 0 : game->passes + 1;
    if (game->passes == game->seats)
        end_blocked(game, report);
    else
        begin_turn(game, seat + 1);
}

static void receive(Triominos *game, TriMove move) {
    if (game->phase == TRI_DEALING && game->board.count)
        memset(&game->board, 0, sizeof game->board);
    pool_take_from_bag(&game->pool, move.tile);
    pool_add_to_hand(&game->pool, move.seat, move.tile);
    if (game->phase == TRI_DRAWING) {
        game->phase = TRI_PLAYING;
        game->drawn |= set_of(move.tile);
    } else if (tri_receiver(game) == NO_SEAT) {
        begin_round(game);
    }
}

void tri_apply(State *state, Ply ply, Report *report) {
    Triominos *game = state;
    TriMove move = tri_unpack(ply.move);
    if (move.action != TRI_RECEIVE)
        game->history.actions[game->history.count++] = (uint8_t)move.action;
    switch (move.action) {
    case TRI_LAY:
        lay(game, ply.actor, move, report);
        break;
    case TRI_DRAW:
        report_add(report, ply.actor, score(game, ply.actor, -TRI_DRAW_COST), "drew", "drawing");
        game->draws++;
        game->phase = TRI_DRAWING;
        break;
    case TRI_PASS:
        pass(game, ply.actor, report);
        break;
    case TRI_RECEIVE:
        receive(game, move);
        break;
    }
}

static Set game_winners(const Triominos *game) {
    if (set_has(game->reached, game->last_winner))
        return set_of(game->last_winner);
    Set winners = 0;
    for (Set seats = game->reached; seats;) {
        int seat = set_take(&seats);
        int lead = winners ? game->scores[seat] - game->scores[set_first(winners)] : 1;
        if (lead >= 0)
            winners = (lead ? 0 : winners) | set_of(seat);
    }
    return winners;
}

void tri_standings(const State *state, Standings *standings) {
    const Triominos *game = state;
    standings->seats = game->seats;
    memcpy(standings->scores, game->scores, sizeof game->scores);
    if (game->phase == TRI_OVER)
        standings_rank(standings, game_winners(game));
}
