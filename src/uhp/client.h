/* Plays through another program's UHP engine. */
#pragma once

#include "table/table.h"
#include "table/timer.h"

#include <sys/types.h>

typedef struct {
    pid_t process;
    int channel; /* a socket to its standard input and output */
    Text reply;
    const volatile sig_atomic_t *cancelled;
} UhpClient;

/* Starts an engine. The command is split at spaces outside quotes, and no shell sees it. Setting
 * `*cancelled` ends any wait for the engine. */
bool uhp_client_start(UhpClient *client, const char *command,
                      const volatile sig_atomic_t *cancelled, Error *error);

/* Ends the engine. A client that is all zeros, or failed to start, may be stopped too. */
void uhp_client_stop(UhpClient *client);

/* Sends a Hive table's game, and asks for a move, which is checked. */
bool uhp_client_choose(UhpClient *client, const Table *table, double seconds, Ply *ply,
                       Error *error);
