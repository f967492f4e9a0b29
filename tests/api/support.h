/* What the library's tests share. They use nothing of Waggle but its public header. */
#pragma once

#include "support/cases.h"

#include <waggle/waggle.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_MAX = 1 << 16, ACTORS = WAGGLE_CLOCK + 1 };

extern WaggleError error;
extern WaggleMove moves[WAGGLE_MOVES_MAX];

/* That a call works; or that it gives `failure` and this code. */
#define assert_works(call) assert_string_equal((call) ? "" : error.message, "")
#define assert_fails(call, failure, expected_code)      \
    do {                                                \
        error = (WaggleError){0};                       \
        assert_true((call) == (failure));               \
        assert_string_equal(error.code, expected_code); \
        assert_true(*error.message);                    \
    } while (0)

uint32_t next_random(uint64_t *seed);

WaggleGame *start(const char *name, int seats, const char *options);

/* Starts each game with each number of seats, checks it, and frees it. */
void for_every_game(void (*check)(WaggleGame *game, uint64_t seed));

/* Any legal ply by anyone, in a game that is not over. */
WaggleMove random_ply(const WaggleGame *game, uint64_t *seed, int *actor);

/* Plays that many random plies, or to the end. False if it is then over. */
bool play_at_random(WaggleGame *game, int plies, uint64_t *seed);

/* That a seat can tell no difference: in JSON, picture, turn, scores or its moves. */
void assert_looks_alike(const WaggleGame *a, const WaggleGame *b, int seat);

/* That no seat can, and that their histories agree. */
void assert_same_game(const WaggleGame *a, const WaggleGame *b);

/* The first game of a text, which must be good. */
WaggleGame *read_one(const char *text);
