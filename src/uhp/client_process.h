/* Another program that answers each line. Nothing that it does can hold us up past a time limit, or
 * use up our memory. */
#pragma once

#include "core/message.h"

#include <stdatomic.h>
#include <sys/types.h>

typedef struct {
    pid_t id;    /* 0 when it is not running */
    int channel; /* a socket to its standard input and output */
    int log;     /* and one from its standard error */
    bool log_ended;
    char last_words[PARTICULAR_TEXT_MAX - 8];
    Text reply;

    const atomic_int *cancelled; /* ends any wait once set; may be NULL */
    double patience; /* seconds of silence, beyond a move's time, that mean the engine hangs */

    /* The last command: the time that it was told, which may be rounded up, and the time that it
     * took while we were not paused. */
    double granted, taken;
} EngineProcess;

enum { DEFAULT_PATIENCE_SECONDS = 10 };

typedef enum { REPLY_UNTIL_OK, REPLY_ONE_LINE } ReplyKind;

/* The command is split at spaces outside quotes, and no shell sees it. */
bool process_start(EngineProcess *process, const char *command, double patience,
                   const atomic_int *cancelled, Error *error);

/* Ends it and its children. One that is all zeros, or failed to start, may be stopped too. */
void process_stop(EngineProcess *process);

/* Sends a line, or nothing, that may take so many seconds. Gives the one line of the reply, or the
 * line before `ok`, which is good until the next call. */
bool process_ask(EngineProcess *process, const char *command, double seconds, ReplyKind kind,
                 const char **answer, Error *error);
