#include "play/seats.h"

#include <string.h>

Set token_places(const Play *play, const char *token_hash) {
    Set places = 0;
    for (int place = 0; place < PLACES_MAX && *token_hash; place++)
        if (strcmp(token_hash, person_at(play, place)->token_hash) == 0)
            places |= set_of(place);
    return places;
}

Set user_places(const Play *play, const char *user) {
    Set places = 0;
    for (int place = 0; place < PLACES_MAX && *user; place++)
        if (strcmp(user, person_at(play, place)->user) == 0)
            places |= set_of(place);
    return places;
}

Set taken_places(const Play *play) {
    Set places = 0;
    for (int place = 0; place < PLACES_MAX; place++)
        if (*person_at(play, place)->token_hash)
            places |= set_of(place);
    return places;
}

Set open_places(const Play *play) {
    Set places = 0;
    for (Set seats = people_seats(play); seats;) {
        int seat = set_take(&seats);
        places |= (set_below(play->settings.places[seat]) & ~play->seats[seat].closed)
                  << place_number(seat, 0);
    }
    return places & ~taken_places(play);
}

Set seats_of(const Play *play, Set places) {
    Set seats = 0;
    while (places)
        seats |= set_of(set_take(&places) / TEAM_MAX);
    return seats & people_seats(play);
}

Set token_seats(const Play *play, const char *token_hash) {
    return seats_of(play, token_places(play, token_hash));
}

bool is_host(const Play *play, const char *token_hash) {
    return *token_hash && strcmp(token_hash, play->settings.host_hash) == 0;
}

Set all_seats(const Play *play) {
    return set_below(play->table.setup.seats);
}

Set people_seats(const Play *play) {
    Set seats = all_seats(play);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (play->seats[seat].bots_own)
            seats &= ~set_of(seat);
    return seats;
}

Set open_seats(const Play *play) {
    return seats_of(play, open_places(play));
}

Set bot_seats(const Play *play) {
    Set seats = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (play->seats[seat].bot)
            seats |= set_of(seat);
    return seats;
}

Set forfeited_seats(const Play *play) {
    Set seats = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (play->seats[seat].forfeit_order)
            seats |= set_of(seat);
    return seats;
}

bool has_one_device(const Play *play) {
    Set people = people_seats(play) & ~bot_seats(play);
    for (Set places = taken_places(play); places && people;)
        if (!(people & ~token_seats(play, person_at(play, set_take(&places))->token_hash)))
            return true;
    return false;
}
