/* What a viewer is told of a table, besides the position. */
#pragma once

#include "play/situation.h"

/* Times are in milliseconds, and are -1 where there is none. */
typedef struct {
    Status status;
    Outcome outcome;
    Turn turn;
    int clocks[SEATS_MAX];
    int running; /* the seat whose clock runs, or NO_SEAT */
    int time_left, pause_left, claim_left, first_move_left, resume_left;
    int claimant;
    Set connected; /* places */
    Set replaceable;
    OfferKind offer;

    Set seats;
    int viewer;
    bool host;
    bool can_act, can_claim, can_hint, can_take_back, can_offer_draw, can_abort, can_claim_win;
} View;

/* `viewer` is the seat whose hand the device shows, or SPECTATOR. `moves` is scratch. */
View play_view(const Play *play, const char *token_hash, int viewer, const Situation *situation,
               MoveList *moves);

/* When time alone next changes a view in a way that its reader could not foresee; or NEVER. */
int64_t play_view_changes_at(const Play *play, const Situation *situation);

/* The seat that a device with these seats shows after a change, given the one that it showed. */
int play_next_viewer(const Play *play, Set seats, int viewer);
