/* Taking a place, giving one up, and giving a seat to a bot. */
#include "play/commands.h"
#include "play/rights.h"
#include "play/seats.h"

#include <string.h>

/* The places that an invitation is good for. */
static Set invited_places(const Play *play, const char *invite_hash) {
    if (strcmp(invite_hash, play->settings.invite_hash) == 0)
        return set_below(PLACES_MAX);
    for (int place = 0; place < PLACES_MAX; place++)
        if (strcmp(invite_hash, play->settings.place_invite_hashes[place]) == 0)
            return set_of(place);
    return 0;
}

/* Nobody lands on a team, and so sees its hand, by chance while a seat is empty. */
static int choose_place(const Play *play, Set places) {
    for (Set each = places; each;) {
        int place = set_take(&each);
        if (!(taken_places(play) & places_of(place / TEAM_MAX)))
            return place;
    }
    return set_first(places);
}

bool decide_sit(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    Set places = invited_places(play, command->sit.invite_hash);
    if (!places)
        return FAIL(decision->error, "bad-invite", "that invitation is not for this table");
    if (token_places(play, command->sit.person.token_hash))
        return true;
    if (token_places(play, command->token_hash))
        return FAIL(decision->error, "already-seated", "you have a seat here already");
    if (play_status(play) != STATUS_WAITING)
        return FAIL(decision->error, "table-full", "every seat is taken");
    places &= open_places(play) & (is_seat(command->seat) ? places_of(command->seat) : places);
    if (!places)
        return FAIL(decision->error, "place-taken", "that place is not open to this invitation");
    int place = choose_place(play, places);
    Event event = decision_event(decision, EVENT_SIT, place / TEAM_MAX);
    event.sit.place = place % TEAM_MAX;
    event.sit.person = command->sit.person;
    decision_add(decision, &event);
    return true;
}

bool decide_close(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    const Play *play = &decision->next;
    Set places = is_seat(command->seat) ? places_of(command->seat) : 0;
    if (play_status(play) != STATUS_WAITING || !(places & open_places(play)) ||
        !(places & taken_places(play)))
        return FAIL(decision->error, "nothing-to-close", "that seat waits for no teammate");
    Event event = decision_event(decision, EVENT_CLOSE, command->seat);
    event.sit.place = set_first(places & open_places(play)) % TEAM_MAX;
    decision_add(decision, &event);
    return true;
}

bool decide_replace(Decision *decision, const Command *command, Set seats) {
    const Play *play = &decision->next;
    int seat = command->seat;
    bool empty = is_seat(seat) && !(taken_places(play) & places_of(seat));
    if (!is_seat(seat) || !set_has(replaceable_seats(play, decision->situation), seat) ||
        !(seats || empty))
        return FAIL(
            decision->error, "not-replaceable",
            "a bot takes only an empty seat, or where the table allows it, that of a player "
            "who has been away a while");
    decision_add_bot(decision, empty ? EVENT_FORFEIT : EVENT_STAND_IN, seat, command->strength,
                     ENDING_RULES);
    return true;
}
