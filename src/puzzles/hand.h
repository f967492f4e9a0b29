/* The daily hand: the Honeycombs puzzle, with 10 tiles on a Monday, and one more each day. */
#pragma once

#include "table/table.h"

/* Sets up a day's table, for the caller to destroy. Its `setup` knows nothing of the hand. */
bool hand_deal(int day, Table *table, Error *error);
