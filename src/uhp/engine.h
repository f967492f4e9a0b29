/* Waggle as a Universal Hive Protocol engine. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { UHP_LINE_MAX = 2 << 20, PERFT_DEPTH_MAX = 20 };

/* Answers commands until `exit` or the end of the input. False if it cannot go on. */
bool uhp_serve(FILE *in, FILE *out);
