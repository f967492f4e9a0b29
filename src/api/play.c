/* Turns, moves and scores. */
#include "api/handle.h"
#include "core/scan.h"

#include <string.h>

static Turn turn_of(const WaggleGame *game) {
    return game ? table_turn(&game->table) : (Turn){0};
}

unsigned waggle_must(const WaggleGame *game) {
    return (unsigned)turn_of(game).must;
}

unsigned waggle_may(const WaggleGame *game) {
    return (unsigned)turn_of(game).may;
}

int waggle_turn(const WaggleGame *game) {
    Turn turn = turn_of(game);
    Set actors = turn.must ? turn.must : turn.may;
    return actors ? set_first(actors) : WAGGLE_NOBODY;
}

static bool check_room(const WaggleMove *moves, int capacity, Error *error) {
    if (capacity < 0)
        return FAIL(error, "bad-argument", "the capacity is negative");
    return !capacity || GIVEN(moves, error);
}

int waggle_moves(const WaggleGame *game, int actor, WaggleMove *moves, int capacity,
                 WaggleError *error) {
    Error why;
    if (!handle_knows_actor(game, actor, &why) || !check_room(moves, capacity, &why))
        return api_minus_one(error, &why);
    if (game->table.declared)
        return 0;
    MoveList list;
    game_list_moves(game->table.game, game->table.state, actor, &list);
    if (capacity)
        memcpy(moves, list.moves, (size_t)min_int(list.count, capacity) * sizeof *moves);
    return list.count;
}

static bool goes_on(const WaggleGame *game, Error *error) {
    return !table_is_over(&game->table) || FAIL(error, "game-over", "the game is over");
}

/* The end of the game comes first, as WAGGLE_NOBODY is then the actor on turn. */
static bool check_ply(const WaggleGame *game, Ply ply, Error *error) {
    return goes_on(game, error) && handle_knows_actor(game, ply.actor, error) &&
           game_check(game->table.game, game->table.state, ply, error);
}

/* Reads past the actor that a text names, which must be the one given. The seat that a draw's text
 * begins with is not its actor. */
static bool find_actor(const WaggleGame *game, const char **text, int *actor, Error *error) {
    const char *rest = *text;
    int named;
    if (scan_actor(&rest, &named) && !(*actor == ACTOR_BAG && is_seat(named))) {
        if (*actor != WAGGLE_NOBODY && *actor != named)
            return FAIL(error, "wrong-actor", "this move is written for %s, and not for actor %d",
                        actor_name(named), *actor);
        *actor = named;
        *text = rest;
    } else if (*actor == WAGGLE_NOBODY) {
        Turn turn = turn_of(game);
        if (set_size(turn.must | turn.may) > 1)
            return FAIL(error, "no-actor", "several may act now, so say who does");
        *actor = waggle_turn(game);
    }
    return true;
}

static bool read_ply(const WaggleGame *game, int actor, const char *text, Ply *ply, Error *error) {
    const Table *table = &game->table;
    *ply = (Ply){.actor = actor};
    return GIVEN(text, error) && goes_on(game, error) &&
           find_actor(game, &text, &ply->actor, error) &&
           handle_knows_actor(game, ply->actor, error) &&
           game_read_move(table->game, table->state, text, ply, error);
}

/* Plays a ply that has been checked. */
static bool advance(WaggleGame *game, Ply ply, Error *error) {
    Table *table = &game->table;
    if (game->kind == HANDLE_WHOLE)
        return table_append(table, ply, NULL, error);
    /* A sample could not take back half a deal, so its draws never fail. */
    if (table->plies >= PLIES_MAX && ply.actor != ACTOR_BAG)
        return FAIL(error, "too-many-plies", "a sample ends at %d plies", PLIES_MAX);
    table->game->apply(table->state, ply, NULL);
    table->draws += ply.actor == ACTOR_BAG;
    table->plies++;
    return true;
}

bool waggle_play(WaggleGame *game, int actor, WaggleMove move, WaggleError *error) {
    Error why;
    Ply ply = {actor, move};
    return (handle_is_playable(game, &why) && check_ply(game, ply, &why) &&
            advance(game, ply, &why)) ||
           api_false(error, &why);
}

bool waggle_play_text(WaggleGame *game, int actor, const char *text, WaggleError *error) {
    Error why;
    Ply ply;
    return (handle_is_playable(game, &why) && read_ply(game, actor, text, &ply, &why) &&
            advance(game, ply, &why)) ||
           api_false(error, &why);
}

bool waggle_parse_move(const WaggleGame *game, int actor, const char *text, WaggleMove *move,
                       WaggleError *error) {
    Error why;
    Ply ply;
    if (!GIVEN(game, &why) || !GIVEN(move, &why) || !read_ply(game, actor, text, &ply, &why))
        return api_false(error, &why);
    *move = ply.move;
    return true;
}

int waggle_format_move(const WaggleGame *game, int actor, WaggleMove move, char *text, size_t size,
                       WaggleError *error) {
    Error why;
    Ply ply = {actor, move};
    if (!GIVEN(game, &why) || !check_ply(game, ply, &why))
        return api_minus_one(error, &why);
    char written[MOVE_TEXT_MAX];
    game->table.game->format_move(game->table.state, ply, written);
    return api_give_string(written, text, size, error);
}

int waggle_draw(WaggleGame *game, uint64_t seed, WaggleError *error) {
    Error why;
    if (!handle_is_playable(game, &why))
        return api_minus_one(error, &why);
    game->table.seed = seed;
    int before = game->table.plies;
    while (set_has(turn_of(game).must, ACTOR_BAG)) {
        if (!advance(game, table_draw(&game->table), &why)) {
            table_rewind(&game->table, before);
            return api_minus_one(error, &why);
        }
    }
    return game->table.plies - before;
}

int waggle_score(const WaggleGame *game, int seat) {
    return seat >= 0 && seat < waggle_seats(game) ? table_standings(&game->table).scores[seat] : 0;
}

unsigned waggle_winners(const WaggleGame *game) {
    Standings standings = game ? table_standings(&game->table) : (Standings){0};
    return (unsigned)standings_winners(&standings);
}
