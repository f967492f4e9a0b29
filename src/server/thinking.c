/* Bots think on libuv's worker pool, on a copy of the position, and are shown only their views. */
#include "server/background.h"
#include "server/messages.h"
#include "server/room.h"
#include "table/host.h"
#include "table/timer.h"

#include <stdlib.h>

typedef struct {
    uv_work_t work;
    Room *room;
    const atomic_int *stopping;
    Table table; /* only its game, seats, seed and state */
    int version;
    int levels[SEATS_MAX];
    int seat;     /* the one seat that is asked; or NO_SEAT, for whichever bot goes next */
    Bot *builder; /* that seat's, if it keeps a plan from move to move */
    Reply reply;
    bool found;
    Ply ply;
} Thought;

static void think(uv_work_t *work) {
    Thought *thought = work->data;
    Timer timer = timer_start(DEFAULT_MOVE_SECONDS, thought->stopping);
    Host host;
    bool seated = host_init(&host, &thought->table, NULL) && !*thought->stopping;
    for (int seat = 0; seat < SEATS_MAX && seated; seat++)
        seated = !thought->levels[seat] ||
                 host_seat_bot(&host, seat,
                               (BotSpec){.kind = BOT_SEARCH, .level = thought->levels[seat]}, NULL);
    if (seated && thought->seat == NO_SEAT) {
        host_stand_by(&host);
        Cue cue = host_next(&host, timer_deadline(&timer));
        thought->found = cue.kind == CUE_PLY;
        thought->ply = cue.ply;
    } else if (seated) {
        int seat = thought->ply.actor = thought->seat;
        Bot *bot = thought->builder ? thought->builder : host.bots[seat];
        thought->found = bot_choose(bot, host_view(&host, seat), seat, timer_deadline(&timer),
                                    &thought->ply.move);
    }
    host_destroy(&host);
}

static void answer_hint(const Thought *thought) {
    thought->room->server->hint_count--;
    thought->reply.client->wants_hint = false;
    Text text = {0};
    Json json = reply_begin(thought->reply, &text);
    if (thought->found) {
        json_open(&json, "move");
        write_move(thought->table.game, thought->table.state, thought->ply, &json);
        json_close(&json);
    } else {
        json_put_text(&json, "move", NULL);
    }
    reply_end(thought->reply, &json);
}

static void take_plan(const Thought *thought) {
    Room *room = thought->room;
    room->thinking = false;
    room->planned_version = thought->version;
    room->has_plan = thought->found && room->seats[thought->ply.actor].bot;
    room->plan = thought->ply;
    if (thought->builder && !thought->found)
        room->seats[thought->seat].idle_version = thought->version;
    /* The seats that bots play may have changed meanwhile. */
    for (int seat = 0; seat < SEATS_MAX && !thought->builder; seat++)
        if (room->seats[seat].bot != thought->levels[seat])
            room->planned_version = -1;
}

static void finish(uv_work_t *work, int status) {
    (void)status;
    Thought *thought = work->data;
    Room *room = thought->room;
    if (thought->reply.client)
        answer_hint(thought);
    else
        take_plan(thought);
    free(thought->table.state);
    free(thought);
    Server *server = room->server;
    server->thought_count--;
    room->holds--;
    room_advance(room);
    background_dispatch(server);
}

static Thought *prepare(Room *room, int seat) {
    const Table *table = &room->table;
    Thought *thought = calloc(1, sizeof *thought);
    State *state = game_clone(table->game, table->state);
    if (!thought || !state) {
        free(thought);
        free(state);
        return NULL;
    }
    *thought = (Thought){.work.data = thought,
                         .room = room,
                         .stopping = &room->server->stopping,
                         .version = room->version,
                         .seat = seat};
    thought->table = (Table){.game = table->game,
                             .setup.seats = table->setup.seats,
                             .state = state,
                             .seed = random_seed()};
    return thought;
}

static void submit(Thought *thought) {
    thought->room->server->thought_count++;
    thought->room->holds++;
    thought->room->thinking |= !thought->reply.client;
    uv_queue_work(&thought->room->server->loop, &thought->work, think, finish);
}

void think_on_turn(Room *room) {
    Thought *thought = prepare(room, NO_SEAT);
    if (!thought)
        return;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        thought->levels[seat] = room->seats[seat].bot;
    submit(thought);
}

void think_for_builder(Room *room, int seat) {
    RoomSeat *builder = &room->seats[seat];
    if (!builder->builder)
        builder->builder =
            bot_create(room->table.game, (BotSpec){.kind = BOT_SEARCH, .level = builder->bot},
                       (Random){random_seed()});
    Thought *thought = builder->builder ? prepare(room, seat) : NULL;
    if (!thought)
        return;
    thought->builder = builder->builder;
    submit(thought);
}

void think_of_hint(Room *room, int seat, Reply reply) {
    Thought *thought = prepare(room, seat);
    Error error;
    if (!thought) {
        (void)FAIL_NO_MEMORY(&error);
        reply_error(reply, &error, 0);
        return;
    }
    thought->levels[seat] = BOT_LEVELS;
    thought->reply = reply_later(reply);
    reply.client->wants_hint = true;
    room->server->hint_count++;
    submit(thought);
}
