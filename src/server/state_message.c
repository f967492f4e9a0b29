/* The `state` message. Only `write_view` and the viewer's own moves touch anything hidden. */
#include "server/messages.h"

static void write_setup(const Room *room, Json *json) {
    json_put_text(json, "table", room->row.id);
    json_put_text(json, "game", room->row.game);
    write_options(&room->table.setup, json);
    if (room->row.initial) {
        json_open(json, "clock");
        json_put_int(json, "initial", room->row.initial);
        json_put_int(json, "increment", room->row.increment);
        json_close(json);
    } else {
        json_put_text(json, "clock", NULL);
    }
    json_put_int(json, "pause", room->row.pause);
}

static void write_players(const Room *room, int seat, Json *json) {
    json_open_list(json, "players");
    for (int index = 0; index < room->row.places[seat]; index++) {
        const Place *place = &room->seats[seat].places[index];
        if (!*place->token_hash && room->seats[seat].forfeited)
            continue;
        json_open(json, NULL);
        json_put_text(json, "name", place->name);
        json_put_bool(json, "open", !*place->token_hash);
        json_put_bool(json, "connected", room_is_connected(room, place));
        json_close(json);
    }
    json_close_list(json);
}

static void write_seats(const Room *room, Json *json) {
    Standings standings = table_standings(&room->table);
    json_open_list(json, "seats");
    for (int seat = 0; seat < room->row.seats; seat++) {
        json_open(json, NULL);
        write_players(room, seat, json);
        json_put_int(json, "bot", room->seats[seat].bot);
        json_put_int(json, "score", standings.scores[seat]);
        json_put_int(json, "rank", standings.ranks[seat]);
        json_put_optional(json, "clock",
                          room->row.initial && !room->seats[seat].bot ? room_clock(room, seat)
                                                                      : -1);
        json_put_bool(json, "replaceable", set_has(room->replaceable, seat));
        json_put_bool(json, "ready", set_has(room->ready, seat));
        json_close(json);
    }
    json_close_list(json);
}

static void write_turn(const Room *room, Json *json) {
    write_actors(room->status == STATUS_PLAYING ? table_turn(&room->table) : (Turn){0}, json);
    json_put_optional(json, "running", room->running);
    json_put_optional(json, "timeLeft", room_time_left(room));
    json_put_int(json, "pauseLeft", room_pause_left(room));
    if (room->claimant == NO_SEAT) {
        json_put_text(json, "claim", NULL);
        return;
    }
    int64_t left = room->claim_ends - server_now(room->server);
    json_open(json, "claim");
    json_put_int(json, "seat", room->claimant);
    json_put_int(json, "timeLeft", left > 0 ? left : 0);
    json_close(json);
}

static void write_offer(const Room *room, Json *json) {
    if (room->offer == OFFER_NONE) {
        json_put_text(json, "offer", NULL);
        return;
    }
    json_open(json, "offer");
    json_put_text(json, "kind", offer_names[room->offer]);
    json_put_int(json, "seat", room->offer_seat);
    json_put_set(json, "waiting", room->offer_waiting);
    json_close(json);
}

static bool can_take_back(const Client *client) {
    int kept;
    for (Set seats = client_seats(client); seats;)
        if (room_check_takeback(client->room, set_take(&seats), &kept, NULL))
            return true;
    return false;
}

static void write_you(const Client *client, Json *json) {
    const Room *room = client->room;
    int viewer = client->viewer;
    bool seated = viewer != SPECTATOR;
    /* Out of turn, a board offers the claim first. */
    bool unclaimed = seated && room->table.game->precedence && room->claimant != viewer &&
                     !set_has(table_turn(&room->table).must, viewer);
    json_open(json, "you");
    json_put_set(json, "seats", client_seats(client));
    json_put_optional(json, "viewer", viewer);
    json_put_bool(json, "canAct", seated && !unclaimed && room_check_act(room, viewer, NULL));
    json_put_bool(json, "canClaim", unclaimed && room_check_claim(room, viewer, NULL));
    json_put_bool(json, "canHint", seated && room_check_hint(client, NULL));
    json_put_bool(json, "canTakeBack", can_take_back(client));
    json_close(json);
}

static void write_log(const Room *room, int from, Json *json) {
    json_open(json, "log");
    json_put_int(json, "from", from);
    json_open_list(json, "plies");
    for (int i = from; i < room->log_count; i++) {
        size_t start = i ? room->log[i - 1].end : 0;
        json_put_raw(json, NULL, room->log_text.chars + start, room->log[i].end - start);
    }
    json_close_list(json);
    json_close(json);
}

static int count_spectators(const Room *room) {
    int count = 0;
    for (const Client *client = room->clients; client; client = client->next)
        count += !*client->token_hash;
    return count;
}

void write_state(Client *client, Text *out) {
    const Room *room = client->room;
    Json json = {.text = out};
    json_open(&json, NULL);
    json_put_text(&json, "type", "state");
    write_setup(room, &json);
    json_put_text(&json, "status", status_names[room->status]);
    json_put_int(&json, "ply", room->table.plies);
    write_seats(room, &json);
    write_turn(room, &json);
    write_offer(room, &json);
    json_put_text(&json, "ending", *room->ending ? room->ending : NULL);
    json_put_text(&json, "rematch", *room->rematch ? room->rematch : NULL);
    json_put_int(&json, "spectators", count_spectators(room));
    write_you(client, &json);
    write_view(room->table.game, room->table.state, client->viewer, &json);
    write_legal_moves(&room->table, room->status == STATUS_PLAYING ? client->viewer : SPECTATOR,
                      &room->server->moves, &json);
    write_log(room, client->log_sent, &json);
    client->log_sent = room->log_count;
    json_close(&json);
}
