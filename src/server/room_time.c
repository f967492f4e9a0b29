/* A room's clocks, its pause, and the time of a race's round. */
#include "server/room.h"

enum { COUNTDOWN = 3000, BREAK = 30000 };

static int since_then(const Room *room, int64_t then) {
    int64_t passed = server_now(room->server) - then;
    return passed < 0 ? 0 : passed > INT32_MAX / 2 ? INT32_MAX / 2 : (int)passed;
}

int room_clock(const Room *room, int seat) {
    int spent = seat == room->running ? since_then(room, room->timed_from) : 0;
    return max_int(room->seats[seat].clock - spent, 0);
}

int room_round_time(const Room *room) {
    return room->round_time + (room->round_running ? since_then(room, room->timed_from) : 0);
}

int room_pause_left(const Room *room) {
    bool pauses = room->status == STATUS_PLAYING && room->table.game->precedence &&
                  table_turn(&room->table).may;
    return pauses ? max_int(room->row.pause - since_then(room, room->since), 0) : 0;
}

/* One device may look at a finished round for as long as it likes. */
static bool has_one_device(const Room *room) {
    Set people = room_people(room) & ~room_bots(room);
    for (const Client *client = room->clients; client && people; client = client->next)
        if ((client_seats(client) & people) == people)
            return true;
    return false;
}

int room_time_left(const Room *room) {
    const Table *table = &room->table;
    if (room->status == STATUS_COUNTDOWN || (room->status == STATUS_BREAK && !has_one_device(room)))
        return max_int(server_wait(room->server, room->status == STATUS_BREAK ? BREAK : COUNTDOWN) -
                           since_then(room, room->since),
                       0);
    if (room->status == STATUS_PLAYING && table->game->time_limit)
        return max_int(table->game->time_limit(table->state) * 1000 - room_round_time(room), 0);
    return -1;
}

static int seat_on_clock(const Room *room) {
    Set all = set_below(room->row.seats);
    Set due = table_turn(&room->table).must & all & ~room_bots(room);
    bool started = room->row.initial && (room->moved & all) == all;
    bool held = room->claimant != NO_SEAT || room_pause_left(room);
    return started && due && !held && room->status == STATUS_PLAYING ? set_first(due) : NO_SEAT;
}

void room_retime(Room *room) {
    if (room->running != NO_SEAT)
        room->seats[room->running].clock = room_clock(room, room->running);
    room->round_time = room_round_time(room);
    room->timed_from = server_now(room->server);
    room->running = seat_on_clock(room);
    room->round_running =
        room->status == STATUS_PLAYING && room->table.game->time_limit && room->clients;
}
