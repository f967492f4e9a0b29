/* Real time, for those who bring it to the bots. */
#pragma once

#include "bots/bot.h"

#include <stdatomic.h>

/* Seconds since some fixed moment. They never go back. */
double clock_seconds(void);

/* The longest that a person waits for a bot by default. A level's own budget normally ends its
 * search well before this, but a slow or busy machine must answer within a second too. */
#define DEFAULT_MOVE_SECONDS 0.9

typedef struct {
    double ends_at;
    const atomic_int *cancelled; /* ends it early once set; may be NULL */
} Timer;

Timer timer_start(double seconds, const atomic_int *cancelled);
bool timer_is_due(const Timer *timer);

/* The timer must outlive its deadline. */
Deadline timer_deadline(Timer *timer);

/* Reads a time such as `2` or `0.25`. */
bool scan_seconds(const char **at, double *seconds);
