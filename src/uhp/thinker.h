/* The engine's `bestmove`. It thinks on a thread of its own, so that `stop` can be read meanwhile.
 */
#pragma once

#include "bots/hive/search.h"
#include "table/timer.h"
#include "uhp/options.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    const HiveNetwork *network;
    void *memory;
    HiveEngine *engine; /* NULL until the memory has been prepared */
    int megabytes, threads;
    bool has_searched;

    const HiveState *state;
    int skill;
    HiveLimits limits;
    Timer timer;
    atomic_bool stopping;
    bool threaded;
    pthread_t thread;
    bool failed; /* to write */
} Thinker;

/* Gets the memory that the options ask for, but does not touch it. On failure it keeps what it had.
 */
bool thinker_reserve(Thinker *thinker, const UhpOptions *options, Error *error);

/* Makes that memory ready for a search. With `afresh`, it forgets the earlier ones. */
void thinker_prepare(Thinker *thinker, bool afresh);
void thinker_destroy(Thinker *thinker);

/* Starts on what follows the word `bestmove`, and sends the whole reply when it has one. Until
 * `thinker_wait`, the state and the output are the thinker's. */
bool thinker_start(Thinker *thinker, const HiveState *state, const UhpOptions *options,
                   const char *arguments, Error *error);
void thinker_stop(Thinker *thinker);

/* False if a reply could not be written. */
bool thinker_wait(Thinker *thinker);
