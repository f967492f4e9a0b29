/* Short ways to run `waggle match`, and to read what it leaves. */
#pragma once

#include "support/program.h"

#define MATCH(...) run_program("", ARGUMENTS("match", __VA_ARGS__))

/* A number in the JSON line of a match. */
double match_figure(Outcome outcome, const char *key);

/* The standard output of a run that must succeed, for the caller to destroy. */
Text output_of(Outcome outcome);

/* That a run ended with this status, and said so much on standard error. */
void assert_complaint(Outcome outcome, int status, const char *words);

int count_of(const char *text, const char *part);

/* The saved game whose Round is `round`. */
Record saved_game(const char *path, int round);

/* That two files hold the same first games, ply for ply, in whatever order. */
void assert_same_games(const char *path, const char *other_path, int games);
