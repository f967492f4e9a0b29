/* One game being played. Its log is the game: the state is only the log, replayed. */
#pragma once

#include "core/game.h"

typedef struct {
    const Game *game;
    Setup setup;
    State *state;
    State *first_state;
    Ply *log;
    int plies, capacity;
    uint64_t seed;
    int draws;               /* plies by the bag */
    Set declared;            /* the winners of a game that was resigned, lost on time or agreed */
    int forfeits[SEATS_MAX]; /* as `standings_demote` takes them */
} Table;

bool table_init(Table *table, const Setup *setup, uint64_t seed, Error *error);
void table_destroy(Table *table);

/* Checks a ply, plays it and logs it. A refused ply changes nothing. `report` may be NULL. */
bool table_play(Table *table, Ply ply, Report *report, Error *error);

/* Plays and logs a ply that has been checked elsewhere, such as one from a record. */
bool table_append(Table *table, Ply ply, Report *report, Error *error);

/* The bag's next ply, when it must act. It depends on the seed and the log alone, so taking a move
 * back never brings a luckier tile. */
Ply table_draw(const Table *table);

/* Takes back everything after the first `plies`. */
void table_rewind(Table *table, int plies);

Turn table_turn(const Table *table);
bool table_is_over(const Table *table);
Standings table_standings(const Table *table);
