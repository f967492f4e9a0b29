#include "uhp/awake_clock.h"

#include "table/timer.h"

AwakeClock awake_clock_start(void) {
    return (AwakeClock){.last_read = clock_seconds()};
}

double awake_clock_read(AwakeClock *clock) {
    double now = clock_seconds();
    if (now - clock->last_read < AWAKE_GAP_SECONDS)
        clock->elapsed += now - clock->last_read;
    else
        clock->paused = true;
    clock->last_read = now;
    return clock->elapsed;
}
