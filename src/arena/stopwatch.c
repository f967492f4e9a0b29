#include "arena/stopwatch.h"

#include <math.h>
#include <time.h>

static double thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

Stopwatch stopwatch_start(TimeKind kind, double seconds, const atomic_int *cancelled) {
    double allowed = seconds > 0 ? seconds : HUGE_VAL;
    return (Stopwatch){kind, allowed, thread_seconds(), awake_clock_start(),
                       timer_start(allowed, cancelled)};
}

double stopwatch_read(Stopwatch *watch) {
    if (watch->kind == TIME_CPU)
        return thread_seconds() - watch->cpu_at_start;
    double awake = awake_clock_read(&watch->wall);
    /* What looked like a pause may have been a long stretch of work. */
    return watch->wall.paused ? fmax(awake, thread_seconds() - watch->cpu_at_start) : awake;
}

/* Reading a thread's CPU time is a system call, and reading the wall is not. A thread cannot use
 * time faster than it passes, so the wall says when the dearer clock is worth a look. */
static bool is_due(void *context) {
    Stopwatch *watch = context;
    if (watch->kind == TIME_CPU && !timer_is_due(&watch->soonest))
        return false;
    const atomic_int *cancelled = watch->soonest.cancelled;
    double left = watch->allowed - stopwatch_read(watch);
    if (watch->kind == TIME_CPU)
        watch->soonest = timer_start(left, cancelled);
    return left <= 0 || (cancelled && *cancelled);
}

Deadline stopwatch_deadline(Stopwatch *watch) {
    return (Deadline){is_due, watch};
}
