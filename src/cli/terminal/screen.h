/* What the terminal shows of a game. */
#pragma once

#include "cli/terminal/clocks.h"
#include "table/host.h"

/* The board as one viewer may see it, the scores, and a race's time. */
void show_board(Host *host, int viewer);

/* A line with each seat's time, if the game has a clock. */
void show_clocks(const Clocks *clocks, const Table *table);

/* The line that tells of a ply, from its text and its report. */
void describe_ply(const Table *table, Ply ply, const char *text, const Report *report, Text *out);

/* Wipes the screen and what has scrolled off it, in a terminal. False elsewhere. */
bool wipe_screen(void);
