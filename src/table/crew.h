/* Real threads, for those who bring them to the Hive engine. */
#pragma once

#include "bots/hive/search.h"

/* Runs index 0 on the caller's thread, and each other on a new one. */
Crew thread_crew;
