/* Puts a server's state to an `exec:` program, as a match would put its own table. */
#pragma once

#include "arena/exec.h"

#include <jansson.h>

/* As `exec_ask`. Of `plies`, the table's whole log, it has heard the first `told`. */
bool ask_about_state(ExecClient *client, const Game *game, const ExecQuestion *question,
                     const json_t *state, const json_t *plies, size_t told, char move[PLY_TEXT_MAX],
                     Error *error);
