/* What a room does by itself: deals, bots' moves, clocks that run out, and going to sleep. */
#include "server/lobby.h"
#include "server/room.h"

enum { BOT_DELAY = 700, ABSENCE = 30000, PARTNER_ABSENCE = 10000, IDLE = 60000, IDLE_LEAST = 1000 };

/* The soonest time at which something will be due. */
typedef struct {
    int64_t now, wake;
} Agenda;

static bool is_due(Agenda *agenda, int64_t time) {
    if (time > agenda->now && time < agenda->wake)
        agenda->wake = time;
    return time <= agenda->now;
}

static Change *own_change(Room *room) {
    return change_begin(room, (Reply){0});
}

static bool commit_ply(Room *room, Ply ply) {
    Change *change = own_change(room);
    if (change) {
        change_add_ply(change, ply, "");
        change_commit(change);
    }
    return true;
}

static Status find_status(const Room *room) {
    const Table *table = &room->table;
    if (table_is_over(table))
        return STATUS_OVER;
    if (room_open_seats(room))
        return STATUS_WAITING;
    if (!set_has(table_turn(table).must, ACTOR_BAG))
        return STATUS_PLAYING;
    if (room->log_count && room->log[room->log_count - 1].round_over && !room->break_over)
        return STATUS_BREAK;
    return table->game->simultaneous ? STATUS_COUNTDOWN : STATUS_PLAYING;
}

static void update_status(Room *room) {
    Status status = find_status(room);
    if (status == room->status)
        return;
    room->status = status;
    room->since = server_now(room->server);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        room->seats[seat].due_at = 0;
    room->summary_stale = true;
    room_refresh(room);
    lobby_store_summary(room);
}

static void end_break_if_due(Room *room, Agenda *agenda) {
    if (room->status != STATUS_BREAK || !room->clients)
        return;
    Set present = room_connected_seats(room);
    int left = room_time_left(room);
    room->break_over =
        (present && !(present & ~room->ready)) || (left >= 0 && is_due(agenda, agenda->now + left));
    update_status(room);
}

/* Keeps up what the state message shows and time alone can change. */
static void update_waits(Room *room, Agenda *agenda) {
    Set away = room_people(room) & ~room_bots(room) & ~room_connected_seats(room);
    Set replaceable = away & room_open_seats(room);
    while (away && room->status != STATUS_OVER && room->clients) {
        int seat = set_take(&away);
        if (is_due(agenda, room->seats[seat].seen_at + server_wait(room->server, ABSENCE)))
            replaceable |= set_of(seat);
    }
    bool paused = !is_due(agenda, agenda->now + room_pause_left(room));
    bool lapsed = room->claimant != NO_SEAT && is_due(agenda, room->claim_ends);
    if (lapsed)
        room->claimant = NO_SEAT;
    if (lapsed || paused != room->paused || replaceable != room->replaceable)
        room_refresh(room);
    room->paused = paused;
    room->replaceable = replaceable;
}

static bool return_seat(Room *room) {
    Set back = room_bots(room) & room_connected_seats(room);
    Change *change = back && room->status != STATUS_OVER ? own_change(room) : NULL;
    if (!change)
        return false;
    change_add(change, EVENT_BOT, set_first(back), 0, "");
    change_commit(change);
    return true;
}

static bool deal(Room *room, Agenda *agenda) {
    bool due =
        room->status == STATUS_COUNTDOWN
            ? room->clients && is_due(agenda, agenda->now + room_time_left(room))
            : room->status == STATUS_PLAYING && set_has(table_turn(&room->table).must, ACTOR_BAG);
    Change *change = due ? own_change(room) : NULL;
    if (!change)
        return false;
    change_add_deal(change);
    change_commit(change);
    return true;
}

static bool call_time(Room *room, Agenda *agenda) {
    if (room->round_running && is_due(agenda, agenda->now + room_time_left(room)))
        return commit_ply(room, (Ply){ACTOR_CLOCK, room->table.game->timeout_move});
    bool fallen =
        room->running != NO_SEAT && is_due(agenda, agenda->now + room_clock(room, room->running));
    Change *change = fallen ? own_change(room) : NULL;
    if (!change)
        return false;
    change_add_defeat(change, room->running, "time");
    change_commit(change);
    return true;
}

/* Once everyone who is there has finished, those who have left are taken to agree. */
static bool speak_for_absent(Room *room, Agenda *agenda) {
    Set due = table_turn(&room->table).must;
    Set present = room_connected_seats(room);
    if (!room->table.game->cooperative || !due || !present || due & (present | room_bots(room)))
        return false;
    int seat = set_first(due);
    return is_due(agenda, room->seats[seat].seen_at + server_wait(room->server, PARTNER_ABSENCE)) &&
           commit_ply(room, (Ply){seat, room->table.game->absent_move});
}

/* A bot steals part of the way through the pause, so that a person can be quicker. */
static bool run_turn_bots(Room *room, Agenda *agenda) {
    Turn turn = table_turn(&room->table);
    if (!((turn.must | turn.may) & room_bots(room)) || room->thinking)
        return false;
    if (room->planned_version != room->version) {
        think_on_turn(room);
        return false;
    }
    if (!room->has_plan || room->claimant != NO_SEAT)
        return false;
    int pause = turn.may ? room->row.pause : 0;
    int delay = set_has(turn.must, room->plan.actor)
                    ? max_int(pause, server_wait(room->server, BOT_DELAY))
                    : pause * 3 / 5;
    return is_due(agenda, room->since + delay) && commit_ply(room, room->plan);
}

static int64_t next_building_time(const Room *room, const RoomSeat *seat) {
    Random random = {random_seed()};
    int pace = bot_level_pace(seat->bot) * (600 + random_below(&random, 800));
    return server_now(room->server) + server_wait(room->server, pace);
}

static bool run_builder_bots(Room *room, Agenda *agenda) {
    if (room->has_plan) {
        room->has_plan = false;
        if (room->seats[room->plan.actor].bot &&
            game_check(room->table.game, room->table.state, room->plan, NULL))
            return commit_ply(room, room->plan);
    }
    for (Set bots = room_bots(room); bots;) {
        int index = set_take(&bots);
        RoomSeat *seat = &room->seats[index];
        if (seat->idle_version == room->version)
            continue;
        if (!seat->due_at)
            seat->due_at = next_building_time(room, seat);
        if (is_due(agenda, seat->due_at) && !room->thinking) {
            seat->due_at = next_building_time(room, seat);
            is_due(agenda, seat->due_at);
            think_for_builder(room, index);
        }
    }
    return false;
}

/* True once a change has been started; the room goes on when that is done. */
static bool act(Room *room, Agenda *agenda) {
    if (return_seat(room) || deal(room, agenda) || call_time(room, agenda))
        return true;
    if (room->status != STATUS_PLAYING || !room->clients)
        return false;
    return speak_for_absent(room, agenda) ||
           (room->table.game->simultaneous ? run_builder_bots : run_turn_bots)(room, agenda);
}

static void on_timer(uv_timer_t *timer) {
    room_advance(timer->data);
}

void room_advance(Room *room) {
    Server *server = room->server;
    if (room->abandoned && !room->holds && !server->stopping)
        lobby_evict(room);
    if (room->abandoned || room->busy || server->stopping)
        return;
    Agenda agenda = {server_now(server), INT64_MAX};
    update_status(room);
    end_break_if_due(room, &agenda);
    update_waits(room, &agenda);
    room_retime(room);
    if (is_due(&agenda, room->retry_at) && act(room, &agenda) && !room->busy)
        is_due(&agenda, room->retry_at);

    if (room_is_idle(room) &&
        is_due(&agenda, room->left_at + max_int(server_wait(server, IDLE), IDLE_LEAST))) {
        lobby_evict(room);
        return;
    }
    if (agenda.wake < INT64_MAX)
        uv_timer_start(&room->timer, on_timer, (uint64_t)(agenda.wake - agenda.now), 0);
    /* Requests that waited for a change are taken up when their sockets are next served. */
    for (Client *client = room->clients; client && !room->busy; client = client->next)
        if (client->link && json_array_size(client->inbox))
            link_wake(client->link);
}
