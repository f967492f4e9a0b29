/* Take-backs, draws and resigning. */
#include "server/messages.h"
#include "server/requests/requests.h"

#include <string.h>

static bool check_under_way(const Room *room, Error *error) {
    if (room->status == STATUS_OVER)
        return FAIL(error, "game-over", "the game is over");
    return room->status != STATUS_WAITING || FAIL(error, "not-playing", "play is not under way");
}

static bool carry_out(Request *request, OfferKind kind, int seat) {
    int kept;
    if (kind == OFFER_DRAW)
        return commit_event(request, EVENT_END, seat, (int)set_below(request->room->row.seats),
                            "agreement");
    return room_check_takeback(request->room, seat, &kept, &request->error) &&
           commit_event(request, EVENT_REWIND, seat, kept, "");
}

static bool check_offer(const Room *room, OfferKind kind, int seat, Error *error) {
    int kept;
    if (kind == OFFER_TAKEBACK)
        return room_check_takeback(room, seat, &kept, error);
    if (room->table.game->keeps_score || room_people(room) != set_below(room->row.seats))
        return FAIL(error, "no-draw", "a draw cannot be agreed at this table");
    return check_under_way(room, error);
}

bool handle_offer(Request *request) {
    Room *room = request->room;
    const char *name;
    if (!need_text(request->fields, "kind", &name, &request->error))
        return false;
    OfferKind kind = strcmp(name, offer_names[OFFER_DRAW]) == 0 ? OFFER_DRAW : OFFER_TAKEBACK;
    if (strcmp(name, offer_names[kind]) != 0)
        return bad_field("kind", &request->error);
    if (!check_offer(room, kind, request->seat, &request->error))
        return false;
    Set others = room_people(room) & ~client_seats(request->client);
    bool both_offered =
        kind == OFFER_DRAW && room->offer == OFFER_DRAW && set_has(others, room->offer_seat);
    if (!others || both_offered)
        return carry_out(request, kind, request->seat);
    room->offer = kind;
    room->offer_seat = request->seat;
    room->offer_waiting = others;
    return acknowledge(request);
}

bool handle_answer(Request *request) {
    Room *room = request->room;
    const json_t *accept = json_object_get(request->fields, "accept");
    Set seats = client_seats(request->client);
    if (!json_is_boolean(accept))
        return bad_field("accept", &request->error);
    if (room->offer == OFFER_NONE || (json_is_true(accept) && !(seats & room->offer_waiting)))
        return FAIL(&request->error, "no-offer", "there is no offer for you to answer");
    if (json_is_true(accept) && !(room->offer_waiting & ~seats))
        return carry_out(request, room->offer, room->offer_seat);
    room->offer_waiting &= ~seats;
    if (json_is_false(accept))
        room->offer = OFFER_NONE;
    return acknowledge(request);
}

bool handle_resign(Request *request) {
    Room *room = request->room;
    if (room->table.game->cooperative)
        return FAIL(&request->error, "no-resigning",
                    "everyone is on one side here, so say that you are done");
    if (!check_under_way(room, &request->error))
        return false;
    Change *change = change_begin(room, request->reply);
    if (change) {
        change_add_defeat(change, request->seat, "resignation");
        change_commit(change);
    }
    return true;
}
