/* Who is at a room, and which seats are theirs. */
#include "server/room.h"

#include <string.h>

Set room_token_seats(const Room *room, const char token_hash[HASH_SIZE]) {
    Set seats = 0;
    for (int seat = 0; seat < room->row.seats; seat++)
        for (int place = 0; place < room->row.places[seat]; place++)
            if (!room->seats[seat].forfeited &&
                hash_equal(token_hash, room->seats[seat].places[place].token_hash))
                seats |= set_of(seat);
    return seats;
}

Set client_seats(const Client *client) {
    return room_token_seats(client->room, client->token_hash);
}

bool room_is_connected(const Room *room, const Place *place) {
    for (const Client *client = room->clients; client; client = client->next)
        if (hash_equal(client->token_hash, place->token_hash))
            return true;
    return false;
}

Set room_connected_seats(const Room *room) {
    Set seats = 0;
    for (const Client *client = room->clients; client; client = client->next)
        seats |= client_seats(client);
    return seats;
}

Set room_people(const Room *room) {
    Set seats = 0;
    for (int seat = 0; seat < room->row.seats; seat++)
        if (!room->seats[seat].forfeited)
            seats |= set_of(seat);
    return seats;
}

Set room_open_seats(const Room *room) {
    Set seats = 0;
    for (int seat = 0; seat < room->row.seats; seat++)
        for (int place = 0; place < room->row.places[seat]; place++)
            if (!*room->seats[seat].places[place].token_hash)
                seats |= set_of(seat);
    return seats & room_people(room);
}

Set room_bots(const Room *room) {
    Set seats = 0;
    for (int seat = 0; seat < room->row.seats; seat++)
        if (room->seats[seat].bot)
            seats |= set_of(seat);
    return seats;
}

/* With hidden hands, a shared device shows one only while it is that seat's turn, or it has asked.
 */
static int next_viewer(const Client *client) {
    const Table *table = &client->room->table;
    Set seats = client_seats(client);
    Set due = seats & table_turn(table).must;
    bool holds_viewer = client->viewer != SPECTATOR && set_has(seats, client->viewer);
    if (set_size(seats) <= 1)
        return seats ? set_first(seats) : SPECTATOR;
    if (table->game->hides_hands)
        return holds_viewer && set_has(due, client->viewer) ? client->viewer : SPECTATOR;
    if (due && !table->game->simultaneous)
        return set_first(due);
    return holds_viewer ? client->viewer : set_first(seats);
}

void room_follow_turn(Room *room) {
    for (Client *client = room->clients; client; client = client->next)
        client->viewer = next_viewer(client);
}

void room_refresh(Room *room) {
    for (Client *client = room->clients; client; client = client->next)
        client_refresh(client);
}

void room_admit(Room *room, Client *client, const char token_hash[HASH_SIZE]) {
    client->room = room;
    client->next = room->clients;
    room->clients = client;
    room->client_count++;
    memcpy(client->token_hash, token_hash, HASH_SIZE);
    client->viewer = SPECTATOR;
    client->viewer = next_viewer(client);
    client->log_sent = 0;
    room_refresh(room);
    room_advance(room);
}

void room_dismiss(Client *client) {
    Room *room = client->room;
    if (!room)
        return;
    for (Set seats = client_seats(client); seats;)
        room->seats[set_take(&seats)].seen_at = server_now(room->server);
    Client **link = &room->clients;
    while (*link != client)
        link = &(*link)->next;
    *link = client->next;
    room->client_count--;
    room->left_at = server_now(room->server);
    client->room = NULL;
    client->needs_state = false;
    if (room->server->stopping)
        return;
    room_refresh(room);
    room_advance(room);
}
