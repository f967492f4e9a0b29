/* What every fuzz target uses. */
#pragma once

#include "core/game.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the run, so that libFuzzer keeps the input. */
_Noreturn void fuzz_fail(const char *file, int line, const char *property, const char *detail);

#define REQUIRE(property, detail) \
    ((property) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #property, detail))

void require_same(const char *first, const char *second);
void require_utf8(const char *text);

/* A refusal has a code, and a sentence that is safe to show on one line. */
void require_clear(const Error *error);

/* The input as a string with no room to spare, so that ASan sees a read past it. To be freed. */
char *fuzz_string(const uint8_t *data, size_t size);

/* Cuts the first line off a text, in place. NULL after the last. */
char *fuzz_next_line(char **text);

/* Plays a random legal ply, and checks that its text reads back. False once the game is over. */
bool fuzz_play_at_random(const Game *game, State *state, Random *random);
void require_ply_reads_back(const Game *game, const State *state, Ply ply);
