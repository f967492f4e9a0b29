#include "core/game.h"

#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

State *game_start(const Setup *setup, Error *error) {
    const Game *game = setup->game;
    if (setup->seats < game->min_seats || setup->seats > game->max_seats) {
        if (game->min_seats == game->max_seats)
            message_set(error, "bad-seats", "%s takes %d seats, not %d", game->name,
                        game->min_seats, setup->seats);
        else
            message_set(error, "bad-seats", "%s takes %d to %d seats, not %d", game->name,
                        game->min_seats, game->max_seats, setup->seats);
        return NULL;
    }
    State *state = calloc(1, game->state_size);
    if (state ? game->start(state, setup, error) : FAIL_NO_MEMORY(error))
        return state;
    free(state);
    return NULL;
}

bool game_check_positions(const Game *game, Error *error) {
    return game->read_position ||
           FAIL(error, "no-positions", "%s cannot start from a position", game->name);
}

State *game_clone(const Game *game, const State *state) {
    State *copy = malloc(game->state_size);
    return copy ? memcpy(copy, state, game->state_size) : NULL;
}

void game_view(const Game *game, const State *state, int viewer, State *view) {
    memcpy(view, state, game->state_size);
    if (game->conceal)
        game->conceal(view, viewer);
}

Set game_actors(const Game *game, const State *state) {
    Turn turn = game->turn(state);
    return turn.must | turn.may;
}

bool game_is_over(const Game *game, const State *state) {
    return !game_actors(game, state);
}

Standings game_standings(const Game *game, const State *state) {
    Standings standings = {0};
    game->standings(state, &standings);
    return standings;
}

static bool check_actor(const Game *game, const State *state, int actor, Error *error) {
    Turn turn = game->turn(state);
    Set actors = turn.must | turn.may;
    if (!actors)
        return FAIL(error, "game-over", "the game is over");
    if (actor < 0 || actor >= ACTORS)
        return FAIL(error, "no-actor", "a ply begins with who makes it: p1 to p4, bag or clock");
    if (set_has(actors, actor))
        return true;
    if (is_seat(actor) && actor >= game_standings(game, state).seats)
        return FAIL(error, "no-such-seat", "this game has no seat %s", actor_name(actor));
    if (set_has(turn.must, ACTOR_BAG))
        return FAIL(error, "draw-due", "a tile must come from the bag first");
    if (actor == ACTOR_BAG)
        return FAIL(error, "no-draw-due", "nobody is owed a tile now");
    if (actor == ACTOR_CLOCK)
        return FAIL(error, "no-clock", "no clock is running");
    return FAIL(error, "not-your-turn", "it is %s's turn",
                game_seat_name(game, set_first(turn.must ? turn.must : actors)));
}

void game_list_moves(const Game *game, const State *state, int actor, MoveList *list) {
    list->count = 0;
    if (actor >= 0 && actor < ACTORS && set_has(game_actors(game, state), actor))
        game->list_moves(state, actor, list);
}

bool game_check(const Game *game, const State *state, Ply ply, Error *error) {
    return check_actor(game, state, ply.actor, error) && game->check(state, ply, error);
}

bool game_read_move(const Game *game, const State *state, const char *text, Ply *ply,
                    Error *error) {
    return check_actor(game, state, ply->actor, error) &&
           game->parse_move(state, ply->actor, skip_spaces(text), &ply->move, error) &&
           game->check(state, *ply, error);
}

bool game_read_ply(const Game *game, const State *state, int actor, const char *text, Ply *ply,
                   Error *error) {
    if (!scan_actor(&text, &actor) && actor == NO_SEAT) {
        Turn turn = game->turn(state);
        if (set_size(turn.must) == 1 && !turn.may)
            actor = set_first(turn.must);
    }
    ply->actor = actor;
    return game_read_move(game, state, text, ply, error);
}

void game_format_ply(const Game *game, const State *state, Ply ply, char text[PLY_TEXT_MAX]) {
    char move[MOVE_TEXT_MAX];
    game->format_move(state, ply, move);
    if (game->seat_names)
        memcpy(text, move, strlen(move) + 1);
    else
        snprintf(text, PLY_TEXT_MAX, "%s %s", actor_name(ply.actor), move);
}

const char *actor_name(int actor) {
    static const char names[ACTORS][6] = {"p1", "p2", "p3", "p4", "bag", "clock"};
    return names[actor];
}

bool scan_actor(const char **at, int *actor) {
    for (int candidate = 0; candidate < ACTORS; candidate++) {
        if (scan_word(at, actor_name(candidate))) {
            *actor = candidate;
            return true;
        }
    }
    return false;
}

const char *game_seat_name(const Game *game, int seat) {
    return game->seat_names && is_seat(seat) ? game->seat_names[seat] : actor_name(seat);
}

static bool is_ahead(const Standings *standings, Set first, int seat, int other) {
    if (set_has(first, seat) || set_has(first, other))
        return !set_has(first, other);
    return standings->scores[seat] > standings->scores[other];
}

void standings_rank(Standings *standings, Set first) {
    for (int seat = 0; seat < standings->seats; seat++) {
        standings->ranks[seat] = 1;
        for (int other = 0; other < standings->seats; other++)
            standings->ranks[seat] += is_ahead(standings, first, other, seat);
    }
}

void standings_demote(Standings *standings, const int order[SEATS_MAX]) {
    int places[SEATS_MAX];
    if (!standings->ranks[0])
        return;
    for (int seat = 0; seat < standings->seats; seat++)
        places[seat] = order[seat] ? 3 * SEATS_MAX - order[seat] : standings->ranks[seat];
    for (int seat = 0; seat < standings->seats; seat++) {
        standings->ranks[seat] = 1;
        for (int other = 0; other < standings->seats; other++)
            standings->ranks[seat] += places[other] < places[seat];
    }
}

Set standings_winners(const Standings *standings) {
    Set winners = 0;
    for (int seat = 0; seat < standings->seats; seat++)
        if (standings->ranks[seat] == 1)
            winners |= set_of(seat);
    return winners;
}
