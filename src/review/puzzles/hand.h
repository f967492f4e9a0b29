/* The daily hand: the Honeycombs puzzle, with only as many tiles as one of four racers gets. */
#pragma once

#include "table/table.h"

/* Sets up a day's table, for the caller to destroy. Its `setup` knows nothing of the hand. */
bool hand_deal(int day, Table *table, Error *error);
