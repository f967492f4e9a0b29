/* Waggle as a Universal Hive Protocol engine. */
#pragma once

#include "bots/hive/network/network.h"

#include <stdio.h>

enum { UHP_LINE_MAX = 2 << 20, PERFT_DEPTH_MAX = 20 };

/* Answers commands until `exit` or the end of the input. False if it cannot go on. Without a
 * network, it uses the hand evaluation. */
bool uhp_serve(FILE *in, FILE *out, const HiveNetwork *network);
