/* Plays through a program that is sent a line of JSON, and answers with a move: docs/own-bots.md.
 */
#pragma once

#include "uhp/client.h"

typedef struct {
    EngineProcess process;
    int answers; /* since it was started */

    /* The plies that it has been told of. */
    bool in_game;
    int plies;
    uint64_t log_key;
} ExecClient;

/* What a question says besides the game as the seat sees it. */
typedef struct {
    int seat;
    bool must;
    bool fresh; /* its log starts from the beginning of the game */
    SearchLimits limits;
} ExecQuestion;

/* Ends the JSON object that is open in `json`, which has the game, and sends it. `move` is left
 * empty if the program would rather not move. */
bool exec_ask(ExecClient *client, const Game *game, const ExecQuestion *question, Json *json,
              char move[PLY_TEXT_MAX], Error *error);

/* Asks for a seat's move, which is checked. The ply's actor is NO_SEAT if it makes none. */
bool exec_choose(ExecClient *client, const Table *table, int seat, SearchLimits limits, Ply *ply,
                 Error *error);

/* Makes an answer that is no legal move an engine's fault. It is always false. */
bool exec_refuse(const char *move, const Error *why, Error *error);
