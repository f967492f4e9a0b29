/* A cache's entries by the time at which each wakes, in a binary heap. */
#pragma once

#include "service/cache.h"

/* Makes room for so many. */
bool alarms_reserve(Cache *cache, int count);

/* The entry that wakes first, or NULL. */
Entry *alarms_first(const Cache *cache);
