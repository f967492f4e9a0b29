/* Who has which seat. A place is numbered across the table, so that places too make a Set. */
#pragma once

#include "play/play.h"

static inline int place_number(int seat, int place) {
    return seat * TEAM_MAX + place;
}

static inline const Person *person_at(const Play *play, int place) {
    return &play->seats[place / TEAM_MAX].people[place % TEAM_MAX];
}

static inline Set places_of(int seat) {
    return set_below(TEAM_MAX) << place_number(seat, 0);
}

Set token_places(const Play *play, const char *token_hash);
Set user_places(const Play *play, const char *user);
Set taken_places(const Play *play);
Set open_places(const Play *play);

/* The seats of those places, but for any that is now a bot's own. */
Set seats_of(const Play *play, Set places);
Set token_seats(const Play *play, const char *token_hash);
bool is_host(const Play *play, const char *token_hash);

Set all_seats(const Play *play);

/* The seats that belong to people, even while a bot stands in. */
Set people_seats(const Play *play);
Set open_seats(const Play *play);
Set bot_seats(const Play *play);
Set forfeited_seats(const Play *play);

/* Whether one device holds every seat that no bot is playing. */
bool has_one_device(const Play *play);
