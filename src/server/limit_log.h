/* Logs the limits that are hit: each within a second, and then at most once a minute. */
#pragma once

#include "service/metrics.h"

#include <uv.h>

typedef struct {
    uv_timer_t timer;
    const Metrics *metrics;
    struct {
        int64_t count;
        uint64_t quiet_until;
    } logged[REFUSAL_KINDS_MAX];
} LimitLog;

void limit_log_start(LimitLog *log, uv_loop_t *loop, const Metrics *metrics);

/* Logs what it has held back. The loop must then run. */
void limit_log_stop(LimitLog *log);
