#include "table/timer.h"

#include "core/scan.h"

#include <time.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Timer timer_start(double seconds, const atomic_int *cancelled) {
    return (Timer){clock_seconds() + seconds, cancelled};
}

bool timer_is_due(const Timer *timer) {
    return (timer->cancelled && *timer->cancelled) || clock_seconds() >= timer->ends_at;
}

static bool is_due(void *timer) {
    return timer_is_due(timer);
}

Deadline timer_deadline(Timer *timer) {
    return (Deadline){is_due, timer};
}

bool scan_seconds(const char **at, double *seconds) {
    const char *next = skip_spaces(*at);
    int whole = 0;
    if (is_digit(*next) ? !scan_int(&next, &whole) : *next != '.' || !is_digit(next[1]))
        return false;
    *seconds = whole;
    if (*next == '.') {
        double unit = 1;
        for (next++; is_digit(*next); next++) {
            unit /= 10;
            *seconds += unit * (*next - '0');
        }
    }
    *at = next;
    return true;
}
