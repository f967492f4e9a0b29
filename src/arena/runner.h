/* Plays the games that a match still lacks, on several threads. */
#pragma once

#include "arena/referee.h"
#include "arena/results.h"

/* Hears of each game once it is in the results, one call at a time. Failing ends the match. */
typedef struct {
    bool (*on_game)(void *context, const PlayedGame *game, Error *error);
    void *context;
} MatchWatcher;

/* The games of the match's shard that the results lack. */
int games_to_play(const Match *match, const Results *results);

/* Plays until no game is left, the test ends, something fails, or `*stop` is set. It sets `*stop`
 * itself to cut short the games under way, which are dropped. Only a failure makes it false. */
bool run_match(const Match *match, int jobs, Results *results, const MatchWatcher *watcher,
               atomic_int *stop, Error *error);
