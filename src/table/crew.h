/* Real threads, for those who bring them to a search. */
#pragma once

#include "bots/bot.h"

/* Runs index 0 on the caller's thread, and each other on a new one. */
Crew thread_crew;
