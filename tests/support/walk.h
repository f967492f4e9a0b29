/* Steps through a game between bots, with an analyst at hand. */
#pragma once

#include "support/test.h"

#include "bots/analyst.h"

typedef struct {
    const char *game;
    int seats;
    const char *options;
} WalkKind;

typedef struct {
    Table table;
    const Game *game;
    Analyst *analyst;
    State *state, *view;
    int at;
    Ply ply; /* a seat's, which is next */
} Walk;

/* Plays the game, for 1,000 plies at most, and stands before its start. */
Walk walk_start(WalkKind kind, const char *player, uint64_t seed);
void walk_destroy(Walk *walk);

/* To the next ply by a seat. False at the end, where the walk is destroyed. */
bool walk_on(Walk *walk);
int walk_plies_left(const Walk *walk);

Opinion walk_ask(Walk *walk, int seat, Question question);

/* The opinion of the ply that is next. */
Opinion walk_review(Walk *walk, uint64_t nodes);

/* A state that the next ply's seat cannot tell from the true one, for the caller to free. */
State *walk_shuffled(const Walk *walk, Random *random);
