/* What a service has done since it started, for its host to watch. */
#pragma once

#include "service/quota.h"

enum { HISTOGRAM_BOUNDS = 11, REFUSAL_KINDS_MAX = 256 };

/* In milliseconds. */
extern const int histogram_bounds[HISTOGRAM_BOUNDS];

typedef struct {
    int64_t counts[HISTOGRAM_BOUNDS + 1]; /* by the first bound that was not passed */
    int64_t sum;
} Histogram;

typedef struct {
    const char *code;
    int64_t count;
    char address[ADDRESS_SIZE]; /* of the latest to be refused, or empty */
} Refusals;

typedef struct {
    int clients;
    int64_t moves; /* of people and bots, stored by this node */
    int64_t conflicts;
    Histogram commits; /* from asking for a write to hearing that it is stored */
    Histogram bots;    /* from asking for a bot's move to having it */
    Refusals refusals[REFUSAL_KINDS_MAX];
    int refusal_kinds;
} Metrics;

void histogram_add(Histogram *histogram, int64_t milliseconds);

/* The code must be a constant. */
void metrics_count_refusal(Metrics *metrics, const char *code, const char *address);
