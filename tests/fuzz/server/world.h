/* The server's surroundings, replaced so that an input always does the same and waits for nothing:
 * time stands still, secrets come from a seed, and the database is in memory. */
#pragma once

/* Starts the secrets again, and gives a folder for the server's lock. */
const char *world_reset(void);

/* Moves the clock on. Off the calling thread time races, so that every thought is soon over. */
void world_wait(int milliseconds);
