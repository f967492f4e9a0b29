/* Plays through another program's UHP engine. */
#pragma once

#include "table/table.h"
#include "table/timer.h"
#include "uhp/client_process.h"

/* What ends a search. The protocol takes one limit: the nodes, else the depth, else the time. */
typedef struct {
    double seconds;
    uint64_t nodes;
    int depth;
} SearchLimits;

typedef struct {
    EngineProcess process;
    int time_form; /* the way of writing a fraction of a second that it last took */

    /* The game that the engine holds, so that only new moves are sent and it keeps its tables. */
    bool in_game;
    int plies;
    uint64_t log_key;
} UhpClient;

/* Starts an engine as `process_start` does, and waits for its greeting. */
bool uhp_client_start(UhpClient *client, const char *command, double patience,
                      const atomic_int *cancelled, Error *error);

/* Sets one of the engine's options, written `NAME=VALUE`. It is refused unless the engine then
 * shows that value, as some pass over what they cannot read, or clamp it. */
bool uhp_client_set(UhpClient *client, const char *setting, Error *error);

/* Makes the next search begin with `newgame`, whatever the engine holds. */
void uhp_client_leave_game(UhpClient *client);

/* Ends the engine. A client that is all zeros, or failed to start, may be stopped too. */
void uhp_client_stop(UhpClient *client);

/* Sends a Hive table's game, and asks for a move, which is checked. */
bool uhp_client_choose(UhpClient *client, const Table *table, SearchLimits limits, Ply *ply,
                       Error *error);
