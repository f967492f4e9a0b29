/* Another program that answers each line with some lines and `ok`. Nothing that it does can hold us
 * up past a time limit, or use up our memory. */
#pragma once

#include "core/message.h"
#include "uhp/awake_clock.h"

#include <stdatomic.h>
#include <sys/types.h>

typedef struct {
    pid_t id;    /* 0 when it is not running */
    int channel; /* a socket to its standard input and output */
    int log;     /* and one from its standard error */
    bool log_ended;
    char last_words[PARTICULAR_TEXT_MAX - 8];
    Text reply;
} EngineProcess;

/* The wait for one answer. */
typedef struct {
    AwakeClock clock;
    double allowed;
    const atomic_int *cancelled; /* ends it early once set; may be NULL */
} Wait;

/* The command is split at spaces outside quotes, and no shell sees it. */
bool process_start(EngineProcess *process, const char *command, Error *error);

/* Ends it and its children. One that is all zeros, or failed to start, may be stopped too. */
void process_stop(EngineProcess *process);

/* Sends a line, or nothing, and gives the line before `ok`, which is good until the next call. */
bool process_ask(EngineProcess *process, const char *command, Wait *wait, const char **answer,
                 Error *error);
