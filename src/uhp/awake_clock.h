/* Wall time, less any pause of this process: by Ctrl-Z, a batch system, or a machine that sleeps.
 * Not all of those send a signal, so a pause is known by the gap that it leaves between readings.
 */
#pragma once

#include <stdbool.h>

/* The clock must be read much more often than this. */
#define AWAKE_GAP_SECONDS 0.25

typedef struct {
    double last_read, elapsed;
    bool paused; /* it has left out a gap */
} AwakeClock;

AwakeClock awake_clock_start(void);

/* The seconds since it started. */
double awake_clock_read(AwakeClock *clock);
