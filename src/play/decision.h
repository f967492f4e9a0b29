/* The events that a command leads to, and the table as it will be once they are stored. */
#pragma once

#include "play/situation.h"

typedef struct {
    Events events;
    Play next;
    int ply; /* that a move made, now or when its key was first seen */

    /* Set by the undo of a finished game, which goes on at a new table from so many plies. */
    bool goes_on;
    int kept;

    /* While it is being made. Once `failed`, nothing more is added. */
    const Situation *situation;
    Error *error;
    bool failed;
} Decision;

/* On failure there is nothing to destroy. */
bool decision_init(Decision *decision, const Play *play, const Situation *situation, Error *error);
void decision_destroy(Decision *decision);

/* The rest are for this folder. An event with the times as they stand, to fill in and add. */
Event decision_event(const Decision *decision, EventKind kind, int seat);
void decision_add(Decision *decision, const Event *event);
void decision_add_bot(Decision *decision, EventKind kind, int seat, int strength, Ending reason);
void decision_add_actors(Decision *decision, EventKind kind, Set actors);

/* The same for a legal ply. */
Event decision_ply_event(const Decision *decision, Ply ply);

/* Adds a ply, the draws that it calls for within its round, its increment, and any end. */
void decision_play(Decision *decision, const Event *event, int actor);
void decision_deal(Decision *decision);

/* In a game by days, the last event added begins a new turn. */
void decision_refill_clocks(Decision *decision);
void decision_end(Decision *decision, Ending ending, Set first);

/* The game ends once one seat is left, or no person. Until then a bot plays the seat on. */
void decision_forfeit(Decision *decision, int seat, Ending reason);
