/* What the tests share: cmocka, and short ways to play, read and run. */
#pragma once

#include "support/cases.h"

#include "core/scan.h"
#include "games/registry.h"
#include "records/reader.h"
#include "table/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As cmocka's fail_msg, but known not to return. */
_Noreturn void fail_with(const char *format, ...) PRINTF_LIKE(1);
#define require(condition) \
    ((condition) ? (void)0 : fail_with("%s:%d: %s", __FILE__, __LINE__, #condition))

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* Scratch space for any test's list of moves. */
extern MoveList listed;

Table start_table(const char *game, int seats, const char *options);

/* Plays plies with semicolons between them, all of which must be legal. */
void play(Table *table, const char *plies);
void assert_refused(const Table *table, const char *text, const char *code);
int count_moves(const Table *table, int actor);
int score_of(const Table *table, int seat);
Set winners_of(const Table *table);

/* Plays a ply, and gives what its seat gained. */
int points_for(Table *table, const char *text);

/* Lets bots, named with spaces between them, play until the end or for `most` plies. */
void play_bots(Table *table, const char *players, int most);

Text read_file(const char *path);

/* As `read_file`, for a file of the shared folder; without it, the test is skipped. */
Text read_shared(const char *path);
void write_file(const char *path, const char *text);

/* Splits the next line of a table at its tabs, in place. False at the end. */
bool next_row(char **at, char *fields[], int count);

/* The first game of a text, which must be good; or its error, which there must be. */
Record read_bytes(const char *bytes, size_t size);
Record read_record(const char *text);
ReadError read_failure(const char *text);

/* That a text's first game is written as this GameString, or as this PGN. */
void assert_gamestring(const char *text, const char *gamestring);
void assert_pgn(const char *text, const char *pgn);
