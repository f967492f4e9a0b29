/* Take-backs, draws, and the ways to end a game other than by its rules. */
#include "play/commands.h"
#include "play/outcome.h"
#include "play/rights.h"
#include "play/seats.h"

#include <stdio.h>

static bool take_back(Decision *decision, int seat, Set seats) {
    int kept;
    if (!check_takeback(&decision->next, seat, seats, &kept, decision->error))
        return false;
    if (play_is_over(&decision->next)) {
        decision->goes_on = true;
        decision->kept = kept;
        return true;
    }
    Event event = decision_event(decision, EVENT_REWIND, seat);
    event.rewind.plies = kept;
    decision_add(decision, &event);
    decision_refill_clocks(decision);
    return true;
}

static bool carry_out(Decision *decision, OfferKind kind, int seat, Set seats) {
    if (kind == OFFER_TAKEBACK)
        return take_back(decision, seat, seats);
    decision_end(decision, ENDING_AGREEMENT, all_seats(&decision->next));
    return true;
}

static bool add_offer(Decision *decision, EventKind kind, int seat, OfferKind offer, Set seats) {
    Event event = decision_event(decision, kind, seat);
    event.offer.kind = offer;
    event.offer.seats = seats;
    decision_add(decision, &event);
    return true;
}

bool decide_offer(Decision *decision, const Command *command, Set seats) {
    const Play *play = &decision->next;
    OfferKind kind = command->offer.kind;
    const Offer *standing = &play->offers[kind];
    int seat = command->seat;
    int kept;
    if (!(kind == OFFER_DRAW ? check_draw(play, decision->error)
                             : check_takeback(play, seat, seats, &kept, decision->error)))
        return false;
    Set others = people_seats(play) & ~seats;
    bool both_offered = kind == OFFER_DRAW && standing->number && set_has(others, standing->seat);
    if (!others || both_offered)
        return carry_out(decision, kind, seat, seats);
    if (standing->number && standing->seat == seat)
        return true;
    if (play->seats[seat].offers_made >= OFFERS_A_SEAT_MAX)
        return FAIL(decision->error, "too-many-offers", "a seat may make at most %d offers a game",
                    OFFERS_A_SEAT_MAX);
    return add_offer(decision, EVENT_OFFER, seat, kind, others);
}

bool decide_answer(Decision *decision, const Command *command, Set seats) {
    const Play *play = &decision->next;
    OfferKind kind =
        command->offer.kind == OFFER_KINDS ? foremost_offer(play, seats) : command->offer.kind;
    Offer offer = kind == OFFER_KINDS ? (Offer){0} : play->offers[kind];
    if (!offer.number || (command->offer.accept && !(seats & offer.waiting)))
        return FAIL(decision->error, "no-offer", "there is no offer for you to answer");
    if (command->offer.accept && !(offer.waiting & ~seats))
        return carry_out(decision, kind, offer.seat, set_of(offer.seat));
    return add_offer(decision, command->offer.accept ? EVENT_ACCEPT : EVENT_DECLINE,
                     set_first(seats), kind, seats);
}

bool decide_resign(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    if (decision->next.table.game->cooperative)
        return FAIL(decision->error, "no-resigning",
                    "everyone is on one side here, so say that you are done");
    if (!check_under_way(&decision->next, decision->error))
        return false;
    decision_forfeit(decision, command->seat, ENDING_RESIGNATION);
    return true;
}

bool decide_abort(Decision *decision, const Command *command, Set seats) {
    const Play *play = &decision->next;
    if (!check_abort(play, decision->situation, seats, is_host(play, command->token_hash),
                     decision->error))
        return false;
    decision_end(decision, ENDING_ABORTED, 0);
    return true;
}

bool decide_claim_win(Decision *decision, const Command *command, Set seats) {
    (void)command;
    const Play *play = &decision->next;
    const Situation *situation = decision->situation;
    if (!check_claim_win(play, situation, seats, decision->error))
        return false;
    /* Whoever left first forfeits first, and so ranks last. */
    for (Set gone = absent_seats(play, situation) & ~bot_seats(play) & ~seats;
         gone && !play_is_over(play);) {
        int first = set_first(gone);
        for (int seat = first; seat < SEATS_MAX; seat++)
            if (set_has(gone, seat) && situation->seen_at[seat] < situation->seen_at[first])
                first = seat;
        gone &= ~set_of(first);
        decision_forfeit(decision, first, ENDING_ABANDONMENT);
    }
    return true;
}

bool decide_rematch(Decision *decision, const Command *command, Set seats) {
    (void)seats;
    if (!play_is_over(&decision->next))
        return FAIL(decision->error, "not-over", "the game is not over yet");
    if (*decision->next.rematch)
        return true;
    Event event = decision_event(decision, EVENT_REMATCH, 0);
    snprintf(event.rematch, sizeof event.rematch, "%s", command->rematch);
    decision_add(decision, &event);
    return true;
}
