/* Splits players into boards of three or four. No fast method is sure to find the best split, so
 * this swaps players between boards for as long as that helps. */
#pragma once

#include "community/tournaments/history.h"

/* What counts as having met: so many times, or 0. */
typedef int Acquaintance(const History *history, const Career *a, const Career *b);

/* Adds the fewest boards that seat them all, as even in size as can be. It avoids repeated company
 * first, and then distance in points. `players`, at least two, come in order of strength. */
bool group_players(const History *history, Career **players, int count, int seats,
                   Acquaintance *acquaintance, Boards *round);
