/* What a seat may do at a room just now, beyond what the rules say. */
#include "server/room.h"

static bool check_playing(const Room *room, Error *error) {
    return room->status == STATUS_PLAYING ||
           (room->status == STATUS_OVER ? FAIL(error, "game-over", "the game is over")
                                        : FAIL(error, "not-playing", "play is not under way"));
}

static bool check_unclaimed(const Room *room, int seat, Error *error) {
    return room->claimant == NO_SEAT || room->claimant == seat ||
           FAIL(error, "claimed", "%s has claimed the next tile", actor_name(room->claimant));
}

bool room_check_act(const Room *room, int seat, Error *error) {
    Turn turn = table_turn(&room->table);
    if (!check_playing(room, error) || !check_unclaimed(room, seat, error))
        return false;
    bool lapsed = set_has(room->claims_spent, seat) && room->claimant != seat;
    if (!set_has(turn.must | turn.may, seat) || lapsed)
        return FAIL(error, "not-your-turn", "it is %s's turn",
                    game_seat_name(room->table.game, turn.must ? set_first(turn.must) : seat));
    if (set_has(turn.must, seat) && room_pause_left(room))
        return FAIL(error, "paused", "wait a moment: others may steal first");
    return true;
}

bool room_check_claim(const Room *room, int seat, Error *error) {
    const Table *table = &room->table;
    MoveList *moves = &room->server->moves;
    if (!check_playing(room, error) || !check_unclaimed(room, seat, error))
        return false;
    moves->count = 0;
    if (table->game->precedence && set_has(table_turn(table).may & ~room->claims_spent, seat))
        game_list_moves(table->game, table->state, seat, moves);
    return moves->count ||
           FAIL(error, "nothing-to-claim", "you have no tile to lay out of turn now");
}

bool room_check_hint(const Client *client, Error *error) {
    const Room *room = client->room;
    if (!room->table.game->cooperative && room_people(room) & ~client_seats(client))
        return FAIL(error, "no-hints", "there are no hints against other people");
    return check_playing(room, error);
}

bool room_check_analysis(const Room *room, Set seats, Error *error) {
    Set people = room_people(room);
    if (table_is_over(&room->table))
        return true;
    if (set_size(people) > 1 || room_open_seats(room))
        return FAIL(error, "no-analysis", "a game between people is analysed only once it is over");
    return !(people & ~seats) || FAIL(error, "not-your-seat", "that needs a seat of your own");
}

/* Hands are shown when a round ends, so people cannot go back into one. */
static bool reopens_shown_hands(const Room *room, int kept) {
    bool crosses = false;
    for (int i = room->log_count - 1; i >= 0 && room->log[i].ply > kept; i--)
        crosses |= room->log[i].round_over;
    return crosses && room->table.game->hides_hands && set_size(room_people(room)) > 1;
}

bool room_check_takeback(const Room *room, int seat, int *kept, Error *error) {
    const Table *table = &room->table;
    *kept = table->plies - 1;
    while (*kept >= 0 && table->log[*kept].actor != seat)
        --*kept;
    bool allowed = !table->game->simultaneous && !table->declared && !*room->rematch;
    return (allowed && *kept >= 0 && !reopens_shown_hands(room, *kept)) ||
           FAIL(error, "no-takeback", "there is no move to take back");
}
