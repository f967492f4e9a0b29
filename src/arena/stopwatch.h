/* Times one move, by the wall or by the CPU time of the thread that started it. Neither counts
 * a pause of the process. */
#pragma once

#include "table/timer.h"
#include "uhp/awake_clock.h"

typedef enum { TIME_WALL, TIME_CPU } TimeKind;

typedef struct {
    TimeKind kind;
    double allowed, cpu_at_start;
    AwakeClock wall;
    Timer soonest; /* by the wall: the CPU time cannot run out before this */
} Stopwatch;

/* With 0 seconds, only `*cancelled` makes its deadline due. */
Stopwatch stopwatch_start(TimeKind kind, double seconds, const atomic_int *cancelled);
double stopwatch_read(Stopwatch *watch);

/* The stopwatch must outlive its deadline. */
Deadline stopwatch_deadline(Stopwatch *watch);
