#include "arena/stopwatch.h"

#include <math.h>
#include <time.h>

static double now(TimeKind kind) {
    if (kind == TIME_WALL)
        return clock_seconds();
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

Stopwatch stopwatch_start(TimeKind kind, double seconds, const atomic_int *cancelled) {
    double allowed = seconds > 0 ? seconds : HUGE_VAL;
    return (Stopwatch){kind, now(kind), allowed, timer_start(allowed, cancelled)};
}

double stopwatch_read(const Stopwatch *watch) {
    return now(watch->kind) - watch->started;
}

/* Reading a thread's CPU time is a system call, and reading the wall is not. A thread cannot use
 * time faster than it passes, so the wall says when the dearer clock is worth a look. */
static bool is_due(void *context) {
    Stopwatch *watch = context;
    if (!timer_is_due(&watch->soonest))
        return false;
    watch->soonest = timer_start(watch->allowed - stopwatch_read(watch), watch->soonest.cancelled);
    return timer_is_due(&watch->soonest);
}

Deadline stopwatch_deadline(Stopwatch *watch) {
    return (Deadline){is_due, watch};
}
