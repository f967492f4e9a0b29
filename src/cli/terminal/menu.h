#pragma once

#include "cli/terminal/plan.h"
#include "cli/terminal/prompt.h"

/* Asks which game to play, and with whom. False if the person leaves. */
bool menu_plan(Prompt *prompt, Plan *plan);

/* Lists a game's options, one a line. */
void print_options(const Game *game);

/* A line with the range of its bots' ratings, if they have any. */
void print_ratings(const Game *game, const char *label);
