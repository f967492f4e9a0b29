/* The service's ports, made so that an input always does the same and waits for nothing: time
 * stands still, secrets come from a seed, and the database is in memory. */
#pragma once

#include "service/service.h"

Service *world_open(const ServiceConfig *config, Transport transport);

/* For a service that has stopped, and has no clients. */
void world_close(void);

/* Runs the queries and the step that wait. False if there were none. */
bool world_run(void);

/* Moves the clock on, with no outage. During a step time races, so every search is soon over. */
void world_wait(int milliseconds);
