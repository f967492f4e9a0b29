/* A new table, and its first events. */
#pragma once

#include "play/decision.h"

typedef struct {
    Settings settings;
    Setup setup;
    Person people[SEATS_MAX][TEAM_MAX];
    int bots[SEATS_MAX];
    const Ply *plies; /* the position that it begins from, if not the first */
    int ply_count;
    Set helped;
} Plan;

/* Whether a game could be rated: one with rivals and the usual tiles, from its first position, with
 * an account of its own in each seat, and no stand-ins. `error` may be NULL. */
bool check_rateable_setup(const Setup *setup, Error *error);

/* Whether a game starts, and is not over at once, as one from a position may be. */
bool check_playable_setup(const Setup *setup, Error *error);
bool check_rateable(const Plan *plan, Error *error);

/* The same players again, each a seat further round. The id and the shuffle are left to be made. */
Plan plan_rematch(const Play *play);

/* The same game from its first `plies`, which it borrows, after `seat` has taken back the rest. The
 * id is left to be made; so is the shuffle, if it is empty. */
Plan plan_undo(const Play *play, int seat, int plies);

/* Gives the table as the decision's `next`. After a refusal there is nothing to destroy. */
bool play_start(const Plan *plan, const Situation *situation, Decision *decision, Error *error);
