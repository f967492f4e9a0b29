#include "service/metrics.h"

#include <stdio.h>
#include <string.h>

const int histogram_bounds[HISTOGRAM_BOUNDS] = {1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500};

void histogram_add(Histogram *histogram, int64_t milliseconds) {
    int bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && milliseconds > histogram_bounds[bucket])
        bucket++;
    histogram->counts[bucket]++;
    histogram->sum += milliseconds;
}

void metrics_count_refusal(Metrics *metrics, const char *code, const char *address) {
    int kind = 0;
    while (kind < metrics->refusal_kinds && strcmp(metrics->refusals[kind].code, code) != 0)
        kind++;
    if (kind == REFUSAL_KINDS_MAX)
        return;
    metrics->refusal_kinds += kind == metrics->refusal_kinds;
    Refusals *refusals = &metrics->refusals[kind];
    refusals->code = code;
    refusals->count++;
    snprintf(refusals->address, sizeof refusals->address, "%s", address);
}
