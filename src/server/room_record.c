/* A room's game as a record. */
#include "server/room.h"

#include <time.h>

static bool name_seat(const Room *room, int index, Record *record, Error *error) {
    const RoomSeat *seat = &room->seats[index];
    Text name = {0};
    for (int place = 0; place < room->row.places[index]; place++)
        if (*seat->places[place].name)
            text_printf(&name, "%s%s", name.length ? " & " : "", seat->places[place].name);
    if (seat->bot)
        text_printf(&name, "%sbot:%d", name.length ? ", then " : "", seat->bot);
    bool named =
        !name.length || record_set_tag(record, record_player_key(record, index), name.chars, error);
    text_destroy(&name);
    return named;
}

bool room_make_record(const Room *room, Record *record, Error *error) {
    if (room->table.game->draw && !table_is_over(&room->table))
        return FAIL(error, "record-hidden",
                    "the record shows every tile, so it waits until the game is over");
    char date[16];
    struct tm day;
    time_t made = (time_t)(room->row.created / 1000);
    strftime(date, sizeof date, "%Y.%m.%d", gmtime_r(&made, &day));
    bool whole = record_follow_table(record, &room->table, error) &&
                 record_set_tag(record, "Date", date, error) &&
                 (!*room->ending || record_set_tag(record, "Termination", room->ending, error));
    for (int seat = 0; whole && seat < room->row.seats; seat++)
        whole = name_seat(room, seat, record, error);
    return whole;
}
